"""A head start as people type it: `Bob 0.3`, `0,3 s Bob`, `Bob 300ms`, `Bob none`."""

import re
from fractions import Fraction

from bot.clock import SECOND
from bot.errors import UserError
from bot.model.table import HEAD_STARTS
from bot.text.formatting import seconds
from bot.text.game_options import vocabulary
from bot.text.names import safe_name
from bot.text.words import Words
from core.options import fold
from core.options.reading import MAX_LENGTH
from core.options.spelling import DOUBLE_QUOTES

_TIME = re.compile(r"([-+]?[0-9]*[.,]?[0-9]+) ?([a-z]*)")
_MILLISECONDS = re.compile(r"ms|msecs?|mill?is[a-z]*")
_AROUND = f" ,:=!{DOUBLE_QUOTES}"


def read_head_start(text: str, words: Words) -> tuple[str, int | None]:
    """The name and the ms, of which either may be missing."""
    if len(text) > MAX_LENGTH:
        raise UserError("problem-too_long", high=MAX_LENGTH)
    parts = re.sub("[=:]", " ", text).split()
    last_or_first = ((parts[:-2], parts[-2:]), (parts[:-1], parts[-1:]))
    for name, time in (*last_or_first, (parts[2:], parts[:2]), (parts[1:], parts[:1])):
        typed = " ".join(time).strip(_AROUND).rstrip(".")
        if (ms := _milliseconds(fold(typed), words)) is None:
            continue
        if ms not in (0, *HEAD_STARTS):
            low, high = seconds(words, HEAD_STARTS[0]), seconds(words, HEAD_STARTS[-1])
            raise UserError("head-start-bad-time", typed=safe_name(typed), low=low, high=high)
        return " ".join(name).strip(_AROUND), int(ms)
    return text, None


def _milliseconds(text: str, words: Words) -> Fraction | None:
    known = vocabulary(words.language)
    if text in (*known.no_spellings, fold(words("head-start-none"))):
        return Fraction(0)
    if not (found := _TIME.fullmatch(text)):
        return None
    number, unit = Fraction(found[1].replace(",", ".")), found[2]
    if _MILLISECONDS.fullmatch(unit) or (not unit and number >= HEAD_STARTS[0]):
        return number
    length = vocabulary().seconds(f"1{unit}")
    return None if length is None else number * length * SECOND
