"""The store with no server: start-up on many tables, moving them there, and a busy page."""

import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from bench.cost import idle, page_load
from bench.report import Findings, Run, Target
from bench.rigs.rig import Rig, Stuck, cpu_seconds, rigged, until

START_UP = Target(most=3)

_TABLES, _PLAYERS = 10_000, 200
_STARTS = 3


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    findings = await page_load.measure(run, _PLAYERS, server=False)
    findings.title = "With no Redis server"
    log, label = run.log("no-server"), f"{_TABLES:,} tables"
    async with rigged(platforms, log, redis_options=("--appendonly", "no")) as rig:
        await idle.store_tables(run, rig, _TABLES)
        with tempfile.TemporaryDirectory() as folder:
            backup = str(Path(folder, "backup"))
            findings.add(f"{label}: backup from Redis", await _time(rig, "backup", backup), "s")
            rig.data_folder = Path(folder, "data")
            findings.add(f"{label}: restore", await _time(rig, "restore", backup), "s")
            if f"tables: {_TABLES:,}" not in log.read_text():
                raise Stuck(f"The tables were not restored: see {log}")
            size = sum(file.stat().st_size for file in rig.data_folder.iterdir())
            findings.add(f"{label}: the data folder", size / 1e6, "MB")
            starts, cpu = [], []
            for _ in range(_STARTS):
                began = time.monotonic()
                bot = await rig.start()
                starts.append(time.monotonic() - began)
                cpu.append(cpu_seconds(bot.pid))
                bot.kill()
                bot.wait()
    findings.add(f"{label}: start-up, slowest of {_STARTS}", max(starts), "s", START_UP)
    findings.add(f"{label}: CPU of a start-up", max(cpu), "s")
    return findings


async def _time(rig: Rig, *arguments: str) -> float:
    began, process = time.monotonic(), rig.launch(("-m", "bot", *arguments))
    await until(f"tappo {arguments[0]}", lambda: process.poll() is not None)
    if process.returncode:
        raise Stuck(f"tappo {arguments[0]} failed")
    return time.monotonic() - began
