"""Latency for a clock that a test moves."""

import asyncio

from tests.fakes.latency import Latency


class Steady(Latency):
    """Takes no real time: each leg moves the clock on by 50 ms, and each showing by 300."""

    def __init__(self, advance):
        self._advance = advance

    async def leg(self):
        self._advance(50)

    async def showing(self):
        self._advance(300)


class Gated(Latency):
    """Each leg lasts until the test sets its event."""

    def __init__(self):
        self.legs = []

    async def leg(self):
        self.legs.append(asyncio.Event())
        await self.legs[-1].wait()
