"""CPU a pick on the page, against the same passing on boardgame.io.

On both, robots pass any card and never call. The two run side by side, so that a slow minute of
the machine costs them alike.
"""

import asyncio
import dataclasses
import random
from collections.abc import Sequence

from bench.cost import boardgame_io, cpu
from bench.cost.page_load import SEATS, PageTable, playing
from bench.report import Findings, Plot, Run, Target
from bench.rigs.rig import meanwhile
from bench.robots.page_tables import page_host
from bench.robots.player import HUMAN

TABLES = 100
TARGET = Target(most=1.5)

_PASSING = dataclasses.replace(HUMAN, collects=False)
_STARTS = 4  # seconds over which the tables begin, so that they are not in step


async def measure(run: Run) -> Findings:
    luck, tables = random.Random(run.seed), _tables(run)
    async with (
        boardgame_io.running(run.log("page-cpu-peer"), SEATS) as peer,
        page_host(run.log("page-cpu")) as host,
        playing(host, tables, _STARTS),
        meanwhile(peer.play(SEATS, luck, _PASSING, _STARTS * n / TABLES) for n in range(TABLES)),
    ):
        await asyncio.sleep(2 * _STARTS)
        meters = [
            cpu.Meter(host.rig.processes[0].pid, host.rig.redis.pid, lambda: _picks(tables)),
            cpu.Meter(peer.pid, None, lambda: peer.picks),
        ]
        await run.watch("Tappo and boardgame.io", 15 if run.quick else 40)
        ours, theirs = (meter.read() for meter in meters)
    plot = Plot("ms of CPU a pick")
    plot.add("Tappo and Redis", "passing", ours.total)
    plot.add("boardgame.io", "passing", theirs.total)
    findings = Findings(f"CPU a pick on the page, {TABLES} tables of {SEATS}", plots=[plot])
    findings.add("bot and Redis", ours.total, "ms")
    findings.add("of which Redis", ours.redis, "ms")
    findings.add("boardgame.io, with its store in memory", theirs.total, "ms")
    findings.add("against boardgame.io", ours.total / theirs.total, "×", TARGET)
    findings.notes.append(f"{ours.moves:,} picks, and {theirs.moves:,} on boardgame.io")
    return findings


async def profile(run: Run) -> None:
    with cpu.Profile(run, "page-cpu") as profile:
        async with page_host(run.log("page-cpu"), profile.program) as host:
            bot = host.rig.processes[0]
            async with playing(host, tables := _tables(run)[: TABLES // 2], _STARTS):
                await asyncio.sleep(2 * _STARTS)
                await profile.take(bot, lambda: _picks(tables))
            await host.rig.stop(bot)


def _tables(run: Run) -> list[PageTable]:
    return [PageTable(random.Random(f"{run.seed} {n}"), _PASSING) for n in range(TABLES)]


def _picks(tables: Sequence[PageTable]) -> int:
    return sum(table.picks for table in tables)
