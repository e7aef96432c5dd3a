"""Makes what people call themselves and their groups safe to put in a line of ours."""

import re
import unicodedata
from itertools import dropwhile

from bot.text.symbols import FINISH, LOSER

NAME_LENGTH = 20
_JOINER = "\u200d"  # the one invisible character that emoji and some scripts need
# Unicode's default ignorables that are not format characters, and signs that are drawn as a blank.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U00013441"
    "\U00013442\U00016fe4\U0001d159\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]"
)
# A variation selector or the joiner acts on the character before it, so a run of them is padding.
_SELECTORS = "\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
_PADDING = re.compile(f"(?<=[{_SELECTORS}{_JOINER}])[{_SELECTORS}]|(?<={_JOINER}){_JOINER}")
# Chat apps make mentions, commands, tags and links out of these even in plain text.
_LOOKALIKES = str.maketrans({"@": "＠", "/": "∕", "#": "＃", "$": "＄", LOSER: " ", FINISH: " "})
_DOMAIN_DOT = re.compile(r"\.(?=\S)")


def safe_name(name: str, otherwise: str = "?", length: int = NAME_LENGTH) -> str:
    letters = (
        c
        for c in unicodedata.normalize("NFC", name[:200])
        if c.isspace() or c == _JOINER or _visible(c)
    )
    words = _PADDING.sub("", "".join(letters)).translate(_LOOKALIKES).split()
    text = " ".join(filter(None, ("".join(dropwhile(_needs_a_letter, word)) for word in words)))
    text = _DOMAIN_DOT.sub("․", text.rstrip(_JOINER))
    if len(text) > length:
        text = text[: length - 1].rstrip() + "…"
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\u2068{text}\u2069"  # or it would turn the rest of the line around
    return text or otherwise


def _visible(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") and not _BLANKS.match(
        character
    )


def _needs_a_letter(character: str) -> bool:
    """With nothing before it, such a character shows nothing or lands on our own text."""
    return character == _JOINER or unicodedata.category(character) in ("Mn", "Me")
