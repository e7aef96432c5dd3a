"""The command line."""

import asyncio
import gc
import os
import signal
from collections.abc import Callable, Coroutine
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from bench.cost import (
    calls,
    commands,
    core_alone,
    cpu,
    growth,
    idle,
    no_server,
    page_load,
    page_memory,
    page_requests,
    stalls,
    sweep,
)
from bench.failures import duplicates, faults, outages, store
from bench.load import admission, backlog, floods, page_sharing
from bench.races import cheats, fairness, page_fairness, page_rule
from bench.report import Findings, Run
from bench.rigs.rig import PLATFORMS
from bot.store.embedded import find_server


class Chat(StrEnum):
    TELEGRAM = "telegram"
    DISCORD = "discord"


class Measure(StrEnum):
    CPU = "cpu"
    STALLS = "stalls"
    CORE = "core"
    CALLS = "calls"
    GROWTH = "growth"
    IDLE = "idle"
    COMMANDS = "commands"
    OUTAGES = "outages"
    BACKLOG = "backlog"
    ADMISSION = "admission"
    DUPLICATES = "duplicates"
    SWEEP = "sweep"
    FAIRNESS = "fairness"
    CHEATS = "cheats"
    PAGE_FAIRNESS = "page-fairness"
    PAGE_RULE = "page-rule"
    PAGE_LOAD = "page-load"
    PAGE_SHARING = "page-sharing"
    PAGE_MEMORY = "page-memory"
    PAGE_REQUESTS = "page-requests"
    FLOODS = "floods"
    STORE = "store"
    NO_SERVER = "no-server"
    FAULTS = "faults"


def main(
    measures: Annotated[list[Measure] | None, Argument(help="Default: all but faults.")] = None,
    quick: Annotated[bool, Option("--quick", help="Short runs, with rough figures.")] = False,
    platform: Annotated[Chat | None, Option(help="Only this one.")] = None,
    games: Annotated[int | None, Option(min=1, help="For faults: 1,000, or 4 if quick.")] = None,
    server: Annotated[bool, Option(help="For faults: with a Redis server, or none.")] = True,
    row: Annotated[list[str] | None, Option(help="For fairness: only this row, or these.")] = None,
    races: Annotated[int | None, Option(min=1, help="For fairness: 1,000, or 40 if quick.")] = None,
    players: Annotated[
        int | None, Option(min=4, max=4000, help="For page-load: 1,000 and then 2,000.")
    ] = None,
    seed: Annotated[int, Option(help="Of the robots and the faults; deals stay secret.")] = 0,
    profile: Annotated[bool, Option("--profile", help="Profile cpu's games instead.")] = False,
    out: Annotated[Path, Option(help="For plots, JSON and logs.")] = Path("bench/out"),
) -> None:
    """Measure the real bot and a real Redis through the loopback platforms.

    A missed target is reported. A broken invariant in the fault run also fails the command.
    """
    if find_server() is None:
        raise SystemExit("The benchmark needs redis-server or valkey-server on PATH.")
    rows = page_fairness.ROWS if measures == [Measure.PAGE_FAIRNESS] else fairness.ROWS
    if not set(row or ()) <= set(rows):
        raise typer.BadParameter(f"choose from {', '.join(rows)}", param_hint="--row")
    os.environ.pop("SPECS_DIR", None)  # checking each request would slow the platforms
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # leave no child
    # A full collection stops the robots and the platforms for long enough to show in any p99.
    gc.set_threshold(*gc.get_threshold()[:2], 1_000_000)
    run, platforms = Run(out, quick, seed), [platform.value] if platform else PLATFORMS
    if profile:
        for name in platforms:
            asyncio.run(cpu.profile(run, name))
        return

    takers: dict[Measure, Callable[[], Coroutine[None, None, Findings]]] = {
        Measure.CPU: lambda: cpu.measure(run, platforms),
        Measure.STALLS: lambda: stalls.measure(run, platforms),
        Measure.CORE: lambda: core_alone.measure(run),
        Measure.CALLS: lambda: calls.measure(run, platforms),
        Measure.GROWTH: lambda: growth.measure(run, platforms),
        Measure.IDLE: lambda: idle.measure(run, platforms),
        Measure.FLOODS: lambda: floods.measure(run, platforms),
        Measure.COMMANDS: lambda: commands.measure(run, platforms),
        Measure.OUTAGES: lambda: outages.measure(run, platforms),
        Measure.BACKLOG: lambda: backlog.measure(run, platforms),
        Measure.ADMISSION: lambda: admission.measure(run, platforms),
        Measure.DUPLICATES: lambda: duplicates.measure(run),
        Measure.SWEEP: lambda: sweep.measure(run),
        Measure.CHEATS: lambda: cheats.measure(run),
        Measure.FAIRNESS: lambda: fairness.measure(run, platforms, row or fairness.ROWS, races),
        Measure.PAGE_FAIRNESS: lambda: page_fairness.measure(run, row or page_fairness.ROWS, races),
        Measure.PAGE_RULE: lambda: page_rule.measure(run, races),
        Measure.PAGE_LOAD: lambda: page_load.measure(run, players),
        Measure.PAGE_SHARING: lambda: page_sharing.measure(run),
        Measure.PAGE_MEMORY: lambda: page_memory.measure(run),
        Measure.PAGE_REQUESTS: lambda: page_requests.measure(run, platforms),
        Measure.STORE: lambda: store.measure(run, platforms),
        Measure.NO_SERVER: lambda: no_server.measure(run, platforms),
        Measure.FAULTS: lambda: faults.measure(
            run, platforms, games or (4 if quick else 1000), server
        ),
    }
    broken = False
    for measure in measures or [each for each in Measure if each != Measure.FAULTS]:
        gc.collect()
        findings = asyncio.run(takers[measure]())
        run.publish(measure, findings)
        broken |= measure == Measure.FAULTS and not findings.met
    run.console.print(f"Plots, figures and logs are in {out}", markup=False)
    raise typer.Exit(int(broken))


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    app()
