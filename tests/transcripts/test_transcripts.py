"""Two hands of each game, as the group and one player see them on Telegram.

After a change to the screens, `REWRITE_TRANSCRIPTS=1 pytest tests/transcripts` writes them anew.
"""

import os
from pathlib import Path

import pytest

from bot.text.games import game_id
from core.games import GAMES
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage
from tests.scenarios.test_whole_games import CALLS


class Transcript:
    def __init__(self, reader):
        self.reader = reader
        self.entries = []
        self._shown = {}

    def note(self, action):
        self.entries.append(f"> {action}")

    def catch_up(self):
        """Write down each new message whole, and the lines that changed in each edited one."""
        for chat, messages in (("Group", self.reader.public), ("Ann's DM", self.reader.private)):
            for message in messages:
                lines = message.text.split("\n")
                if message.picture:
                    lines.insert(0, "(picture)")
                if message.buttons:
                    lines.append(" ".join(f"[{button.label}]" for button in message.buttons))
                before = self._shown.get(message)
                self._shown[message] = lines
                if changed := [line for line in lines if before is None or line not in before]:
                    title = chat if before is None else f"{chat}, edited"
                    body = (f"    {line}".rstrip() for line in changed)
                    self.entries.append("\n".join((title, *body)))

    def __str__(self):
        # The tag that ends a table's name comes from the platform's id for the /new.
        tag = self.reader.public[0].text.split("\n")[0][-3:]
        return "\n\n".join(self.entries).replace(f"Friends · {tag}", "Friends · ABC") + "\n"


async def played(stage, game):
    party = Party.gather(stage, 4, CALLS[game])
    ann, bob, cid, _ = party
    transcript = Transcript(ann)

    async def step(action, done):
        transcript.note(action)
        await done
        transcript.catch_up()

    line = f"/new {game} hands=2"
    await step(f"Ann types {line}, and the others press 🪑.", party.sit(line))
    await step("Ann presses ▶️.", stage.do(ann.press("▶️")))
    await stage.wait(2000)
    await step("Bob presses 🎭.", stage.do(bob.press("🎭")))
    await stage.wait(500)
    await step("Cid reacts to it.", stage.do(cid.react(cid.public[-1])))
    transcript.note("Everyone passes, calls with a set, and slaps in seat order.")
    for _ in range(200):
        if not await party.turn():
            await stage.wait(500)
        transcript.catch_up()
        if ann.standings:
            break
    return str(transcript)


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_reads_as_its_transcript(redis, monkeypatch, game):
    monkeypatch.setattr("bot.table.seats.fresh_seed", game.encode)
    async with Stage(redis, "telegram") as stage:
        text = await played(stage, game)
    path = Path(__file__).with_name(f"{game_id(game)}.txt")
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text(text, encoding="utf-8")
    assert "🏁" in text
    assert text == path.read_text(encoding="utf-8")
