"""What a whole game of four at a web table costs its chats, from `/new` to the standings.

The real bot runs on a virtual clock, and the game is played over real sockets. Every request to
the platform counts, with the answers to presses, but for Telegram's polls.
"""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from unittest import mock

import structlog
from redis.asyncio import Redis

from bench.report import Findings, Plot, Run, Target
from bot.model.page_links import seat_link
from bot.table.page_wait import NUDGE_AFTER
from bot.web import limits
from tests.fakes.page import PageSocket
from tests.fakes.robot import Robot
from tests.redis_servers import RedisServer
from tests.scenarios.party import Party
from tests.scenarios.sockets.stage import PageStage
from tests.scenarios.web.steps import table_of

PLAYERS = 4
TARGET = Target(most=20)


@dataclass(frozen=True)
class Case:
    name: str
    hands: str
    late: bool = False  # the others open the page only once they are nudged
    new: bool = False  # the others have never started the bot, or keep their DMs closed
    asks: bool = False  # everyone also presses the group's 🎴


@dataclass(frozen=True)
class Count:
    hands: int
    requests: Counter[str]
    limited: int  # of those, how many draw on the platform's send limits


ONE_HAND, WHOLE_PILE = Case("one hand", "1"), Case("the whole pile", "all")
NUDGED = Case("three are nudged", "3", late=True)
CASES = (
    ONE_HAND,
    WHOLE_PILE,
    NUDGED,
    Case("all ask again", "3", asks=True),
    Case("three have no DM", "3", new=True),
)


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    plot = Plot("requests a game", line=TARGET.most)
    findings = Findings("Chat requests for a whole game of four at a web table", plots=[plot])
    cases = [case for case in CASES if not (run.quick and case == WHOLE_PILE)]
    with RedisServer() as server, run.progress("Games", len(platforms) * len(cases)) as advance:
        for name in platforms:
            for case in cases:
                async with Redis.from_url(server.url) as redis:
                    await redis.flushall()
                    count = await play(redis, name, case)
                total = count.requests.total()
                findings.add(f"{name}: {case.name}", total, "", TARGET)
                findings.add("    of which rate-limited", count.limited)
                kinds = ", ".join(f"{n} {kind}" for kind, n in count.requests.most_common())
                findings.notes.append(f"{name}, {case.name} ({count.hands} played): {kinds}")
                plot.add(name, case.name, total)
                advance(1)
    return findings


async def play(redis: Redis, platform: str, case: Case) -> Count:
    # A game of minutes is played in a moment, so the limit on a page's pace would end it.
    with mock.patch.object(limits, "MESSAGES_AT_ONCE", 1_000_000):
        async with PageStage(redis, platform) as stage:
            party, before = Party.gather(stage, PLAYERS), len(stage.platform.requests)
            await _sit(party, case)
            pages = await _start(party, case)
            await stage.play_out(pages, "MERDA!")
            await stage.wait(limits.OPEN_AFTER_THE_END)  # for anything that is sent late
            assert party.robots[0].standings
            made = [r for r in stage.platform.requests[before:] if r.name != "getUpdates"]
            names = Counter(request.name for request in made)
            return Count(pages[0].state["hand"], names, sum(r.limited for r in made))


async def _sit(party: Party, case: Case) -> None:
    stage, (host, *others) = party.stage, party
    await stage.do(host.command(f"/new merda web hands={case.hands}"))
    for robot in others:
        robot.user.dm_open = not case.new
        await _press(party, robot, "🪑")
    for robot in party if case.asks else ():
        await _press(party, robot, "🎴")


async def _press(party: Party, robot: Robot, symbol: str) -> None:
    """In the lobby. On Telegram that may lead to the bot's DM."""
    stage = party.stage
    if link := (await stage.do(robot.press(symbol, robot.public[0]))).url:
        await stage.do(stage.platform.follow(robot.user, link))


async def _start(party: Party, case: Case) -> list[PageSocket]:
    early = party.robots[:1] if case.late else party.robots
    pages = [await _open_page(party, robot) for robot in early]
    await party.stage.do(party.robots[0].press("▶️"))
    await party.stage.wait(NUDGE_AFTER)
    return pages + [await _open_page(party, robot) for robot in party.robots[len(early) :]]


async def _open_page(party: Party, robot: Robot) -> PageSocket:
    table = await table_of(party)
    member = next(member for member in table.members if member.name == robot.name)
    page: PageSocket = await party.stage.open(seat_link(table, member))
    return page
