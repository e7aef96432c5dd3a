"""What a default game over days asks of its players.

Four players in four time zones play `/new async` through the real bot. Each sleeps from 23:00 to
08:00, and opens the chat a random while after it rings or, if by then it is night, after waking.
They do all that is asked until nothing is: that is one visit. Reading a result asks nothing, so it
is not a visit. Every message that rings, in the group or the DM, counts from the lobby on.
"""

import logging
import random
import re
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean, stdev
from typing import Literal
from unittest import mock
from zoneinfo import ZoneInfo

import structlog
from redis.asyncio import Redis

from bench.report import Findings, Run
from bot.clock import DAY, HOUR, MINUTE, SECOND
from tests.fakes.robot import Robot
from tests.redis_servers import RedisServer
from tests.scenarios.days import steps
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage

ZONES = {
    "Rome": ZoneInfo("Europe/Rome"),
    "New York": ZoneInfo("America/New_York"),
    "Los Angeles": ZoneInfo("America/Los_Angeles"),
    "Tokyo": ZoneInfo("Asia/Tokyo"),
}
_LONGEST_GAME = 60 * DAY


@dataclass(frozen=True)
class Habits:
    name: str
    hands: Literal["first button", "whole game", "cards"] = "first button"
    zone: Literal["true", "guessed", "none"] = "true"  # "guessed" is the question's first button
    slowest: int = HOUR  # to open the chat


FIRST_BUTTON = Habits("First button")
WHOLE_GAME = Habits("🎯 for the whole game", "whole game")
HABITS = (
    FIRST_BUTTON,
    Habits("First button, for the zone too", zone="guessed"),
    Habits("First button, no zone", zone="none"),
    Habits("First button, up to 8 h late", slowest=8 * HOUR),
    WHOLE_GAME,
    Habits("Card by card", "cards"),
)


@dataclass(frozen=True)
class Count:
    """One game. The lists have a figure for each player."""

    visits: list[int]
    rings: list[int]
    night_rings: list[int]
    days: float
    days_told: int  # by the lobby


@dataclass
class _Person:
    robot: Robot
    place: str
    heard: int = 0  # rings
    comes_at: int | None = None
    visits: int = 0

    @property
    def rings(self) -> list[int]:
        return [m.at for chat in (self.robot.dm, self.robot.group) for m in steps.rings(chat)]

    def is_asleep(self, at: int) -> bool:
        return not 8 <= datetime.fromtimestamp(at // SECOND, ZONES[self.place]).hour < 23

    def listen(self, now: int, delay: int) -> None:
        """A new ring brings them to the chat."""
        if (heard := len(self.rings)) > self.heard and self.comes_at is None:
            at = now + delay
            if self.is_asleep(at):
                while self.is_asleep(at):
                    at += MINUTE
                at += delay
            self.comes_at = at
        self.heard = heard


async def visit(party: Party, robot: Robot, habits: Habits) -> None:
    while steps.is_awaited(robot):
        if habits.hands == "cards" or steps.sealed(robot):
            await steps.act(party, robot)
        else:
            await party.stage.do(robot.press(steps.latest(robot).buttons[0].label))
        if steps.in_showdown(party):
            await party.stage.wait(steps.LONGEST_REVEAL)
        if habits.hands == "whole game" and steps.latest(robot).button("🎯 Whole game"):
            await steps.order(party.stage, robot, "Whole game")


async def play(stage: Stage, seed: int, habits: Habits) -> Count:
    party = Party.gather(stage, len(ZONES), "SPOONS!")
    party.luck, chance = random.Random(seed), random.Random(seed)
    people = [_Person(robot, place) for robot, place in zip(party, ZONES, strict=True)]
    await stage.wait(chance.randrange(24) * HOUR)
    began = stage.clock.now()
    await party.sit("/new async")
    lobby = party.robots[0].newest("▶️").text
    told = re.findall(r"(\d+) days with 🎯, or (\d+)", lobby)[0][habits.hands == "cards"]
    for person in people:
        if habits.zone == "true":
            await steps.give_zone(stage, person.robot, person.place)
        elif habits.zone == "guessed":
            await stage.do(person.robot.press("✅"))
    with mock.patch("bot.table.seats.fresh_seed", lambda: b"%d" % seed):
        await stage.do(party.robots[0].press("▶️"))
    while not party.robots[0].standings:
        now = stage.clock.now()
        assert now - began < _LONGEST_GAME, "the game does not end"
        for person in people:
            person.listen(now, chance.randrange(MINUTE, habits.slowest))
        if due := next((p for p in people if p.comes_at and p.comes_at <= now), None):
            due.visits += steps.is_awaited(due.robot)
            await visit(party, due.robot, habits)
            due.comes_at, due.heard = None, len(due.rings)
        else:
            # The bot finds a far deadline only when the stage's clock stops.
            arrivals = [person.comes_at - now for person in people if person.comes_at]
            await stage.wait(min([HOUR - now % HOUR, *arrivals]))
    return Count(
        visits=[person.visits for person in people],
        rings=[len(person.rings) for person in people],
        night_rings=[sum(map(person.is_asleep, person.rings)) for person in people],
        days=(stage.clock.now() - began) / DAY,
        days_told=int(told),
    )


async def measure(run: Run, games: int | None = None) -> Findings:
    games = max(2, games or (2 if run.quick else 10))
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    findings = Findings(f"One player in a game over days: means of {games} games, with 95% margins")
    with RedisServer() as server, run.progress("Games", games * len(HABITS)) as advance:
        for habits in HABITS:
            counts = []
            for seed in range(run.seed, run.seed + games):
                async with Redis.from_url(server.url) as redis:
                    await redis.flushall()
                    async with Stage(redis, "telegram") as stage:
                        counts.append(await play(stage, seed, habits))
                advance(1)
            _report(findings, habits.name, counts)
    return findings


def _report(findings: Findings, name: str, counts: list[Count]) -> None:
    findings.add(f"{name}: days that the lobby tells", counts[0].days_told)
    for what, by_game in (
        ("days", [[count.days] for count in counts]),
        ("visits", [count.visits for count in counts]),
        ("rings", [count.rings for count in counts]),
    ):
        means = [fmean(figures) for figures in by_game]
        margin = 1.96 * stdev(means) / len(means) ** 0.5
        findings.add(f"{name}: {what}", fmean(means), f"± {margin:.1f}")
        findings.add(f"{name}: most {what}", max(max(figures) for figures in by_game))
    findings.add(f"{name}: most rings at night", max(max(count.night_rings) for count in counts))
