"""How often a player must open the chat in a default game over days: `python -m bench.visits`.

Four players who are never online together play `/new async` through the real bot. One at a time,
someone whom the table awaits opens the chat and does all that is asked until nothing is: that is
one visit. Reading a result asks nothing, so it is not a visit.
"""

import asyncio
import logging
import random
from collections import Counter
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Annotated
from unittest import mock

import structlog
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.store.connection import open_memory
from tests.fakes.robot import Robot
from tests.scenarios.days import steps
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage

PLAYERS = 4


@dataclass(frozen=True)
class Count:
    """One game, for the average player."""

    visits: float
    rings: float  # DMs that notify
    hands: int


async def visit(party: Party, robot: Robot, orders: bool) -> None:
    while steps.is_awaited(robot):
        if orders and steps.owes_a_pick(robot):
            await steps.order(party.stage, robot)
        else:
            await steps.act(party, robot)
        if steps.in_showdown(party):
            await party.stage.wait(steps.LONGEST_REVEAL)


async def play(stage: Stage, seed: int, *, orders: bool) -> Count:
    party = Party.gather(stage, PLAYERS, "SPOONS!")
    party.luck, arrivals = random.Random(seed), random.Random(seed)
    await party.sit("/new async")
    before = sum(len(steps.rings(robot.dm)) for robot in party)
    with mock.patch("bot.tables.seats.fresh_seed", lambda: b"%d" % seed):
        await stage.do(party.robots[0].press("▶️"))
    visits: Counter[Robot] = Counter()
    while not party.robots[0].standings:
        robot = arrivals.choice([robot for robot in party if steps.is_awaited(robot)])
        visits[robot] += 1
        await visit(party, robot, orders)
    rings = sum(len(steps.rings(robot.dm)) for robot in party) - before
    return Count(visits.total() / PLAYERS, rings / PLAYERS, len(party.results))


async def measure(games: int, console: Console) -> dict[bool, list[Count]]:
    """The same seeds, without standing orders and with them."""
    counts: dict[bool, list[Count]] = {False: [], True: []}
    for seed in track(range(games), "Playing", console=console):
        async with open_memory() as redis, Stage(redis, "telegram") as stage:
            for orders, found in counts.items():
                found.append(await play(stage, seed, orders=orders))
    return counts


def _mean(figures: list[float]) -> str:
    margin = 1.96 * stdev(figures) / len(figures) ** 0.5
    return f"{fmean(figures):.1f} ± {margin:.1f}"


def summary(counts: dict[bool, list[Count]]) -> Table:
    table = Table(
        "Standing orders",
        "Visits a game",
        "Visits a hand",
        "Notifications a game",
        caption=f"For each of {PLAYERS} players: means of {len(counts[True])} games, 95% margins",
    )
    for orders, found in counts.items():
        table.add_row(
            "“my best”, every hand" if orders else "none",
            _mean([count.visits for count in found]),
            _mean([count.visits / count.hands for count in found]),
            _mean([count.rings for count in found]),
        )
    return table


def main(games: Annotated[int, typer.Option(min=2, help="Games each way.")] = 30) -> None:
    """Count a player's visits to the chat in an async game, with and without standing orders."""
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    Console().print(summary(asyncio.run(measure(games, Console(stderr=True)))))


if __name__ == "__main__":
    typer.run(main)
