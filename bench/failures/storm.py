"""All that goes wrong around the bot in a fault run. The seed fixes the blows and their order."""

import asyncio
import contextlib
import random
import signal
import subprocess
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bench.launchers.stepped import HostClock
from bench.rigs.rig import Rig, Stuck, until
from bench.robots.crowd import Crowd
from bot.clock import HOUR, SECOND
from tests.fakes.discord import FakeDiscord
from tests.fakes.platform import Fault, Place, wall_clock

SHARDS = 2

# Any later, and a prompt slap could not be told from a slow one by any bot.
_LATE = 0.3
_FAULTY = 0.03  # of requests
_FAULTY_POLLS = 0.003  # there are dozens a second, and each failure is an outage
_ECHOED = 0.06  # of events
_DRAIN_SECONDS = 10
# With no Redis server there is no second process either. What is left ends or misleads the one.
_WITH_NO_SERVER = "kill -9", "SIGTERM", "clock -1 h", "asleep for 13 h"


class Blow(NamedTuple):
    at: float
    name: str


class Storm:
    def __init__(self, rig: Rig, clock: HostClock, seed: str, lull: float) -> None:
        """`lull` is the mean time between two blows. `clock` is that of the bot and its Redis."""
        self.tally: Counter[str] = Counter()
        self.blows: list[Blow] = []
        self.stalls: list[Blow] = []
        self.slow_stops = 0
        self._rig = rig
        self._clock = clock
        self._lull = lull
        self._luck = random.Random(f"{seed} blows")
        self._static = random.Random(f"{seed} static")
        self._over = asyncio.Event()
        self.crowd = Crowd(rig)
        self._blows = self._all_blows()

    async def start(self) -> None:
        await self._rig.start(self._clock.program)

    async def rage(self, only: Sequence[str] = ()) -> None:
        """Until `pass_over`, or for `only` those blows. It leaves one bot and its Redis running."""
        fakes = self._rig.platforms.values()
        for fake in fakes:
            fake.fault, fake.copies = self._fault, self._copies
        for name in only or self._shuffled():
            if await self._rested():
                break
            self.blows.append(Blow(time.time(), name))
            self.tally[name] += 1
            if self._rig.processes[-1].poll() is not None:
                raise Stuck("The bot died by itself: see its log")
            await self._blows[name]()
            self.blows.append(Blow(time.time(), f"end of {name}"))
        for fake in fakes:
            fake.fault, fake.copies = lambda *_: None, lambda: [0]

    def _all_blows(self) -> dict[str, Callable[[], Awaitable[object]]]:
        blows: dict[str, Callable[[], Awaitable[object]]] = {
            "kill -9": self._kill,
            "SIGTERM": self._terminate,
            "overlap, then SIGTERM": partial(self._overlap, gently=True),
            "overlap, then kill -9": partial(self._overlap, gently=False),
            "Redis killed": self._kill_redis,
            "Redis paused": self._pause_redis,
            "failover": partial(asyncio.to_thread, self._rig.redis.fail_over),
            "connections dropped": self._drop,
            "clock +30 s": partial(self._step_clock, 30 * SECOND),
            "clock -1 h": partial(self._step_clock, -HOUR),
            "asleep for 13 h": self._sleep,
            "10 stalls of 0.3 to 1 s": partial(self._stall, 10, 0.3, 1),
            "5 stalls of 1 to 5 s": partial(self._stall, 5, 1, 5),
        }
        for name, fake in self._rig.platforms.items():
            blows[f"chatter on {name}"] = partial(self.crowd.chat, name)
            if isinstance(fake, FakeDiscord):
                blows["shard down"] = partial(self._take_shard_down, fake)
            else:
                blows["flood of picks"] = partial(self.crowd.change_picks, name)
        return {name: blows[name] for name in _WITH_NO_SERVER} if self._rig.data_folder else blows

    def _shuffled(self) -> Iterator[str]:
        while True:
            yield from self._luck.sample(list(self._blows), len(self._blows))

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
        await self.start()

    async def _terminate(self) -> None:
        await self._drain(self._rig.processes[-1])
        await self.start()

    async def _overlap(self, *, gently: bool) -> None:
        old, discord = self._rig.processes[-1], self._rig.platforms.get("discord")
        self._rig.launch(self._clock.program)
        await until("a second process", lambda: discord is None or discord.listeners > SHARDS)
        await asyncio.sleep(self._luck.uniform(2, 5))
        if gently:
            await self._drain(old)
        else:
            old.kill()

    async def _drain(self, process: subprocess.Popen[bytes]) -> None:
        try:
            await asyncio.wait_for(self._rig.stop(process), _DRAIN_SECONDS)
        except TimeoutError:
            self.slow_stops += 1
            process.kill()  # as a host would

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

    async def _step_clock(self, ms: int) -> None:
        self._clock.step(ms, self._rig.redis)

    async def _sleep(self) -> None:
        """The host stands still, and wakes with no connections in a world that has gone on."""
        process = self._rig.processes[-1]
        process.send_signal(signal.SIGSTOP)
        try:
            await self._drop()
            await asyncio.sleep(self._luck.uniform(0.5, 3))
            await self._step_clock(13 * HOUR)
            for fake in self._rig.platforms.values():
                fake.now = lambda ahead=self._clock.offset: wall_clock() + ahead
        finally:
            process.send_signal(signal.SIGCONT)

    async def _stall(self, times: int, shortest: float, longest: float) -> None:
        process = self._rig.processes[-1]
        for _ in range(times):
            seconds = self._luck.uniform(shortest, longest)
            with self._pardoning_late_answers():
                process.send_signal(signal.SIGSTOP)
                try:
                    self.stalls.append(Blow(time.time(), f"stall of {seconds:.2f} s"))
                    await asyncio.sleep(seconds)
                finally:
                    process.send_signal(signal.SIGCONT)
                await asyncio.sleep(self._luck.uniform(1, 3))

    @contextlib.contextmanager
    def _pardoning_late_answers(self) -> Iterator[None]:
        """No process that is stopped can answer Discord within its 3 s."""
        lists = [(fake.violations, len(fake.violations)) for fake in self._rig.platforms.values()]
        yield
        for violations, before in lists:
            violations[before:] = [v for v in violations[before:] if "in time" not in v]

    async def _take_shard_down(self, discord: FakeDiscord) -> None:
        discord.gateway.take_down(self._luck.randrange(SHARDS))
        await asyncio.sleep(self._luck.uniform(5, 25))
        discord.gateway.shards_down.clear()
        await until("the shard to come back", lambda: discord.listeners >= SHARDS)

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
