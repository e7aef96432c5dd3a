"""What may happen to the store: a failover, a second bot, and a rollback over later formats."""

import asyncio
import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from bench.report import Findings, Run, Target
from bench.rigs.rig import Rig, meanwhile, rigged, until
from bench.robots.party import Party, gather
from bench.robots.player import BRISK, Habits, Player
from bot.store.formats import FORMAT
from bot.store.tables import table_key

YES = Target(least=1)

_TABLES = 3  # on each platform
_NAME_LAG = 2  # seconds for which the address still leads to the old primary
_OTHER_BOT = {"telegram": "7000002:another-bot", "discord": "Mg.another.bot"}
_PASSING = Habits(BRISK.think, retry=1, collects=False)


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    findings, luck = Findings("The store"), random.Random(run.seed)
    log = run.log("store")
    async with rigged(platforms, log, limits=True, latency=luck) as rig:
        await rig.start()
        parties = [
            Party(rig, gather(rig, [name], 4), _PASSING, luck, "clock=1h")
            for name in platforms
            for _ in range(_TABLES)
        ]
        async with meanwhile(party.play() for party in parties):
            await _all_move(parties)
            waits = [await _fail_over(rig, parties) for _ in range(1 if run.quick else 5)]
            findings.add("failover: until every table moves on", max(waits), "s", Target(most=10))
            findings.add("second bot: refused, with the reason", await _second(rig, log), "", YES)
            findings.add("second bot: until every table moves on", await _all_move(parties), "s")
        await _roll_back(rig, platforms[0], luck, findings)
    findings.notes.append(f"The address follows each of {len(waits)} failovers {_NAME_LAG} s late.")
    return findings


async def _all_move(parties: Sequence[Party]) -> float:
    """How long until each player holds the cards of a pass that has yet to be made."""
    began, turns = time.monotonic(), {p: max(x.turn for x in p.players) for p in parties}

    def moved() -> bool:
        return all(player.turn > turns[party] for party in parties for player in party.players)

    await until("every table to move", moved)
    return time.monotonic() - began


async def _fail_over(rig: Rig, parties: Sequence[Party]) -> float:
    new = await asyncio.to_thread(rig.redis.fail_over, moved=False)
    began = time.monotonic()
    await asyncio.sleep(_NAME_LAG)
    await asyncio.to_thread(rig.redis.swap_with, new)
    await _all_move(parties)
    return time.monotonic() - began


async def _second(rig: Rig, log: Path) -> int:
    rig.env = {f"{name.upper()}_TOKEN": _OTHER_BOT[name] for name in rig.platforms}
    process, rig.env = rig.launch(), {}
    await until("the second bot to stop", lambda: process.poll() is not None)
    return int(process.returncode == 1 and "two bots cannot share it" in log.read_text())


async def _roll_back(rig: Rig, platform: str, luck: random.Random, findings: Findings) -> None:
    """Only the version's byte is changed, so that this release can stand for the later one too."""
    party = Party(rig, gather(rig, [platform], 3), Habits(think=None), luck, "async")
    await party.start()
    stays, leaves, _ = party.players
    key = table_key(party.table)

    async def restart_with(version: int) -> None:
        await rig.stop(next(process for process in rig.processes if process.poll() is None))
        with rig.redis.client() as client:
            client.setrange(key, 1, bytes([version]))
        await rig.start()

    async def ask(player: Player, line: str) -> str:
        person = player.person
        receipt = person.platform.command(person.user, person.dm, line)
        await until(f"the reply to {line}", lambda: receipt.text)
        return receipt.text

    await restart_with(FORMAT + 1)
    counted = "can't be read" in await ask(stays, "/games")
    pending = "still at one table" in await ask(leaves, "/forgetme")
    await restart_with(FORMAT)
    kept = "Merda" in await ask(stays, "/games")
    with rig.redis.client() as client:
        erased = leaves.name.encode() not in cast(bytes, client.get(key))
    findings.add("rollback: /games keeps the table", int(counted and kept), "", YES)
    findings.add("rollback: /forgetme says what is pending", int(pending), "", YES)
    findings.add("rollback: the name goes once it can be read", int(erased), "", YES)
