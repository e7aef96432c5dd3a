"""The command line."""

import asyncio
import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bench import cpu
from bench.report import Run
from bench.rig import PLATFORMS


class Measure(StrEnum):
    CPU = "cpu"


class Chat(StrEnum):
    TELEGRAM = "telegram"
    DISCORD = "discord"


def main(
    measures: Annotated[list[Measure] | None, typer.Argument()] = None,
    quick: bool = False,
    platform: Chat | None = None,
    profile: bool = False,
    out: Path = Path("bench/out"),
) -> None:
    os.environ.pop("SPECS_DIR", None)
    run = Run(out, quick)
    platforms = [platform.value] if platform else list(PLATFORMS)
    if profile:
        for name in platforms:
            asyncio.run(cpu.profile(run, name))
        return
    run.publish("cpu", asyncio.run(cpu.measure(run, platforms)))


typer.run(main)
