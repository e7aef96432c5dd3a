"""The one address by which pages reach a bot's processes, across a network with delays."""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator, Callable, Sequence

from tests.fakes.latency import Latency
from tests.redis_servers import HOST

Ports = Callable[[], Sequence[int]]


@contextlib.asynccontextmanager
async def balancer(ports: Ports, luck: random.Random) -> AsyncIterator[str]:
    """Gives its address. Each connection goes to any of `ports` that takes it."""
    latency, writers = Latency(luck.random()), set[asyncio.StreamWriter]()

    async def serve(from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        writers.add(to_page)
        try:
            for port in luck.sample(ports(), len(ports())):
                with contextlib.suppress(OSError):
                    from_bot, to_bot = await asyncio.open_connection(HOST, port)
                    await asyncio.gather(
                        _relay(from_page, to_bot, latency), _relay(from_bot, to_page, latency)
                    )
                    break
        finally:
            writers.discard(to_page)
            to_page.close()

    async with await asyncio.start_server(serve, HOST, 0) as server:
        try:
            yield f"http://{HOST}:{server.sockets[0].getsockname()[1]}"
        finally:
            for writer in writers:
                writer.close()


async def _relay(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, latency: Latency
) -> None:
    """As on TCP, what is delayed holds up what follows it."""
    loop, on_the_way = asyncio.get_running_loop(), asyncio.Queue[tuple[float, bytes]]()

    async def take() -> None:
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                on_the_way.put_nowait((loop.time() + latency.leg_time(), data))
        on_the_way.put_nowait((0, b""))

    async def deliver() -> None:
        while (piece := await on_the_way.get())[1]:
            await asyncio.sleep(piece[0] - loop.time())
            if not writer.is_closing():
                writer.write(piece[1])
        writer.close()

    await asyncio.gather(take(), deliver())
