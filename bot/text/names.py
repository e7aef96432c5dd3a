"""Makes what people call themselves and their groups safe to put in a line of ours."""

import re
import unicodedata

from bot.text.symbols import FINISH, LOSER

NAME_LENGTH = 20
_JOINER = "\u200d"  # the one invisible character that emoji and some scripts need
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"  # letters, officially, that show nothing
# Chat apps make mentions, commands, tags and links out of these even in plain text.
_LOOKALIKES = str.maketrans({"@": "＠", "/": "∕", "#": "＃", "$": "＄", LOSER: " ", FINISH: " "})
_DOMAIN_DOT = re.compile(r"\.(?=\S)")


def safe_name(name: str, otherwise: str = "?") -> str:
    letters = (
        " " if c.isspace() else c
        for c in unicodedata.normalize("NFC", name[:200])
        if c.isspace() or c == _JOINER or _visible(c)
    )
    text = " ".join("".join(letters).translate(_LOOKALIKES).split()).strip(_JOINER + " ")
    text = _DOMAIN_DOT.sub("․", text)
    if len(text) > NAME_LENGTH:
        text = text[: NAME_LENGTH - 1].rstrip() + "…"
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\u2068{text}\u2069"  # or it would turn the rest of the line around
    return text or otherwise


def _visible(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") and character not in _BLANKS
