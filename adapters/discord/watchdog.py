"""Reads a gateway socket, and finds out within seconds if it has hung without closing.

The library alone takes a minute, by when a race would have ended with no slap heard.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import ClientError
from discord import ConnectionClosed

from adapters.discord.internals import DiscordWebSocket, send_heartbeat

TICK = 1.0  # seconds
# Quiet ticks: counted and not timed, so that a stall of our own is no hang.
ASK_AFTER, GIVE_UP_AFTER = 2, 5


class Watchdog:
    def __init__(
        self,
        socket: DiscordWebSocket,
        in_use: Callable[[], bool],
        on_frame: Callable[[], None],
        any_live_game: Callable[[], bool],
    ) -> None:
        """Unless asked, it sends heartbeats only while `in_use` and `any_live_game` both hold."""
        self._socket = socket
        self._in_use = in_use
        self._any_live_game = any_live_game
        self._on_frame = on_frame
        self._quiet = 0
        self._asked = asyncio.Event()  # set until the next frame

    def ask(self) -> None:
        """For a sign of life. That takes at most 60 of the 120 sends that a minute allows."""
        self._asked.set()

    async def read(self) -> None:
        """Until the socket drops. Raises TimeoutError if it has hung."""
        async with asyncio.timeout(None) as timeout:
            watching = asyncio.create_task(self._watch(timeout))
            asking = asyncio.create_task(self._beat_when_asked())
            try:
                while True:
                    await self._socket.poll_event()
                    self._quiet = 0
                    self._asked.clear()
                    self._on_frame()
            finally:
                watching.cancel()
                asking.cancel()

    async def _watch(self, timeout: asyncio.Timeout) -> None:
        while self._quiet < GIVE_UP_AFTER:
            if self._quiet == ASK_AFTER and not self._asked.is_set():
                if self._any_live_game():
                    self.ask()
                else:
                    self._quiet = 0  # Discord discourages extra heartbeats, and nobody is racing
            await asyncio.sleep(TICK)
            if self._quiet or self._asked.is_set() or self._in_use():
                self._quiet += 1
        timeout.reschedule(0)

    async def _beat_when_asked(self) -> None:
        while await self._asked.wait():
            with suppress(ClientError, ConnectionClosed, OSError):  # the reader will notice
                await send_heartbeat(self._socket)
            await asyncio.sleep(TICK)
