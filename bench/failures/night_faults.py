"""Small game nights through the fault run's kills and failovers, and an audit of each.

Eight brisk robots play two rounds. Each must be dealt every round once, and both the ladder and
the league must show the points that their tables gave them.
"""

import asyncio
import contextlib
import random
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bench.failures.faults import NONE, RECORD_SECONDS, listed, stormy_bot
from bench.failures.night_audit import miscounts, misdeals, tables_of
from bench.report import Findings, Run, Target
from bench.robots.night import Night
from bench.robots.player import BRISK

_PEOPLE, _ROUNDS = 8, 2
_HABITS = replace(BRISK, retry=2)
# Nights at once from each platform: by DM, as many as its send limits carry, and on the page.
_BY_DM, _ON_PAGE = {"telegram": 3, "discord": 5}, 2
_BLOWS = (
    "kill -9",
    "failover",
    "SIGTERM",
    "Redis killed",
    "overlap, then kill -9",
    "overlap, then SIGTERM",
)
_LULL = 8  # seconds between blows
_LONGEST_NIGHT = 600
_SHOWN = 10


async def measure(run: Run, platforms: Sequence[str], games: int | None = None) -> Findings:
    """`games` counts nights."""
    lanes = [(name, on_page) for on_page in (False, True) for name in platforms]
    count = games or (len(lanes) if run.quick else 50)
    for name in () if run.quick else platforms:
        lanes += [(name, False)] * (_BY_DM[name] - 1) + [(name, True)] * (_ON_PAGE - 1)
    log, luck, began = run.log("night-faults"), random.Random(run.seed), time.monotonic()
    to_play, nights = iter(range(count)), list[Night]()
    async with stormy_bot(run, log, platforms, str(run.seed), _LULL) as (rig, storm, connect):

        async def play_on(platform: str, on_page: bool) -> None:
            for _ in to_play:
                browser = connect if on_page else None
                nights.append(
                    night := Night(rig, platform, _PEOPLE, _ROUNDS, _HABITS, luck, browser)
                )
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(night.play(), _LONGEST_NIGHT)
                advance(1)

        with run.progress("Nights under faults", count) as advance:
            async with asyncio.TaskGroup() as group:
                group.create_task(storm.rage(_BLOWS[:3] if run.quick else _BLOWS * count))
                await asyncio.gather(*(play_on(*lane) for lane in lanes))
                storm.pass_over()
        dealt, counted = [], []
        for night in nights:
            tables = await tables_of(night, rig)
            dealt += [f"{night.id}: {fault}" for fault in misdeals(night, tables)]
            for text in (night.ladder, await _league_of(night)):
                counted += [f"{night.id}: {fault}" for fault in miscounts(text, tables, _PEOPLE)]
    findings = Findings(f"{count} game nights under faults, seed {run.seed}")
    crowned = sum("\n🏆 " in night.ladder for night in nights)
    violations = [text for fake in rig.platforms.values() for text in fake.violations]
    findings.add("nights that ended with a champion", crowned, "", Target(least=count))
    findings.add("people not dealt each round once", len(dealt), "", NONE)
    findings.add("wrong points on a ladder or in a league", len(counted), "", NONE)
    findings.add("requests that a platform would reject", len(violations), "", NONE)
    findings.add("blows", len(storm.blows) // 2)
    findings.add("errors logged", log.read_text().count('"level": "error"'))
    findings.add("time taken", (time.monotonic() - began) / 60, "min")
    for title, counts in (("Nights", Counter(n.title for n in nights)), ("Faults", storm.tally)):
        findings.notes.append(f"{title}: {listed(counts)}")
    findings.notes += [*dealt[:_SHOWN], *counted[:_SHOWN], *violations[:_SHOWN]]
    return findings


async def _league_of(night: Night) -> str:
    """A count that a crash interrupted is made a minute later, so it waits for every game."""
    text = ""
    for _ in range(RECORD_SECONDS // 5 if night.ladder else 0):
        receipt = night.command("/league")
        for _ in range(50):
            if text := receipt.text:
                break
            await asyncio.sleep(0.1)
        if text.count(f"· {_ROUNDS} games") == _PEOPLE:
            break
        await asyncio.sleep(5)
    return text
