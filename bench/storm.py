"""All that goes wrong around the bot in a fault run. The seed fixes the blows and their order."""

import asyncio
import contextlib
import random
import subprocess
import time
from collections import Counter
from typing import NamedTuple

from bench.rig import Rig, Stuck, until
from tests.fakes.platform import Fault, Place

# Any later, and a prompt slap could not be told from a slow one by any bot.
_LATE = 0.3
_FAULTY = 0.03  # of requests
_FAULTY_POLLS = 0.003  # there are dozens a second, and each failure is an outage
_ECHOED = 0.06  # of events
_DRAIN_SECONDS = 10


class Blow(NamedTuple):
    at: float
    name: str


class Storm:
    def __init__(self, rig: Rig, seed: int, lull: float) -> None:
        """`lull` is the mean time between two blows to a process or to Redis."""
        self.tally: Counter[str] = Counter()
        self.blows: list[Blow] = []
        self.slow_stops = 0
        self._rig = rig
        self._lull = lull
        self._luck = random.Random(f"{seed} blows")
        self._static = random.Random(f"{seed} static")
        self._over = asyncio.Event()

    async def rage(self) -> None:
        """Until `pass_over`. It then leaves one bot and its Redis running."""
        fakes = self._rig.platforms.values()
        for fake in fakes:
            fake.fault, fake.copies = self._fault, self._copies
        blows = {
            "kill -9": self._kill,
            "SIGTERM": self._terminate,
            "overlap, then SIGTERM": lambda: self._overlap(gently=True),
            "overlap, then kill -9": lambda: self._overlap(gently=False),
            "Redis killed": self._kill_redis,
            "Redis paused": self._pause_redis,
            "connections dropped": self._drop,
        }
        deck: list[str] = []
        while not await self._rested():
            deck = deck or self._luck.sample(list(blows), len(blows))
            self.blows.append(Blow(time.time(), name := deck.pop()))
            self.tally[name] += 1
            if self._rig.processes[-1].poll() is not None:
                raise Stuck("The bot died by itself: see its log")
            await blows[name]()
        for fake in fakes:
            fake.fault, fake.copies = lambda *_: None, lambda: [0]

    def pass_over(self) -> None:
        self._over.set()

    async def _rested(self) -> bool:
        """Wait for the next blow, and say whether the storm is over instead."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._over.wait(), self._lull * self._luck.uniform(0.1, 1.9))
        return self._over.is_set()

    async def _kill(self) -> None:
        self._rig.processes[-1].kill()
        await asyncio.sleep(self._luck.uniform(0, 2))
        await self._rig.start()

    async def _terminate(self) -> None:
        await self._drain(self._rig.processes[-1])
        await self._rig.start()

    async def _overlap(self, *, gently: bool) -> None:
        old, discord = self._rig.processes[-1], self._rig.platforms.get("discord")
        self._rig.launch()
        await until("a second process", lambda: discord is None or discord.listeners > 1)
        await asyncio.sleep(self._luck.uniform(2, 5))
        if gently:
            await self._drain(old)
        else:
            old.kill()

    async def _drain(self, process: subprocess.Popen[bytes]) -> None:
        began = time.monotonic()
        await self._rig.stop(process)
        self.slow_stops += time.monotonic() - began > _DRAIN_SECONDS

    async def _kill_redis(self) -> None:
        self._rig.redis.kill()
        await asyncio.sleep(self._luck.uniform(0.2, 4))
        await asyncio.to_thread(self._rig.redis.start)

    async def _pause_redis(self) -> None:
        self._rig.redis.pause()
        await asyncio.sleep(self._luck.uniform(0.5, 8))
        self._rig.redis.resume()

    async def _drop(self) -> None:
        for fake in self._rig.platforms.values():
            fake.drop_connections()

    def _fault(self, request: str, _: Place | None) -> Fault | None:
        luck = self._static
        poll = request == "getUpdates"
        if luck.random() >= (_FAULTY_POLLS if poll else _FAULTY):
            return None
        faults = {
            "429": Fault(status=429, retry_after=luck.choice((1, 1, 2, 5))),
            "5xx": Fault(status=luck.choice((500, 502, 503))),
            "reply lost": Fault(lose_reply=True),
            "slow request": Fault(delay=luck.uniform(0, _LATE if poll else 2)),
        }
        self.tally[name := luck.choice(list(faults))] += 1
        return faults[name]

    def _copies(self) -> list[float]:
        luck = self._static
        if luck.random() >= _ECHOED:
            return [0]
        copies = {"event late": [luck.uniform(0, _LATE)], "event twice": [0, luck.uniform(0, 5)]}
        self.tally[name := luck.choice(list(copies))] += 1
        return copies[name]
