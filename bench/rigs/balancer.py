"""A loopback proxy with delays: between pages and a bot's processes, or a bot and its Redis."""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator, Callable, Sequence

from tests.redis_servers import HOST

Ports = Callable[[], Sequence[int]]
Delay = Callable[[], float]  # in seconds, one way


@contextlib.asynccontextmanager
async def balancer(ports: Ports, luck: random.Random, delay: Delay) -> AsyncIterator[str]:
    """Gives its host and port. Each connection goes to any of `ports` that takes it."""
    writers = set[asyncio.StreamWriter]()

    async def serve(from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        writers.add(to_page)
        try:
            for port in luck.sample(ports(), len(ports())):
                with contextlib.suppress(OSError):
                    from_bot, to_bot = await asyncio.open_connection(HOST, port)
                    await asyncio.gather(
                        _relay(from_page, to_bot, delay), _relay(from_bot, to_page, delay)
                    )
                    break
        finally:
            writers.discard(to_page)
            to_page.close()

    async with await asyncio.start_server(serve, HOST, 0) as server:
        try:
            yield f"{HOST}:{server.sockets[0].getsockname()[1]}"
        finally:
            for writer in writers:
                writer.close()


async def _relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay: Delay) -> None:
    """As on TCP, what is delayed holds up what follows it."""
    loop, on_the_way = asyncio.get_running_loop(), asyncio.Queue[tuple[float, bytes]]()

    async def take() -> None:
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                on_the_way.put_nowait((loop.time() + delay(), data))
        on_the_way.put_nowait((0, b""))

    async def deliver() -> None:
        while (piece := await on_the_way.get())[1]:
            await asyncio.sleep(piece[0] - loop.time())
            if not writer.is_closing():
                writer.write(piece[1])
        writer.close()

    await asyncio.gather(take(), deliver())
