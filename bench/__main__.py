"""The command line. To add a measure, write its module and name it in `MEASURES`."""

import asyncio
import gc
import importlib
import inspect
import os
import signal
from collections.abc import Callable, Coroutine, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from bench.report import Run
from bench.rigs.rig import PLATFORMS
from bot.cli.serving import new_event_loop
from bot.store.embedded import find_server

# Each module has `async def measure(run, ...) -> Findings`, and may have `profile`.
# Their parameters are filled by name from `options` in `main`.
MEASURES = {
    "cpu": "cost.cpu",
    "stalls": "cost.stalls",
    "core": "cost.core_alone",
    "calls": "cost.calls",
    "growth": "cost.growth",
    "idle": "cost.idle",
    "commands": "cost.commands",
    "outages": "failures.outages",
    "backlog": "load.backlog",
    "admission": "load.admission",
    "duplicates": "failures.duplicates",
    "sweep": "cost.sweep",
    "visits": "cost.visits",
    "fairness": "races.fairness",
    "cheats": "races.cheats",
    "seats": "races.seats",
    "page-fairness": "races.page_fairness",
    "page-rule": "races.page_rule",
    "page-cpu": "cost.page_cpu",
    "page-load": "cost.page_load",
    "page-sharing": "load.page_sharing",
    "page-memory": "cost.page_memory",
    "page-requests": "cost.page_requests",
    "floods": "load.floods",
    "store": "failures.store",
    "no-server": "cost.no_server",
    "nights": "load.nights",
    "faults": "failures.faults",
    "night-faults": "failures.night_faults",
}
_FAULT_RUNS = "faults", "night-faults"

Measure = StrEnum("Measure", {name: name for name in MEASURES})  # type: ignore[misc]


class Chat(StrEnum):
    TELEGRAM = "telegram"
    DISCORD = "discord"


def main(
    measures: Annotated[list[Measure] | None, Argument(help="Default: all but fault runs.")] = None,
    quick: Annotated[bool, Option("--quick", help="Short runs, with rough figures.")] = False,
    platform: Annotated[Chat | None, Option(help="Only this one.")] = None,
    games: Annotated[
        int | None, Option(min=1, help="For faults (1,000), night-faults (50), seats and visits.")
    ] = None,
    server: Annotated[bool, Option(help="For faults: with a Redis server, or none.")] = True,
    row: Annotated[list[str] | None, Option(help="For fairness: only this row, or these.")] = None,
    races: Annotated[int | None, Option(min=1, help="For fairness: 1,000, or 40 if quick.")] = None,
    players: Annotated[
        int | None,
        Option(min=4, max=4000, help="For page-load (2,000 and 3,000) and fairness (4 and 13)."),
    ] = None,
    seed: Annotated[int, Option(help="Of the robots and the faults; deals stay secret.")] = 0,
    profile: Annotated[bool, Option("--profile", help="Profile cpu or page-cpu instead.")] = False,
    out: Annotated[Path, Option(help="For plots, JSON and logs.")] = Path("bench/out"),
) -> None:
    """Measure the real bot and a real Redis through the loopback platforms.

    A missed target is reported. A broken invariant in a fault run also fails the command.
    """
    if find_server() is None:
        raise SystemExit("The benchmark needs redis-server or valkey-server on PATH.")
    usual = ["cpu"] if profile else [name for name in MEASURES if name not in _FAULT_RUNS]
    names = [str(measure) for measure in measures or usual]
    modules = {name: importlib.import_module(f"bench.{MEASURES[name]}") for name in names}
    rows = [each for name in modules if "fairness" in name for each in modules[name].ROWS]
    if not set(row or ()) <= set(rows):
        raise typer.BadParameter(f"choose from {', '.join(rows)}", param_hint="--row")
    if profile and not all(hasattr(module, "profile") for module in modules.values()):
        raise typer.BadParameter("only cpu and page-cpu have one", param_hint="--profile")
    os.environ.pop("SPECS_DIR", None)  # checking each request would slow the platforms
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # leave no child
    # A full collection stops the robots and the platforms for long enough to show in any p99.
    gc.set_threshold(*gc.get_threshold()[:2], 1_000_000)
    run = Run(out, quick, seed)
    options = {
        "run": run,
        "platforms": [platform.value] if platform else PLATFORMS,
        "games": games,
        "server": server,
        "rows": row,
        "count": races,
        "players": players,
    }
    broken = False
    for name, module in modules.items():
        if profile:
            _call(module.profile, options)
        else:
            run.publish(name, findings := _call(module.measure, options))
            broken |= name in _FAULT_RUNS and not findings.met
    run.console.print(f"Plots, figures and logs are in {out}", markup=False)
    raise typer.Exit(int(broken))


def _call(function: Callable[..., Coroutine[None, None, Any]], options: Mapping[str, Any]) -> Any:
    """With those of its parameters that were given, on the loop that costs the robots least."""
    wanted = inspect.signature(function).parameters
    given = {name: options[name] for name in wanted if options.get(name) is not None}
    gc.collect()
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(function(**given))


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    app()
