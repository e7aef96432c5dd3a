"""Whole game nights at a human pace, and what they cost the other groups of the same bot.

The nights run side by side, each with its own bot. Its other groups play on throughout, and someone
new asks it for /help each second. Both are timed before the night opens, and while it is on.
"""

import asyncio
import contextlib
import math
import random
import time
from collections.abc import Iterator, Sequence
from functools import partial

import aiohttp

from bench.cost.growth import redraws
from bench.failures.night_audit import miscounts, misdeals, round_of, tables_of
from bench.report import Findings, Run, Target, percentile
from bench.rigs.rig import Rig, Stuck, meanwhile, rigged, until
from bench.rigs.uneven_sends import UnevenSends
from bench.robots.night import Night
from bench.robots.page_tables import WEB_URL, another_address
from bench.robots.party import Club
from bench.robots.player import BRISK, HUMAN
from bot.clock import SECOND
from bot.hosting.open_files import allow_more_open_files
from bot.model.table import Table
from bot.night.rounds import BREAK
from tests.fakes.page import PageSocket
from tests.redis_servers import HOST

CARDS = Target(most=10)
NONE = Target(most=0)
NOT_SLOWED = {50: Target(most=100), 90: Target(most=500)}  # ms more, by percentile

_SIZES, _ON_PAGE, _QUICK_SIZE = {"telegram": 48, "discord": 150}, 200, 8
_OTHER_TABLES = 2  # all that a Telegram bot admits beside 48 people
_LONGEST_ROUND, _LOST_AFTER = 300, 30  # seconds

Timed = tuple[float, float]  # when it was asked for, and when it showed


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    allow_more_open_files()
    cases = [*((name, _SIZES[name], False) for name in platforms), (platforms[0], _ON_PAGE, True)]
    with run.progress("Game nights", len(cases)) as advance:
        async with asyncio.TaskGroup() as group:
            nights = [group.create_task(_one_night(run, *case)) for case in cases]
            for night in nights:
                night.add_done_callback(lambda _: advance(1))
    return Findings(
        "Game nights; send limits on, 80 to 300 ms a request",
        figures=[figure for night in nights for figure in night.result().figures],
        notes=[note for night in nights for note in night.result().notes],
    )


async def _one_night(run: Run, platform: str, size: int, on_page: bool) -> Findings:
    log = run.log(f"nights-{'page' if on_page else platform}")
    size, rounds, calm = (_QUICK_SIZE, 2, 10) if run.quick else (size, 3, 40)
    async with (
        rigged([platform], log, limits=True, record=True) as rig,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as browsers,
    ):
        fake, rig.env["WEB_URL"] = rig.platforms[platform], WEB_URL
        fake.latency = UnevenSends(run.seed)
        await rig.start()
        connect = partial(_connect, browsers, rig) if on_page else None
        habits, luck = BRISK if run.quick else HUMAN, random.Random(run.seed)
        night = Night(rig, platform, size, rounds, habits, luck, connect)
        club, replies = Club(rig, platform, _OTHER_TABLES, HUMAN, run.seed), list[Timed]()
        async with meanwhile(
            [club.run(), _keep_asking(rig, platform, replies), _give_up_if_refused(night)]
        ):
            await club.under_way()
            await asyncio.sleep(calm)
            opened = time.time()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(night.play(), rounds * _LONGEST_ROUND)
        if not night.ladder:
            raise Stuck(f"The night of {night.title} did not end: see {log}")
        tables = await tables_of(night, rig)
    findings = Findings(night.title)

    def add(name: str, value: float, unit: str = "", target: Target | None = None) -> None:
        findings.add(f"{night.title}: {name}", value, unit, target)

    faults = [*misdeals(night, tables), *miscounts(night.ladder, tables, _QUICK_SIZE)]
    findings.notes += [f"{night.title}: {fault}" for fault in faults[:5]]
    add(f"wrong deals or points in {rounds} rounds", len(faults), "", NONE)
    add("429s", sum(request.status == 429 for request in fake.requests), "", NONE)
    add("requests that a platform would reject", len(fake.violations), "", NONE)
    add("a round's cards, slowest", max(_waits_for_cards(night, tables)), "s", CARDS)
    passes = [timed for diary in club.diaries for timed in redraws(diary)]
    for what, times in (("others' cards", passes), ("replies", replies)):
        before = [1000 * (shown - asked) for asked, shown in times if asked < opened]
        during = [1000 * (shown - asked) for asked, shown in times if asked >= opened]
        for rank, target in NOT_SLOWED.items():
            add(f"{what} before, p{rank}", usual := percentile(before, rank), "ms")
            add(f"{what} slowed by, p{rank}", percentile(during, rank) - usual, "ms", target)
        findings.notes.append(f"{night.title}: {what}, {len(before)} before, {len(during)} during")
    add("replies that never came", sum(shown == math.inf for _, shown in replies), "", NONE)
    add("time taken", (time.time() - opened) / 60, "min")
    return findings


async def _connect(browsers: aiohttp.ClientSession, rig: Rig) -> PageSocket:
    address = f"http://{HOST}:{rig.ports()[0]}"
    page: PageSocket = await PageSocket.connect(
        browsers, address, WEB_URL, another_address(), record=False
    )
    return page


async def _keep_asking(rig: Rig, platform: str, replies: list[Timed]) -> None:
    fake = rig.platforms[platform]

    async def ask() -> None:
        user, asked = fake.add_user("Zed"), time.time()
        receipt = fake.command(user, fake.dm(user), "/help")
        while not receipt.text and time.time() < asked + _LOST_AFTER:
            await asyncio.sleep(0.02)
        replies.append((asked, time.time() if receipt.text else math.inf))

    await until("the commands", lambda: fake.menu)
    async with asyncio.TaskGroup() as group:
        while True:
            group.create_task(ask())
            await asyncio.sleep(1)


async def _give_up_if_refused(night: Night) -> None:
    while not night.says("⚠️"):
        await asyncio.sleep(1)
    raise Stuck(f"The send budget had no room for the night of {night.title}")


def _waits_for_cards(night: Night, tables: dict[str, Table]) -> Iterator[float]:
    """From ▶️, or from the end of the break that follows the round before."""
    due = {1: night.started}
    for table in sorted(tables.values(), key=lambda table: table.ended or 0):
        due[round_of(table) + 1] = ((table.ended or 0) + BREAK) / SECOND
    for attendee in night.people:
        yield from (at - due[round_of(tables[id_])] for id_, at in attendee.dealt_at.items())
