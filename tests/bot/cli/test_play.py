import asyncio
import contextlib
import os
import re

import pytest

from core.games import GAMES
from tests.bot.cli.process import finish, running, tappo
from tests.scenarios.stage import eventually

ESCAPE = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")


@pytest.mark.parametrize("game", GAMES)
def test_piped_it_prints_a_whole_game(tappo_here, game):
    done = tappo_here(f"play {game} hands=2")
    assert (done.code, done.err) == (0, "")
    assert re.findall(r"End of hand (\d)", done.out) == ["1", "2"]
    assert done.out.count("🏁") == 1
    assert "\x1b" not in done.out


def test_house_rules_play_in_the_terminal(tappo_here):
    done = tappo_here("play merda async turns pool=15 hands=3")
    assert (done.code, done.err) == (0, "")
    assert "🏁" in done.out


async def test_it_speaks_the_systems_language():
    done = await tappo("play hands=1 bluff=off", LANG="es_ES.UTF-8")
    assert "¡BURRO!" in done.out
    assert "Fin de la mano 1" in done.out


async def test_with_no_command_and_no_token_it_says_how_to_get_one_and_plays():
    done = await tappo()
    assert done.code == 0
    assert done.out.index("BotFather") < done.out.index("🏁")


class Terminal:
    def __init__(self, descriptor):
        self.descriptor = descriptor
        self.output = b""

    def read(self):
        with contextlib.suppress(OSError):
            self.output += os.read(self.descriptor, 65536)

    async def type(self, keys, then):
        """Press these keys, and wait for the pattern `then` to be drawn."""
        start = len(self.output)
        os.write(self.descriptor, keys.encode())
        return await eventually(
            lambda: re.search(then, ESCAPE.sub("", self.output[start:].decode(errors="ignore")))
        )


@contextlib.asynccontextmanager
async def playing(line):
    """A game in a terminal of its own, which must be left as it was found."""
    termios = pytest.importorskip("termios")
    ours, theirs = os.openpty()
    modes, terminal = termios.tcgetattr(theirs), Terminal(ours)
    asyncio.get_running_loop().add_reader(ours, terminal.read)
    size = {"TERM": "xterm-256color", "COLUMNS": "100", "LINES": "60"}
    try:
        async with running("play", *line.split(), terminal=theirs, **size) as process:
            yield terminal
            await terminal.type("q", "")
            assert (await finish(process)).code == 0
        assert termios.tcgetattr(theirs) == modes
    finally:
        asyncio.get_running_loop().remove_reader(ours)
        os.close(ours)
        os.close(theirs)


async def test_in_a_terminal_single_keys_pass_bluff_slap_and_quit():
    # A set in ship takes many passes, so no call cuts in.
    async with playing("ship bots=6") as terminal:
        await terminal.type("", r"1-7 pass a card · space \(␣\) slap · b bluff")
        await terminal.type("2", r"You pass \w+[♥♦♣♠]")
        await terminal.type("b", "You bluffed|Too soon")
        # Whenever it lands, a slap with no set is forgiven or loses the hand.
        await terminal.type(" ", "Too early|💥")
        await terminal.type("/stop\n", "🏁")
    assert re.search(r"38;5;[\d;]+m\w+[♥♦♣♠]", terminal.output.decode()), "cards have colour"


async def test_a_terminal_offers_only_what_works_for_one_person():
    async with playing("ship bots=6 bluff=off") as terminal:
        await terminal.type("", r"1-7 pass a card · space \(␣\) slap · /help")
        for command in ("help", "notify", "settings", "join", "language"):
            await terminal.type(f"/{command}\n", "Here you play alone")
        await terminal.type("/new\n", "A game is on")
        await terminal.type("/stop\n", r"\[⏎\] 🔁")
        await terminal.type("\n", r"(?s)No bluffs at this table.*\[7\] ")
        await terminal.type("/stop\n", r"\[⏎\] 🔁")
        await terminal.type("/new nave 6 bot senza\n", "“senza”")
        await terminal.type("/new nave 6 bot bluff=no lang=it\n", "1-7 passa una carta")
    shown = ESCAPE.sub("", terminal.output.decode())
    assert not re.search("b bluff|DM|🔗|🔒|🪑|/kick|/privacy", shown)
