"""Whether a process's memory levels off while web tables come and go."""

import asyncio

import psutil

from bench.report import Findings, Plot, Run, Target
from bench.rigs.rig import Stuck
from bench.robots.front_page import FrontPage, front_page
from bench.robots.page_tables import another_address
from core.cries import SETTLING_TIME
from tests.fakes.page import PageSocket

# The caches are still filling for the first ten rounds or so.
_LEVEL = Target(most=2)


async def measure(run: Run) -> Findings:
    rounds, tables = (4, 25) if run.quick else (26, 200)
    plot, sizes = Plot("MB"), []
    findings = Findings(f"Memory over {rounds} rounds of {tables} finished tables", plots=[plot])
    async with front_page(run.log("page-memory")) as site:
        process = psutil.Process(site.pid)
        findings.add("At the start", process.memory_info().rss / 2**20, "MB")
        with run.progress("Rounds", rounds) as advance:
            for number in range(1, rounds + 1):
                await asyncio.gather(*(_play(site) for _ in range(tables)))
                await asyncio.sleep(1)
                sizes.append(process.memory_info().rss / 2**20)
                findings.add(f"After round {number}", sizes[-1], "MB")
                plot.add("resident", str(number), sizes[-1])
                advance(1)
    later = rounds // 2
    growth = 1024 * (sizes[-1] - sizes[-1 - later]) / (later * tables)
    findings.add("Growth in the second half", growth, "KB a table", None if run.quick else _LEVEL)
    return findings


async def _play(site: FrontPage) -> None:
    """One hand: a pass, and then a false slap ends it."""
    pages = await site.begin_game(another_address(), "hands=1 clock=1h")
    await asyncio.sleep(SETTLING_TIME / 1000)
    for page in pages:
        await page.pick(page.own["cards"][0])
    for page in pages:
        await page.until(lambda page=page: page.turn > (1, 1))
    await _slap(next((page for page in pages if not page.own.get("has_set")), pages[0]))
    for page in pages:
        await page.until(lambda page=page: page.phase == "over")
        await page.close()


async def _slap(page: PageSocket) -> None:
    """The bot refuses slaps just after a deal, and for longer if it has stalled, so try again."""
    while True:
        page.refusals.clear()
        await page.slap()
        await page.until(lambda: page.phase == "over" or page.refusals)
        if not page.refusals:
            return
        if page.refusals != ["refusal-too_early"]:
            raise Stuck(f"A slap was refused: {page.refusals}")
        await asyncio.sleep(1)
