"""Reads a gateway socket, and finds out within seconds if it has hung without closing.

The library alone takes a minute, and a race would long since have been lost in silence.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import ClientError
from discord import ConnectionClosed
from discord.gateway import DiscordWebSocket

TICK = 1.0  # seconds
# Quiet ticks: counted and not timed, so that a stall of our own is no hang.
ASK_AFTER, GIVE_UP_AFTER = 2, 5


class Vigil:
    def __init__(self, socket: DiscordWebSocket, in_use: Callable[[], bool]) -> None:
        """Extra heartbeats go out only while `in_use`, and at most 30 of the 120 a minute."""
        self._socket = socket
        self._in_use = in_use
        self._quiet = 0

    async def read(self) -> None:
        """Until the socket drops. Raises TimeoutError if it has hung."""
        async with asyncio.timeout(None) as patience:
            watching = asyncio.create_task(self._watch(patience))
            try:
                while True:
                    await self._socket.poll_event()
                    self._quiet = 0
            finally:
                watching.cancel()

    async def _watch(self, patience: asyncio.Timeout) -> None:
        while self._quiet < GIVE_UP_AFTER:
            if self._quiet == ASK_AFTER and (pacemaker := self._socket._keep_alive):
                with suppress(ClientError, ConnectionClosed, OSError):  # the reader will notice
                    await self._socket.send_heartbeat(pacemaker.beat())
            await asyncio.sleep(TICK)
            if self._quiet or self._in_use():
                self._quiet += 1
        patience.reschedule(0)
