"""What cheating gains: the share of hands that one cheat loses among honest robots."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bench.races.cheats import robots
from bench.races.cheats.robots import Honest
from bench.races.cheats.table import Table
from bench.report import Findings, Plot, Run, Target
from core.options import Problem, Setup, rules_for
from core.rules import Rules

HANDS = 2_000
GUESSED_FINALS = 20_000  # the guesser comes near the margin there, so its error must be small
MARGIN = 3  # points under its fair share that a masher, guesser or blocker may lose

MOMENTS = range(2_800, 5_601, 200)

Robot = Callable[[Table, int, int], Honest]


class Case(NamedTuple):
    game: str
    players: int
    options: tuple[tuple[str, str], ...] = ()

    def __str__(self) -> str:
        return f"{Setup(self.game, self.options).text()}, {self.players}"

    @property
    def rules(self) -> Rules:
        rules = rules_for(Setup(self.game, self.options), max(self.players, 3))
        assert not isinstance(rules, Problem), rules
        return rules

    @property
    def fair_share(self) -> float:
        return 100 / self.players


_ASYNC, _TURNS = (("pace", "async"),), (("turns", "on"),)
FINAL, SEALED_FINAL = Case("tappo", 2), Case("tappo", 2, _ASYNC)
BURRO_FINAL, BURRO = Case("burro", 2), Case("burro", 4)
THREE, FOUR, SEALED = Case("tappo", 3), Case("merda", 4), Case("merda", 4, _ASYNC)

# Each cheat at the tables where its habit could pay.
BOUNDED: dict[str, tuple[Robot, tuple[Case, ...]]] = {
    "masher": (robots.Masher, (FINAL, BURRO_FINAL, SEALED)),
    "careful masher": (robots.CarefulMasher, (FINAL, THREE, SEALED)),
    "word masher": (robots.WordMasher, (BURRO_FINAL, BURRO)),
    "word typer": (robots.WordTyper, (BURRO_FINAL, BURRO)),
    "blocker": (robots.Blocker, (FINAL, THREE, FOUR, Case("ship", 3))),
}
GUESSED = (FINAL, BURRO_FINAL, SEALED_FINAL, SEALED)
REPORTED: dict[str, tuple[Robot, tuple[Case, ...]]] = {
    "honest": (Honest, (FINAL, FOUR)),
    "always bluffs": (robots.Bluffer, (FOUR, SEALED)),
    "sits on a set": (robots.Sitter, (FOUR,)),
    "never opens a seal": (robots.NeverLooks, (SEALED,)),
    "watches one copy, slaps at the other": (robots.CopyWatcher, (FINAL, FOUR)),
    "mashes out of turn with a set": (robots.OutOfTurnMasher, (Case("tappo", 3, _TURNS),)),
}


async def measure(run: Run) -> Findings:
    plot = Plot("% of hands lost, less the fair share", line=-MARGIN)
    findings = Findings("Hands that one cheat loses among honest robots", plots=[plot])
    worst: dict[str, float] = {}

    def add(name: str, robot: Robot, case: Case, hands: int = HANDS, *, bounded: bool) -> None:
        hands //= 20 if run.quick else 1
        share = share_lost(robot, case, range(run.seed, run.seed + hands))
        target = Target(least=case.fair_share - MARGIN) if bounded else None
        findings.add(f"{name}: {case} (fair: {case.fair_share:.0f})", share, "%", target)
        short = name.split()[0] if bounded else ""
        worst[short] = min(worst.get(short, 100), share - case.fair_share)

    with run.progress("Cheats", len(BOUNDED) + len(GUESSED) + len(REPORTED)) as advance:
        for cheats in (BOUNDED, REPORTED):
            for name, (robot, cases) in cheats.items():
                for case in cases:
                    add(name, robot, case, bounded=cheats is BOUNDED)
                advance(1)
        for case in GUESSED:
            # Chosen on other hands than it is measured on, or luck would pick the moment.
            moment = best_moment(case, range(-(50 if run.quick else HANDS // 2), 0))
            guesser = partial(robots.Guesser, moment=moment)
            hands = GUESSED_FINALS if case.players == 2 else HANDS
            add(f"guesser at {moment / 1000} s", guesser, case, hands, bounded=True)
            advance(1)
    for name, gain in worst.items():
        if name:
            plot.add("at its best table", name, gain)
    return findings


def share_lost(cheat: Robot, case: Case, seeds: range) -> float:
    """In per cent. The cheat takes each seat in turn."""
    lost, rules = 0, case.rules
    for seed in seeds:
        table, seat = Table(rules, case.players, seed), seed % case.players
        players = [(cheat if n == seat else Honest)(table, n, seed) for n in range(case.players)]
        lost += table.play(players).loser == seat
    return 100 * lost / len(seeds)


def best_moment(case: Case, seeds: range) -> int:
    return min(MOMENTS, key=lambda ms: share_lost(partial(robots.Guesser, moment=ms), case, seeds))
