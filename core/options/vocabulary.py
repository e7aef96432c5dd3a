"""The words that may be typed for a setup. The core's own are only those that are stored."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from core.games import GAMES
from core.options.catalogue import OFF, ON, OPTIONS, PAGE_ONLY, WEB
from core.options.spelling import DOUBLE_QUOTES, SINGLE_QUOTES, TYPED_UNITS, fold, parse_seconds

_Meaning = TypeVar("_Meaning")

# Nobody needs to name these options: `porco siciliano`, `merda facile`.
_KNOWN_BY_VALUE = ("pace", "deck", "level", "lang")
_EMOJI = ("So", "Cn")  # the newest, such as the donkey, are unassigned to an older Python
_AROUND = "'()[]<>!¡."
# What a phone's keyboard puts for a quote or a hyphen.
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys(SINGLE_QUOTES, "'")
    | dict.fromkeys(DOUBLE_QUOTES, " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
)


class Phrases(Generic[_Meaning]):
    """Meanings by their spellings, each of one word or several."""

    def __init__(self, meanings: Mapping[str, _Meaning]) -> None:
        self.meanings = meanings
        self._longest = 1 + max((spelt.count(" ") for spelt in meanings), default=0)

    def find(self, words: Sequence[str]) -> tuple[_Meaning | None, int]:
        """What the longest phrase that `words` start with means, and how many words it has."""
        for length in range(min(self._longest, len(words)), 0, -1):
            if (spelt := " ".join(words[:length])) in self.meanings:
                return self.meanings[spelt], length
        return None, 0

    def take(self, words: list[str]) -> _Meaning | None:
        meaning, length = self.find(words)
        del words[:length]
        return meaning


@dataclass(frozen=True)
class Vocabulary:
    """Words beside the stored ones, in any case and with any accents."""

    languages: Collection[str] = ()  # what `lang` takes
    games: Mapping[str, str] = field(default_factory=dict)  # "pig": "porco"
    options: Mapping[str, str] = field(default_factory=dict)  # "tempo": "clock"
    units: Mapping[str, str] = field(default_factory=dict)  # "hours": "h"
    kilos: Collection[str] = ()  # may follow a weight, and change nothing
    yes: Collection[str] = ()
    no: Collection[str] = ()
    no_bluff: Collection[str] = ()  # stray words for which `bluff=off` is suggested
    values: Mapping[str, Collection[str]] = field(default_factory=dict)  # "easy": ["facile"]
    amounts: Mapping[str, str] = field(default_factory=dict)  # in a duration; "an": "1", "and": ""
    short_game: Collection[str] = ()
    full_game: Collection[str] = ()

    def split(self, text: str) -> list[str]:
        """The folded words of `text`, without the marks around them. `=` is a word of its own."""
        text = _plain(text)
        if any(map(str.isalnum, text)):  # emoji beside words are decoration, as on a button
            text = "".join(" " if unicodedata.category(c) in _EMOJI else c for c in text)
        text = re.sub(r"(?<=[0-9])(?:[,.'](?=[0-9]{3}\b)| (?=000\b))", "", text)  # 1,000
        text = self._decimal_comma.sub(".", text)
        text = re.sub(r"=|:(?![0-9])|(?<![0-9]):", " = ", text)
        words = (re.sub(r"^-+(?![0-9])", "", w.strip(_AROUND)) for w in re.split("[,; ]", text))
        return [word for word in words if word]

    def starts_a_choice(self, text: str) -> bool:
        """Whether `text` is empty or opens with a game or an option."""
        words = self.split(text)
        named = words[1:] if words and words[0].isdigit() else words  # 3 bots
        return (
            not words
            or words[1:2] == ["="]
            or any(known.find(words)[1] for known in (self.game_phrases, self.lone_values))
            or bool(self.option_phrases.find(named)[1])
        )

    def seconds(self, text: str) -> int | None:
        """The length of a folded duration, which may be partly in words."""
        text = self._amount.sub(lambda spelt: f" {self._amounts[spelt[1]]} ", text)
        return parse_seconds(" ".join(text.split()), self.unit_spellings)

    def game_spellings(self) -> dict[str, str]:
        own = {spelt: game for game, preset in GAMES.items() for spelt in (game, *preset.aliases)}
        return self._folded_games | _folded(own)

    @property
    def game_phrases(self) -> Phrases[str]:
        return Phrases(self.game_spellings())

    @cached_property
    def option_phrases(self) -> Phrases[str]:
        given = _folded(self.options)
        names = {
            spelt: name
            for name, option in OPTIONS.items()
            for spelt in (name, *option.aliases, *(x for x in given if given[x] == name))
        }
        return Phrases(names | {name: name for name in OPTIONS})

    def stored_values(self, name: str) -> tuple[str, ...]:
        return tuple(sorted(self.languages)) if name == "lang" else OPTIONS[name].words

    @cached_property
    def value_phrases(self) -> dict[str, Phrases[str]]:
        """By option."""
        return {
            name: Phrases(
                {
                    spelt: value
                    for value in (*self.stored_values(name), *OPTIONS[name].unlisted)
                    for spelt in (*self._spellings_of(value), value, value.replace("-", " "))
                }
            )
            for name in OPTIONS
        }

    @cached_property
    def lone_values(self) -> Phrases[list[tuple[str, str]]]:
        """Each option and value that a phrase may stand for when no option is named."""
        found: dict[str, list[tuple[str, str]]] = {}
        for name in _KNOWN_BY_VALUE:
            for spelt, value in self.value_phrases[name].meanings.items():
                if spelt not in self.languages:  # `en`, `es` and `it` are ordinary words
                    found.setdefault(spelt, []).append((name, value))
        for phrases, value in ((self.short_game, ON), (self.full_game, OFF)):
            found |= {_plain(spelt): [("hands", value)] for spelt in phrases}
        return Phrases(found)

    @cached_property
    def unit_spellings(self) -> dict[str, str]:
        return _folded(self.units) | {unit: unit for unit in TYPED_UNITS}

    @cached_property
    def kilo_spellings(self) -> frozenset[str]:
        return frozenset(map(_plain, self.kilos))

    @cached_property
    def yes_spellings(self) -> frozenset[str]:
        return frozenset({ON, *map(_plain, self.yes)})

    @cached_property
    def no_spellings(self) -> frozenset[str]:
        return frozenset({OFF, *map(_plain, self.no)})

    @cached_property
    def hints(self) -> dict[str, str]:
        """What to suggest for a stray word: `hardd` is most likely `level=hard`."""
        values = {
            spelt: f"{name}={value}"
            for name in ("deck", "level", "grab")
            for spelt, value in self.value_phrases[name].meanings.items()
        }
        names = {word: word for word in (*OPTIONS, *_folded(self.options))}
        paces = self.value_phrases["pace"].meanings
        return {**values, **names, **paces} | dict.fromkeys(map(_plain, self.no_bluff), "bluff=off")

    @cached_property
    def hints_without_page(self) -> dict[str, str]:
        names = self.option_phrases.meanings
        return {
            spelt: hint
            for spelt, hint in self.hints.items()
            if hint != WEB and names.get(hint) not in PAGE_ONLY
        }

    def _spellings_of(self, value: str) -> Iterable[str]:
        return map(_plain, self.values.get(value, ()))

    @cached_property
    def _folded_games(self) -> dict[str, str]:
        return _folded(self.games)

    @cached_property
    def _amounts(self) -> dict[str, str]:
        return _folded(self.amounts)

    @cached_property
    def _amount(self) -> re.Pattern[str]:
        return re.compile(rf"\b({_any_of(self._amounts)})\b['-]?")  # un'ora, demi-heure

    @cached_property
    def _decimal_comma(self) -> re.Pattern[str]:
        return re.compile(rf"(?<=[0-9]),(?=[0-9]+ ?{_any_of(self.unit_spellings)}\b)")  # 1,5h


def _plain(text: str) -> str:
    # Before folding, which would turn some of these marks into others.
    return fold(text.translate(_PLAIN_MARKS))


def _folded(meanings: Mapping[str, str]) -> dict[str, str]:
    return {_plain(spelt): meaning for spelt, meaning in meanings.items()}


def _any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of these that fits. Given no words, it matches nothing."""
    longest_first = sorted(words, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"
