"""A network as it is between a host and a chat platform."""

import asyncio
import random

# Seconds.
LEG, LEG_JITTER = 0.040, 0.010  # the least, and the mean of an exponential rest
SLOW_LEGS, SLOWER_BY = 0.02, (0.1, 0.4)
SHOWS_WITHIN = 0.4


class Latency:
    """Give one to a fake. Every request, reply, webhook and gateway frame then takes a leg."""

    def __init__(self, seed):
        self._luck = random.Random(seed)

    def leg_time(self):
        usual = LEG + self._luck.expovariate(1 / LEG_JITTER)
        return usual + (self._luck.uniform(*SLOWER_BY) if self._luck.random() < SLOW_LEGS else 0)

    def showing_time(self):
        return self._luck.uniform(0, SHOWS_WITHIN)

    async def leg(self):
        """One way between the bot and the platform."""
        await asyncio.sleep(self.leg_time())

    async def showing(self):
        """From a send's or an edit's arrival until people see it."""
        await asyncio.sleep(self.showing_time())


class FarLatency(Latency):
    """A request takes 80 to 300 ms in all."""

    def leg_time(self):
        return self._luck.uniform(0.040, 0.150)

    def showing_time(self):
        return 0
