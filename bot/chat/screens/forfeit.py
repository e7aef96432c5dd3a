"""What the loser of a game must do: the host's own forfeit, or one that is drawn."""

import zlib

from adapters.screen import Line
from bot.model.table import Table
from bot.text.names import safe_name
from bot.text.words import Words, words_in
from core.options import Setup
from core.options.catalogue import ON
from core.options.forfeit import FORFEIT_LENGTH

FORFEIT = "📜"


def forfeit_lines(words: Words, setup: Setup) -> list[Line]:
    """What is at stake, told before the game."""
    if not setup.get("forfeit"):
        return []
    own = _own(setup)
    return [(f"{FORFEIT} ", words("forfeit-own", forfeit=own) if own else words("forfeit-drawn"))]


def forfeit_of(table: Table) -> str:
    """Empty at a table with none. Drawn by its id, so that every reader gets the same."""
    if not table.setup.get("forfeit"):
        return ""
    forfeits = words_in(table.language).items("forfeits")
    return _own(table.setup) or forfeits[zlib.crc32(table.id.encode()) % len(forfeits)]


def _own(setup: Setup) -> str:
    text = setup.get("forfeit") or ON
    return "" if text == ON else safe_name(text, otherwise="", length=FORFEIT_LENGTH)
