"""Reads a night's own options out of what was typed, and leaves the rest for the game."""

import re
from functools import cache

from bot.errors import UserError
from bot.night.record import Schedule
from bot.night.times import is_time, read_time, starts_time
from bot.text.game_options import vocabulary
from bot.text.names import safe_name
from bot.text.words import LANGUAGES, Words, words_in
from bot.text.zones import parse_quiet_hours
from core.options import fold
from core.options.forfeit import ends_in_forfeit
from core.options.reading import MAX_LENGTH

MOST_ROUNDS = 10
OPTIONS = ("rounds", "at", "weekly", "zone")
OPTION_WORDS = (*OPTIONS, "now", "every")

_QUOTES = "\"“”„«»‘’'"
_TOKEN = re.compile(r"""["“”„«][^"“”»]*["“”»]?|(?<!\w)['‘][^'’]*['’]|=|(?:\d,\d|[^\s=,;])+""")
_LONGEST_TIME = 8  # words


def read_schedule(text: str, zone: str | None, now: int, words: Words) -> tuple[Schedule, str]:
    """The schedule, and the text without it. `zone` is the host's, if it is known."""
    if len(text) > MAX_LENGTH:
        raise UserError("problem-too_long", high=MAX_LENGTH)
    typed, rest = cut_options(text)
    if "zone" in typed:
        zone = str(parse_quiet_hours(f"zone={typed['zone']}").get("zone", "")) or zone
    rounds = typed.get("rounds", str(Schedule().rounds))
    if not (rounds.isascii() and rounds.isdigit() and 1 <= int(rounds) <= MOST_ROUNDS):
        raise UserError("night-bad-rounds", typed=safe_name(rounds), most=MOST_ROUNDS)
    weekly = "weekly" in typed and fold(typed["weekly"]) not in vocabulary().no_spellings
    at = None
    if "at" in typed and _names().get(fold(typed["at"])) != "now":
        at = read_time(typed["at"], zone, now, words)
    if weekly and zone is None:
        raise UserError("night-needs-zone")
    return Schedule(int(rounds), at, zone or Schedule().zone, weekly), rest


def cut_options(text: str) -> tuple[dict[str, str], str]:
    """What was typed for each of a night's options, and the rest."""
    tokens = list(_TOKEN.finditer(text))
    words = [token[0] for token in tokens]
    typed, rest, kept_to, n = {}, "", 0, 0
    while n < len(words):
        is_value = n > 0 and words[n - 1] == "="
        if is_value or (found := _option_at(words[n:])) is None:
            n += 1
            continue
        name, value, length = found
        typed[name] = value.strip(f"{_QUOTES} ")
        rest += text[kept_to : tokens[n].start()]
        is_named = words[n + 1 : n + 2] == ["="] or re.match(r"\D+:", words[n])
        if not is_named and ends_in_forfeit(rest, vocabulary()):
            raise UserError("problem-forfeit_unclear")
        n += length
        kept_to = tokens[n - 1].end()
    return typed, (rest + text[kept_to:]).strip()


def _option_at(words: list[str]) -> tuple[str, str, int] | None:
    """The option that these words start with, its value, and how many words they take."""
    first, colon, joined = words[0].partition(":")
    name = _names().get(fold(first))
    if name not in OPTIONS:
        counted = words[0].isdigit() and words[2:3] != ["="]  # `3 rounds`
        if counted and _names().get(fold("".join(words[1:2]))) == "rounds":
            return "rounds", words[0], 2
        if name == "every" and starts_time("".join(words[1:2])):
            return "weekly", "", 1
        if starts_time(words[0]) and (length := _length_of_time(words)):
            return "at", " ".join(words[:length]), length
        return None
    equals = words[1:2] == ["="]
    start = 0 if joined else 1 + equals
    ahead = [joined, *words[1:]] if joined else words[start:]
    length = 1 if ahead and (equals or colon) else 0
    if name == "at":
        length = _length_of_time(ahead) or length
    elif name == "zone" or (name == "rounds" and "".join(ahead[:1]).isdigit()):
        length = len(ahead[:1])
    if not (length or equals or name == "weekly"):
        return None
    return name, " ".join(ahead[:length]), start + length


def _length_of_time(words: list[str]) -> int:
    """Without quotes, a time is as many words as read like one: `at friday 21:00 3 bots`."""
    for length in range(min(len(words), _LONGEST_TIME), 0, -1):
        after = [fold(word) for word in words[length : length + 2]]
        counts_next = words[length - 1].isdigit() and after[1:] != ["="] and _is_counted(after[:1])
        text = " ".join(words[:length])
        if "=" in text or after[:1] == ["="] or (counts_next and length > 1):
            continue
        if is_time(text):
            return length
    return 0


def _is_counted(words: list[str]) -> bool:
    option = vocabulary().option_phrases.find(words)[0] or _names().get("".join(words))
    return option in ("bots", "hands", "rounds")


@cache
def _names() -> dict[str, str]:
    return {
        fold(spelt): name
        for words in map(words_in, LANGUAGES)
        for name in OPTION_WORDS
        for spelt in words.items(f"night-typed-option.{name}")
    }
