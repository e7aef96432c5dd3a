"""Words and durations as people type them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from itertools import pairwise

QUOTED_LENGTH = 30

DOUBLE_QUOTES = '"“”„‟«»″\uff02「」『』'
SINGLE_QUOTES = "'`\u2018\u2019\u201a\u201b\u2039\u203a\u2032\u00b4\u02bc"

UNIT_SECONDS = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}  # those that are written
TYPED_UNITS = {"w": 7 * 86_400, **UNIT_SECONDS}

_STORED_UNITS = {unit: unit for unit in UNIT_SECONDS}
_AMOUNT = re.compile(r"([0-9]+(?:\.[0-9]+)?) ?([^0-9 ]*) ?")


def fold(text: str) -> str:
    """Lower case and single spaces, without accents or invisible characters."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return " ".join(
        "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).split()
    )


def quoted(word: str) -> str:
    return word[:QUOTED_LENGTH]


def near_miss(word: str, known: Collection[str]) -> str:
    """The known word that this one is a slip of the finger away from. Empty if there is none."""
    word = quoted(word)
    swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
    found = [each for each in swaps if each in known] or get_close_matches(word, known, 1, 0.8)
    return found[0] if found else ""


def parse_seconds(text: str, units: Mapping[str, str] = _STORED_UNITS) -> int | None:
    """`45s`, `1 h 30 m`, or a plain number of seconds. `units` gives each spelling's letter."""
    if re.fullmatch(r"[0-9]+", text):
        return int(text)
    if not text or _AMOUNT.sub("", text):
        return None
    smaller = dict(pairwise(UNIT_SECONDS.values()))
    seconds, length = 0.0, 0  # the length of the last unit
    for number, unit in _AMOUNT.findall(text):
        if unit in units:
            length = TYPED_UNITS[units[unit]]
            seconds += float(number) * length
        elif not unit and length and float(number) < 1:  # an hour and a half
            seconds, length = seconds + float(number) * length, 0
        elif not unit and length in smaller and float(number) * smaller[length] < length:  # 1h30
            seconds, length = seconds + float(number) * smaller[length], 0
        else:
            return None
    return round(seconds)


def write_seconds(seconds: int) -> str:
    unit = next(unit for unit, length in UNIT_SECONDS.items() if seconds % length == 0)
    return f"{seconds // UNIT_SECONDS[unit]}{unit}"
