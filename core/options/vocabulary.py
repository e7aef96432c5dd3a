"""The words that may be typed for a setup. The core's own are only those that are stored."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from core.games import GAMES
from core.options.catalogue import OFF, ON, OPTIONS
from core.options.spelling import UNIT_SECONDS, fold

_SHOWN_WITH_THEIR_OPTION = ("deck", "level", "grab")


@dataclass(frozen=True)
class Vocabulary:
    """Words beside the stored ones, in any case and with any accents.

    Of two words that are equally near a misspelling, the earlier is suggested.
    """

    languages: Collection[str] = ()  # what `lang` takes
    games: Mapping[str, str] = field(default_factory=dict)  # "pig": "porco"
    options: Mapping[str, str] = field(default_factory=dict)  # "tempo": "clock"
    units: Mapping[str, str] = field(default_factory=dict)  # "hours": "h"
    kilos: Collection[str] = ()  # may follow a number, and change nothing
    yes: Collection[str] = ()
    no: Collection[str] = ()
    no_bluff: Collection[str] = ()  # stray words for which `bluff=off` is suggested

    def game_spellings(self) -> dict[str, str]:
        own = {spelt: game for game, preset in GAMES.items() for spelt in (game, *preset.aliases)}
        return self._folded_games | own

    @cached_property
    def unit_spellings(self) -> dict[str, str]:
        return _folded(self.units) | {unit: unit for unit in UNIT_SECONDS}

    @cached_property
    def yes_spellings(self) -> frozenset[str]:
        return frozenset({ON, *map(_plain, self.yes)})

    @cached_property
    def no_spellings(self) -> frozenset[str]:
        return frozenset({OFF, *map(_plain, self.no)})

    @cached_property
    def hints(self) -> dict[str, str]:
        """What to suggest for a stray word: `hard` is most likely `level=hard`."""
        values = {
            word: f"{name}={word}"
            for name in _SHOWN_WITH_THEIR_OPTION
            for word in OPTIONS[name].words
        }
        names = {word: word for word in (*self._option_spellings, *OPTIONS["pace"].words)}
        return values | names | dict.fromkeys(map(_plain, self.no_bluff), "bluff=off")

    def standardize(self, text: str) -> str:
        """`text` folded, with each option by its stored name and each unit against its number."""
        text = self._option.sub(lambda spelt: self._option_spellings[spelt[0]], _plain(text))
        text = re.sub(r"(?<=[0-9])[,.](?=[0-9]{3}\b)", "", text)  # 1,000
        return self._space_before_unit.sub("", self._kilos.sub("", text))

    @cached_property
    def _folded_games(self) -> dict[str, str]:
        return _folded(self.games)

    @cached_property
    def _option_spellings(self) -> dict[str, str]:
        given = _folded(self.options)
        return {
            spelt: name
            for name, option in OPTIONS.items()
            for spelt in (name, *option.aliases, *(x for x in given if given[x] == name))
        } | {name: name for name in OPTIONS}

    @cached_property
    def _option(self) -> re.Pattern[str]:
        return re.compile(rf"\b{_any_of(self._option_spellings)}\b")

    @cached_property
    def _kilos(self) -> re.Pattern[str]:
        return re.compile(rf"(?<=[0-9]) ?{_any_of(map(_plain, self.kilos))}\b")

    @cached_property
    def _space_before_unit(self) -> re.Pattern[str]:
        return re.compile(rf"(?<=[0-9]) (?={_any_of(self.unit_spellings)}\b)")


def _plain(text: str) -> str:
    return fold(text).replace("’", "'")


def _folded(meanings: Mapping[str, str]) -> dict[str, str]:
    return {_plain(spelt): meaning for spelt, meaning in meanings.items()}


def _any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of these that fits. Given no words, it matches nothing."""
    longest_first = sorted(words, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"
