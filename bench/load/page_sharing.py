"""What one visitor, who keeps to each socket's limits, can do to the page's other players."""

import asyncio
import itertools
import time

from bench.report import Findings, Run, Target, percentile
from bench.rigs.rig import cpu_seconds, meanwhile
from bench.robots.front_page import FrontPage, front_page
from bench.robots.page_tables import another_address
from bot.web import limits
from tests.fakes.page import PageSocket, hello_in

_NONE = Target(most=0)
_TRIES = 20
_FLOODING_TABLES, _PICKS_A_SECOND = 30, 15
_OPTIONS = "clock=1h"


async def measure(run: Run) -> Findings:
    findings = Findings("One visitor against the page's other players")
    async with front_page(run.log("page-sharing")) as site:
        await _many_onlookers(site, findings)
        await _pick_floods(site, 3 if run.quick else 15, findings)
        await _many_sockets(site, 1000 if run.quick else limits.MOST_SOCKETS, findings)
    return findings


async def _many_onlookers(site: FrontPage, findings: Findings) -> None:
    visitor, kept_out = another_address(), 0
    for number in range(_TRIES):
        host = await site.open_lobby(another_address())
        invite = hello_in(host.state["invite"]["link"])
        pages = [await site.open(visitor, **invite) for _ in range(limits.WATCHERS_A_TABLE)]
        friend = await site.open(visitor if number % 2 else another_address(), **invite)
        kept_out += not await _gets_a_seat(friend)
        await _close([host, friend, *pages])
    findings.add(f"Onlookers fill a table: friends kept out, of {_TRIES}", kept_out, "", _NONE)


async def _gets_a_seat(page: PageSocket) -> bool:
    await page.send("join", name="Bob")
    await page.until(lambda: page.way_back or page.refusals or page.closed is not None)
    return bool(page.way_back)


async def _pick_floods(site: FrontPage, seconds: int, findings: Findings) -> None:
    visitor = another_address()
    others = {"another address": another_address(), "the same address": visitor}
    tables = {name: await site.begin_game(address, _OPTIONS) for name, address in others.items()}
    flooding = [await site.begin_game(visitor, _OPTIONS) for _ in range(_FLOODING_TABLES)]
    quiet = await _time_picks(tables["another address"], seconds)
    findings.add("No flood: a pick is shown, p50", percentile(quiet, 50), "ms")
    findings.add("No flood: a pick is shown, p99", percentile(quiet, 99), "ms")
    # One seat at each table holds back, so that the others' picks are all changes.
    async with meanwhile(_flood(page) for pages in flooding for page in pages[1:]):
        await asyncio.sleep(3)  # until their bursts are spent
        since, before = time.monotonic(), cpu_seconds(site.pid)
        for name, pages in tables.items():
            took = await _time_picks(pages, seconds)
            label = f"{_FLOODING_TABLES} tables flood: a pick from {name}"
            findings.add(f"{label}, p50", percentile(took, 50), "ms", Target(most=10))
            findings.add(f"{label}, p99", percentile(took, 99), "ms", Target(most=50))
        share = (cpu_seconds(site.pid) - before) / (time.monotonic() - since)
    findings.add(f"{_FLOODING_TABLES} tables flood: CPU of the bot", 100 * share, "% of a core")
    await _close([page for pages in (*tables.values(), *flooding) for page in pages])


async def _flood(page: PageSocket) -> None:
    for card in itertools.cycle(page.own["cards"]):
        await page.pick(card)
        await asyncio.sleep(1 / _PICKS_A_SECOND)


async def _time_picks(pages: list[PageSocket], seconds: int) -> list[float]:
    """Three players change their picks in turn, each twice a second."""
    took = []
    for page in itertools.islice(itertools.cycle(pages[1:]), 6 * seconds):
        card = next(card for card in page.own["cards"] if card != page.own.get("pick"))
        began = time.monotonic()
        await page.pick(card)
        await page.until(lambda page=page, card=card: page.own.get("pick") == card)
        took.append(1000 * (time.monotonic() - began))
        await asyncio.sleep(1 / 6)
    return took


async def _many_sockets(site: FrontPage, count: int, findings: Findings) -> None:
    visitor = another_address()
    player = await site.open_lobby(visitor)
    held = await asyncio.gather(*(site.open(visitor) for _ in range(count)))
    for who, hello in (("newcomers", {}), ("returning players", player.way_back)):
        refused = 0
        for number in range(_TRIES):
            page = await site.open(visitor if number % 2 else another_address(), **hello)
            refused += not page.state
            held.append(page)
        findings.add(f"{count:,} idle sockets: {who} refused, of {_TRIES}", refused, "", _NONE)
    await _close([player, *held])


async def _close(pages: list[PageSocket]) -> None:
    await asyncio.gather(*(page.close() for page in pages))
