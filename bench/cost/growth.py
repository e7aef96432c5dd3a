"""What ten times as many live tables do to the cost of a move, and to the waits."""

import asyncio
import time
from collections.abc import Iterator, Sequence

from bench.cost.cpu import Meter
from bench.report import Findings, Plot, Run, Target, percentile
from bench.rigs.rig import meanwhile, rigged
from bench.robots.diary import Diary
from bench.robots.party import Club
from bench.robots.player import HUMAN

SIZES = (20, 200)
TARGET = Target(most=1.2)

_WARM_UP = 15  # about a hand, so that both sizes are measured with calls and results


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    costs, waits = Plot("ms of CPU a move"), Plot("ms from last pick to last hand drawn")
    findings = Findings("Growth at a human pace, send limits off", plots=[costs, waits])
    for name in platforms:
        spent = []
        for tables in SIZES:
            label = f"{name}, {tables}"
            async with rigged([name], run.log(f"growth-{name}-{tables}")) as rig:
                bot = await rig.start()
                club = Club(rig, name, tables, HUMAN, run.seed)
                async with meanwhile([club.run()]):
                    await club.under_way()
                    await asyncio.sleep(0 if run.quick else _WARM_UP)
                    since, meter = time.time(), Meter(bot.pid, rig.redis.pid, club.moves)
                    await run.watch(f"{label} tables", 15 if run.quick else 45)
                    spent.append(meter.read())
            findings.add(f"{label} tables: CPU a move", spent[-1].total, "ms")
            costs.add(f"{tables} tables", name, spent[-1].total)
            for what, find in (("pick to last hand", redraws), ("slap to last call", calls)):
                took = [1000 * (b - a) for d in club.diaries for a, b in find(d) if a >= since]
                for rank in (50, 99):
                    findings.add(f"{label} tables: {what}, p{rank}", percentile(took, rank), "ms")
                    if find is redraws:
                        waits.add(f"p{rank}", label, percentile(took, rank))
                findings.notes.append(f"{label} tables: {what} was timed {len(took)} times")
        findings.add(f"{name}: growth of CPU a move", spent[1].total / spent[0].total, "×", TARGET)
    return findings


def redraws(diary: Diary) -> Iterator[tuple[float, float]]:
    """Each pass's last pick, and when its last hand was drawn."""
    pages = diary.pages.values()
    for turn in diary.passes():
        picked = max(page.picks[turn][0].at for page in pages)
        yield picked, max(page.hands[turn.following].at for page in pages)


def calls(diary: Diary) -> Iterator[tuple[float, float]]:
    """Each caller's slap, and when the last racer was sent the call."""
    pages = diary.pages.values()
    for hand in {hand for page in pages for hand in page.calls}:
        seen = [page.reactions[hand][0].seen for page in pages if page.reactions.get(hand)]
        if len(seen) == len(pages) - 1:
            yield min(page.calls[hand] for page in pages if hand in page.calls), max(seen)
