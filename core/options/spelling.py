"""Words and durations as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher

QUOTED_LENGTH = 30

UNIT_SECONDS = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}

_STORED_UNITS = {unit: unit for unit in UNIT_SECONDS}
_AMOUNT = r"([0-9]+(?:\.[0-9]+)?)([^0-9]+)"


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


def parse_seconds(text: str, units: Mapping[str, str] = _STORED_UNITS) -> int | None:
    """`45s`, `1h30m`, or a plain number of seconds. `units` gives each spelling's letter."""
    if re.fullmatch(r"[0-9]+", text):
        return int(text)
    amounts = re.findall(_AMOUNT, text)
    if not amounts or "".join(number + unit for number, unit in amounts if unit in units) != text:
        return None
    return round(sum(float(number) * UNIT_SECONDS[units[unit]] for number, unit in amounts))


def write_seconds(seconds: int) -> str:
    unit = next(unit for unit, length in UNIT_SECONDS.items() if seconds % length == 0)
    return f"{seconds // UNIT_SECONDS[unit]}{unit}"
