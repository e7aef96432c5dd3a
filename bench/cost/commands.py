"""Redis commands while no table is live, with those inside scripts, as some hosts charge for each.

Each row has a bot and a Redis of its own, which holds a lobby and a game over days.
"""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from bench.report import Findings, Run, Target
from bench.rigs.rig import PLATFORMS, Rig, rigged, until
from bench.robots.party import Party, gather
from bench.robots.player import Habits

FEW = Target(most=2)

_SETTLING_SECONDS = 40  # a deal's messages keep a table urgent for a while
_MONTH = 30 * 86_400
_WEB = {"WEB_URL": "https://tappo.example"}


class Row(NamedTuple):
    platforms: Sequence[str]
    processes: Sequence[dict[str, str]] = ({},)  # the settings of each
    webhook: bool = False


ROWS = {
    "Telegram, polling": Row(["telegram"]),
    "Telegram, webhook": Row(["telegram"], webhook=True),
    "Discord": Row(["discord"]),
    "both, with WEB_URL": Row(PLATFORMS, [_WEB]),
    "the same, two processes with a shard each": Row(
        PLATFORMS, [_WEB | {"DISCORD_SHARD_COUNT": "2", "DISCORD_SHARD_IDS": n} for n in "01"]
    ),
}


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    rows = {name: row for name, row in ROWS.items() if set(row.platforms) <= set(platforms)}
    seconds = 30 if run.quick else 120
    counting = [_count(run, number, row, seconds) for number, row in enumerate(rows.values())]
    *counts, _ = await asyncio.gather(
        *counting, run.watch("Counting commands", _SETTLING_SECONDS + seconds)
    )
    findings = Findings("Redis commands a process, with no live table")
    for name, rates in zip(rows, counts, strict=True):
        assert rates is not None
        findings.add(name, total := sum(rates.values()), "a second", FEW)
        findings.add(f"{name}: in 30 days", total * _MONTH / 1e6, "million")
        shares = ", ".join(f"{command} {rate:.2f}" for command, rate in rates.items())
        findings.notes.append(f"{name}: {shares}")
    return findings


async def _count(run: Run, number: int, row: Row, seconds: int) -> dict[str, float]:
    async with rigged(row.platforms, run.log(f"commands-{number}"), webhook=row.webhook) as rig:
        for rig.env in row.processes:
            rig.launch()
        wanted = {"telegram": 1, "discord": len(row.processes)}
        fakes = rig.platforms.values()
        await until("the bot", lambda: all(f.listeners >= wanted[f.name] for f in fakes))
        await _open_tables(rig, row.platforms[0])
        await asyncio.sleep(_SETTLING_SECONDS)
        before, began = _calls_so_far(rig), time.monotonic()
        await asyncio.sleep(seconds)
        calls = _calls_so_far(rig) - before
        share = (time.monotonic() - began) * len(row.processes)
        return {command: count / share for command, count in calls.most_common()}


async def _open_tables(rig: Rig, platform: str) -> None:
    days, lobby = (
        Party(rig, gather(rig, [platform], 3), Habits(think=None), random.Random(0), "async")
        for _ in range(2)
    )
    await days.start()
    lobby.command(lobby.players[0], "/new")
    await until("a lobby", lambda: lobby.table)


def _calls_so_far(rig: Rig) -> Counter[str]:
    """Without those of our own connection."""
    with rig.redis.client() as client:
        redis: Any = client
        stats = {name.removeprefix("cmdstat_"): s for name, s in redis.info("commandstats").items()}
    return Counter(
        {name: s["calls"] for name, s in stats.items() if name not in ("info", "client|setinfo")}
    )
