"""The README's picture: three moments of one game, as the bot really sent them."""

import asyncio
import base64
import html
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from bot.store.connection import open_memory
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage

STYLE = """
body { margin: 0; padding: 18px; display: flex; gap: 18px; background: #14503a; height: 500px;
       font: 14px/1.35 'Noto Sans', Arial, 'Noto Color Emoji'; color: #1d2327 }
section { width: 340px; display: flex; flex-direction: column; border-radius: 18px;
          background: #e6ebe4; overflow: hidden }
h1 { margin: 0; padding: 12px 16px; font-size: 15px; background: #fff }
main { flex: 1; display: flex; flex-direction: column; justify-content: flex-end; gap: 9px;
       padding: 10px; overflow: hidden }
p { margin: 0; padding: 8px 11px; border-radius: 12px; background: #fff; white-space: pre-wrap }
img { width: 100%; border-radius: 8px }
nav { display: flex; flex-wrap: wrap; gap: 4px; margin-top: 4px }
span { flex: 1 0 40%; padding: 7px 0; border-radius: 8px; text-align: center; font-weight: 600;
       background: #3f6b57; color: #fff }
span.card { flex-basis: 20% }
span.card ~ span:not(.card) { flex-basis: 100% }
"""


def bubble(message):
    text = html.escape(message.text)
    for kind, marked in message.marked_up:
        if kind == "bold" and len(marked) > 3:
            text = text.replace(html.escape(marked), f"<b>{html.escape(marked)}</b>", 1)
    if message.picture:
        text = (
            f'<img src="data:image/png;base64,{base64.b64encode(message.picture).decode()}">{text}'
        )
    buttons = "".join(
        f'<span class="{"" if " " in b.label else "card"}">{html.escape(b.label)}</span>'
        for b in message.buttons
    )
    return f"<div><p>{text}</p><nav>{buttons}</nav></div>"


def phone(title, messages):
    return f"<section><h1>{title}</h1><main>{''.join(map(bubble, messages))}</main></section>"


async def moments():
    async with open_memory() as redis, Stage(redis, "telegram") as stage:
        party = await Party.gather(stage, 4, "TAPPO!").sit("/new tappo")
        ann = party.robots[0]
        phones = [phone("The group opens a table", ann.public)]
        await stage.do(ann.press("▶️"))
        caller, *_ = await party.pass_until_set()
        racers = [robot for robot in party if robot is not caller]
        await stage.do(caller.slap(caller.hand))
        watcher = next(robot for robot in racers if not robot.has_set)
        phones.append(phone(f"{watcher.name}'s DM: someone calls", watcher.private[-2:]))
        for racer, pause in zip(racers, (610, 130, 390), strict=True):
            await stage.wait(pause)
            await stage.do(racer.slap(racer.cry))
        return [*phones, phone("The group sees who was slowest", ann.public[-1:])]


def main(target):
    browser = shutil.which("chromium") or sys.exit("Chromium must be on PATH.")
    with patch("bot.table.seats.fresh_seed", lambda: b"portrait"):
        page = f'<meta charset="utf-8"><style>{STYLE}</style>{"".join(asyncio.run(moments()))}'
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "game.html")
        source.write_text(page, encoding="utf-8")
        flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--no-first-run"]
        flags += ["--disable-component-update", "--disable-sync", f"--user-data-dir={folder}"]
        flags += ["--window-size=1092,536", "--force-device-scale-factor=1.5", "--hide-scrollbars"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        command = [browser, *flags, f"--screenshot={Path(target).resolve()}", source.as_uri()]
        subprocess.run(command, check=True, capture_output=True)


if __name__ == "__main__":
    main(sys.argv[1])
