"""A loopback proxy in front of a test's Redis, which loses the reply to one command."""

import asyncio
from contextlib import suppress

from tests.redis_servers import HOST

# The connection breaks, or stays open until the client gives up.
WAYS_TO_LOSE = ("closed", "timed out")


class RedisProxy:
    def __init__(self, server, way):
        self.lost = 0
        self._port = server.port
        self._way = way
        self._marks = self._meanwhile = None
        self._gate = asyncio.Lock()
        self._connections = []

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, HOST, 0)
        port = self._listener.sockets[0].getsockname()[1]
        self.url = f"redis://{HOST}:{port}?socket_timeout={30 if self._way == 'closed' else 1}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        await asyncio.gather(*self._connections)

    def lose(self, *marks, meanwhile=None):
        """The next command that holds all `marks` runs unanswered. `meanwhile` runs after it."""
        self._marks, self._meanwhile = [mark.encode() for mark in marks], meanwhile

    async def _serve(self, from_client, to_client):
        self._connections.append(asyncio.current_task())
        from_redis, to_redis = await asyncio.open_connection(HOST, self._port)
        command = bytearray()

        async def forward_commands():
            with suppress(ConnectionError):
                while data := await from_client.read(1 << 16):
                    async with self._gate:
                        command.extend(data)
                        to_redis.write(data)
            to_redis.close()

        async def forward_replies():
            with suppress(ConnectionError):
                while reply := await from_redis.read(1 << 16):
                    chosen = self._marks and all(mark in command for mark in self._marks)
                    command.clear()
                    if chosen and not reply.startswith(b"-NOSCRIPT"):
                        await self._lose(to_client)
                    else:
                        to_client.write(reply)
            to_client.close()

        await asyncio.gather(forward_commands(), forward_replies())

    async def _lose(self, to_client):
        self._marks = None
        self.lost += 1
        async with self._gate:
            if self._meanwhile:
                await self._meanwhile()
        if self._way == "closed":
            to_client.close()
