"""How long the bot keeps the event loop to itself, while other tables' slaps wait for stamps.

It takes the CPU time of each turn of each task, while tables play briskly and someone opens the
menus and each game's fullest lobby in each language.
"""

import asyncio
import signal
from collections.abc import Sequence

import msgspec

from bench.report import Findings, Run, Target, percentile
from bench.rigs.rig import Rig, meanwhile, rigged, until
from bench.robots.party import Club, gather
from bench.robots.player import BRISK
from bot.text.words import LANGUAGES
from core.games import GAMES

TARGET = Target(most=5)  # ms

_TABLES = 6
_COMMANDS = ("/help", "/rules", "/settings", "/stats", "/games", "/new merde pol", "/stop")


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    findings = Findings("CPU in one turn of the event loop")
    for name in platforms:
        by_task = await _turns(run, name)
        turns = [ms for each in by_task.values() for ms in each]
        findings.add(f"{name}: turns", len(turns))
        findings.add(f"{name}: p99.9", percentile(turns, 99.9), "ms")
        findings.add(f"{name}: the longest", max(turns), "ms", TARGET)
        findings.notes += [
            f"{name}: {task} took {sorted(round(ms, 1) for ms in each if not TARGET.met_by(ms))}"
            for task, each in by_task.items()
            if not TARGET.met_by(max(each))
        ]
    return findings


async def _turns(run: Run, platform: str) -> dict[str, list[float]]:
    """From the first command after start-up, so that whatever loads late is counted."""
    path = (run.folder / f"turns-{platform}.json").absolute()
    async with rigged([platform], run.log(f"stalls-{platform}")) as rig:
        bot = await rig.start(("-m", "bench.launchers.timed", str(path)))
        await until("the commands", lambda: rig.platforms[platform].menu)
        bot.send_signal(signal.SIGUSR1)
        club = Club(rig, platform, _TABLES, BRISK, run.seed)
        async with meanwhile([club.run(), _browse(rig, platform)]):
            await run.watch(f"Games and lobbies on {platform}", 15 if run.quick else 60)
        await rig.stop(bot)
    return msgspec.json.decode(path.read_bytes(), type=dict[str, list[float]])


async def _browse(rig: Rig, platform: str) -> None:
    """Open each game's fullest lobby in each language, with its switches, and the menus."""
    fake = rig.platforms[platform]
    for language in LANGUAGES:
        for game, preset in GAMES.items():
            (host, *_), group = gather(rig, [platform], 1)
            assert group
            bots = preset.max_players - 1
            fake.command(host.user, group, f"/new {game} lang={language} bots={bots}")
            for symbol in ("⚙️", "▶️"):
                await asyncio.sleep(0.2)
                for message in group.messages:
                    if button := message.button(symbol):
                        fake.press(host.user, message, button)
            for line in _COMMANDS:
                await asyncio.sleep(0.2)
                fake.command(host.user, group, line)
