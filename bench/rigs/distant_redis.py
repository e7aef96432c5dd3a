"""A loopback proxy that puts a Redis at a distance."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from tests.redis_servers import HOST


@contextlib.asynccontextmanager
async def distant(port: int, round_trip: float) -> AsyncIterator[str]:
    """The URL of the Redis at `port`, with `round_trip` seconds added to each command."""
    loop = asyncio.get_running_loop()

    async def forward(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(ConnectionError), contextlib.closing(writer):
            while data := await reader.read(1 << 16):
                loop.call_later(round_trip / 2, writer.write, data)

    async def serve(from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        with contextlib.suppress(asyncio.CancelledError):  # asyncio would log it at the end
            from_redis, to_redis = await asyncio.open_connection(HOST, port)
            await asyncio.gather(forward(from_client, to_redis), forward(from_redis, to_client))

    with contextlib.closing(await asyncio.start_server(serve, HOST, 0)) as server:
        yield f"redis://{HOST}:{server.sockets[0].getsockname()[1]}"
