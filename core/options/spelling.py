"""Words and durations as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

QUOTED_LENGTH = 30

_UNITS = {"d": 86_400, "g": 86_400, "j": 86_400, "h": 3_600, "o": 3_600, "m": 60, "s": 1}
UNIT_WORD = (
    r"(?:d|days?|dias?|g|giorn[oi]|j|jours?|h|hrs?|hours?|heures?|horas?|or[ae]"
    r"|m|mins?|minut(?:es?|os?|i)|s|secs?|second(?:es?|[soi])?|segundos?)"
)
_AMOUNT = rf"([0-9]+(?:\.[0-9]+)?)({UNIT_WORD})(?![a-z])"


def fold(text: str) -> str:
    """Lower case and single spaces, without accents or invisible characters."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return " ".join(
        "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).split()
    )


def quoted(word: str) -> str:
    return word[:QUOTED_LENGTH]


def likeness(word: str, known: str) -> float:
    return SequenceMatcher(None, quoted(word), known).ratio()


def nearest(word: str, known: Iterable[str]) -> str:
    return max(known, key=lambda each: likeness(word, each))


def read_seconds(text: str) -> int | None:
    """`45s`, `10min`, `1h30m`, or a plain number of seconds."""
    if re.fullmatch(r"[0-9]+", text):
        return int(text)
    if not re.fullmatch(f"(?:{_AMOUNT})+", text):
        return None
    return round(sum(float(number) * _UNITS[unit[0]] for number, unit in re.findall(_AMOUNT, text)))


def write_seconds(seconds: int) -> str:
    unit = next(unit for unit in "dhms" if seconds % _UNITS[unit] == 0)
    return f"{seconds // _UNITS[unit]}{unit}"
