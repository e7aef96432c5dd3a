"""CPU a move, against an earlier commit and against a bare bot on the same library.

People play whole games at a human pace, and all that those cost is shared among their picks: the
lobbies, calls, results and pictures too, though the bare bot has nothing like them. The three run
side by side, so that a slow minute of the machine costs them alike.
"""

import asyncio
import contextlib
import pstats
import random
import signal
import subprocess
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from bench.report import Findings, Plot, Run, Target, ratio
from bench.rigs.rig import BOT, ROOT, Rig, Stuck, cpu_seconds, meanwhile, rigged, until
from bench.robots.party import Club, gather
from bench.robots.player import HUMAN, Player

TABLES = 20
EARLIER = "de6774e"
AGAINST_EARLIER = Target(most=0.7)
AGAINST_BARE = {"telegram": Target(most=0.6), "discord": Target(most=2.5)}

_WARM_UP = 15  # about a hand, so that calls and results are under way
_PROFILE_LINES = 45


class Cost(NamedTuple):
    """In milliseconds a move."""

    process: float
    redis: float
    moves: int

    @property
    def total(self) -> float:
        return self.process + self.redis


class Meter:
    """What a process and its Redis spend from now on."""

    def __init__(self, process: int, redis: int | None, moves: Callable[[], int]) -> None:
        self._pids = process, redis
        self._moves = moves
        self._start = self._totals()

    def _totals(self) -> list[float]:
        return [*(cpu_seconds(pid) if pid else 0 for pid in self._pids), self._moves()]

    def read(self) -> Cost:
        process, redis, moves = (a - b for a, b in zip(self._totals(), self._start, strict=True))
        return Cost(ratio(1000 * process, moves), ratio(1000 * redis, moves), int(moves))


class Profile:
    """Start the bot as `program`, `take` the profile and stop the bot. Leaving prints it."""

    def __init__(self, run: Run, name: str) -> None:
        self._run = run
        self._path = (run.folder / f"{name}.prof").absolute()
        self.program = "-m", "bench.launchers.profiled", str(self._path)

    def __enter__(self) -> Self:
        return self

    async def take(self, bot: subprocess.Popen[bytes], moves: Callable[[], int]) -> None:
        before = moves()
        bot.send_signal(signal.SIGUSR1)
        await self._run.watch("Profiling", 15 if self._run.quick else 40)
        bot.send_signal(signal.SIGUSR2)
        self._moves = moves() - before

    def __exit__(self, failure: object, *_: object) -> None:
        if not failure:
            pstats.Stats(str(self._path)).sort_stats("tottime").print_stats(_PROFILE_LINES)
            print(f"That is {self._moves:,} moves, which cProfile makes several times dearer.")


class _Games(NamedTuple):
    rig: Rig
    moves: Callable[[], int]

    def meter(self) -> Meter:
        return Meter(self.rig.processes[0].pid, self.rig.redis.pid, self.moves)


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    plot = Plot("ms of CPU a move")
    findings = Findings(f"CPU a move in whole games, {TABLES} tables of 4", plots=[plot])
    for name in platforms:
        with _exported(EARLIER) as code:
            async with (
                _games(run, name, f"cpu-{name}") as ours,
                _games(run, name, f"cpu-{name}-{EARLIER}", code=code) as earlier,
                _bare_presses(run, name) as bare,
            ):
                costs = await _costs(run, name, ours.meter, earlier.meter, bare)
        _report(findings, name, *costs)
        if name == "telegram":
            run.move_cost = costs[0].total
    return findings


async def profile(run: Run, platforms: Sequence[str]) -> None:
    for name in platforms:
        with Profile(run, f"cpu-{name}") as profile:
            async with _games(run, name, f"cpu-{name}", program=profile.program) as (rig, moves):
                await asyncio.sleep(_WARM_UP)
                await profile.take(rig.processes[0], moves)
                await rig.stop(rig.processes[0])


async def tappo(run: Run, platform: str) -> Cost:
    async with _games(run, platform, f"cpu-{platform}") as games:
        return (await _costs(run, platform, games.meter))[0]


def _report(findings: Findings, name: str, ours: Cost, earlier: Cost, bare: Cost) -> None:
    findings.add(f"{name}: bot and Redis", ours.total, "ms")
    findings.add(f"{name}: of which Redis", ours.redis, "ms")
    findings.add(f"{name}: commit {EARLIER} and Redis", earlier.total, "ms")
    findings.add(f"{name}: against {EARLIER}", ours.total / earlier.total, "×", AGAINST_EARLIER)
    findings.add(f"{name}: bare library", bare.total, "ms")
    times = ours.total / bare.total
    findings.add(f"{name}: against the bare library", times, "×", AGAINST_BARE[name])
    for series, cost in (("Tappo", ours), (EARLIER, earlier), ("bare library", bare)):
        findings.plots[0].add(series, name, cost.total)
        findings.notes.append(f"{name}, {series}: {cost.moves:,} moves")


async def _costs(run: Run, what: str, *starts: Callable[[], Meter]) -> list[Cost]:
    await asyncio.sleep(_WARM_UP)
    meters = [start() for start in starts]
    await run.watch(what, 20 if run.quick else 75)
    return [meter.read() for meter in meters]


@contextlib.contextmanager
def _exported(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        raise Stuck(f"This measure needs a git clone that goes back to commit {commit}")
    with tempfile.TemporaryDirectory(prefix="tappo-") as folder:
        subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
        yield Path(folder)


@contextlib.asynccontextmanager
async def _games(
    run: Run, platform: str, log: str, *, code: Path = ROOT, program: Sequence[str] = BOT
) -> AsyncIterator[_Games]:
    async with rigged([platform], run.log(log)) as rig:
        rig.code = code
        await rig.start(program)
        club = Club(rig, platform, TABLES, HUMAN, run.seed)
        async with meanwhile([club.run()]):
            await club.under_way()
            yield _Games(rig, club.moves)


@contextlib.asynccontextmanager
async def _bare_presses(run: Run, platform: str) -> AsyncIterator[Callable[[], Meter]]:
    async with rigged([platform], run.log(f"bare-{platform}")) as rig:
        process = await rig.start(("-m", f"bench.cost.bare.on_{platform}"))
        luck = random.Random(run.seed)
        people = [person for _ in range(TABLES) for person in gather(rig, [platform], 4).people]
        players = [Player(person, HUMAN, luck) for person in people]
        for person, player in zip(people, players, strict=True):
            rig.readers[person.dm] = player.see
            person.platform.say(person.user, person.dm, "deal")
        await until("the bare bot to deal", lambda: all(p.page.hands for p in players))
        yield partial(Meter, process.pid, None, lambda: sum(len(p.page.hands) for p in players))
        rig.readers.clear()
        for player in players:
            player.rest()
