"""CPU a move, against the least that a bot on the same library can spend on a press.

People play whole games at a human pace, and all that those cost is shared among their picks: the
lobbies, calls, results and pictures too, though the baseline has nothing like them.
"""

import asyncio
import pstats
import random
import signal
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bench.report import Findings, Plot, Run, Target, ratio
from bench.rigs.rig import BOT, cpu_seconds, meanwhile, rigged, until
from bench.robots.party import Club, gather
from bench.robots.player import BRISK, HUMAN, Habits, Player

TABLES = 20
TARGETS = {"telegram": Target(most=0.6), "discord": Target(most=2.5)}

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


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    plot = Plot("ms of CPU a move")
    findings = Findings(f"CPU a move in whole games, {TABLES} tables of 4", plots=[plot])
    for name in platforms:
        ours, bare = await tappo(run, name, HUMAN), await _bare(run, name)
        if name == "telegram":
            run.move_cost = ours.total
        findings.add(f"{name}: bot and Redis", ours.total, "ms")
        findings.add(f"{name}: of which Redis", ours.redis, "ms")
        findings.add(f"{name}: bare library", bare.process, "ms")
        times = ours.total / bare.process
        findings.add(f"{name}: against the bare library", times, "×", TARGETS[name])
        findings.notes.append(f"{name}: {ours.moves} moves, and {bare.moves} for the baseline")
        plot.add("Tappo and Redis", name, ours.total)
        plot.add("bare library", name, bare.process)
    return findings


async def profile(run: Run, platform: str) -> None:
    """Quicker games under cProfile, which slows the bot too much for its figures to count."""
    path = (run.folder / f"cpu-{platform}.prof").absolute()
    await tappo(run, platform, BRISK, ("-m", "bench.launchers.profiled", str(path)))
    pstats.Stats(str(path)).sort_stats("tottime").print_stats(_PROFILE_LINES)


async def tappo(run: Run, platform: str, habits: Habits, program: Sequence[str] = BOT) -> Cost:
    async with rigged([platform], run.log(f"cpu-{platform}")) as rig:
        bot = await rig.start(program)
        club = Club(rig, platform, TABLES, habits, run.seed)
        async with meanwhile([club.run()]):
            await club.under_way()
            await asyncio.sleep(_WARM_UP)
            if program != BOT:
                bot.send_signal(signal.SIGUSR1)  # start-up is no part of the profile
            what, pids = f"Tappo on {platform}", (bot.pid, rig.redis.pid)
            spent = await cost(run, what, _seconds(run), pids, club.moves)
        await rig.stop(bot)
        return spent


async def cost(
    run: Run, what: str, seconds: int, pids: tuple[int, int], moves: Callable[[], int]
) -> Cost:
    """What a process and its Redis spend over the next while."""
    before, made = [cpu_seconds(pid) for pid in pids], moves()
    await run.watch(what, seconds)
    process, redis = (cpu_seconds(pid) - was for pid, was in zip(pids, before, strict=True))
    made = moves() - made
    return Cost(ratio(1000 * process, made), ratio(1000 * redis, made), made)


async def _bare(run: Run, platform: str) -> Cost:
    async with rigged([platform], run.log(f"bare-{platform}")) as rig:
        process = await rig.start(("-m", f"bench.cost.bare.on_{platform}"))
        luck = random.Random(run.seed)
        people = [person for _ in range(TABLES) for person in gather(rig, [platform], 4).people]
        players = [Player(person, HUMAN, luck) for person in people]
        for person, player in zip(people, players, strict=True):
            rig.readers[person.dm] = player.see
            person.platform.say(person.user, person.dm, "deal")
        await until("the baseline to deal", lambda: all(p.page.picks for p in players))
        await asyncio.sleep(_WARM_UP / 3)

        def redrawn() -> int:
            return sum(len(player.page.hands) for player in players)

        pids = process.pid, rig.redis.pid
        spent = await cost(run, f"Bare library on {platform}", _seconds(run), pids, redrawn)
        rig.readers.clear()
        for player in players:
            player.rest()
        return spent


def _seconds(run: Run) -> int:
    return 20 if run.quick else 60
