"""Every option: its stored name and values, and which games take it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from core.games import Preset
from core.rules import Pile

ON, OFF = "on", "off"
WEB = "web"
EACH = "each"
PAGE_ONLY = ("count", "silent")  # the options that need `web`


def _any_game(_: Preset) -> bool:
    return True


def _either_pack(preset: Preset) -> bool:
    return preset.rules.deck.ranks == "ace_up"


def _any_pile(preset: Preset) -> bool:
    return isinstance(preset.rules.penalty, Pile)


def _italian_pile(preset: Preset) -> bool:
    return isinstance(preset.rules.penalty, Pile) and preset.rules.penalty.kind == "italian"


class Option(NamedTuple):
    words: tuple[str, ...] = ()  # the values that are not numbers
    span: tuple[int, int] | None = None  # the numbers that it takes
    alone: str | None = None  # what it means with no value
    aliases: tuple[str, ...] = ()  # names that belong to no language
    steps: tuple[str, ...] = ()  # what its switch goes through, if not its words
    fits: Callable[[Preset], bool] = _any_game
    unlisted: tuple[str, ...] = ()  # words that it takes too, which only some hosts offer

    @property
    def is_flag(self) -> bool:
        return self.alone == ON and self.span is None


_FLAG = Option(words=(ON, OFF), alone=ON)

# In the order in which they are written and their switches are offered.
OPTIONS: Mapping[str, Option] = {
    "pace": Option(("live", "async"), unlisted=(WEB,)),
    "clock": Option(span=(5, 7 * 86_400)),
    "hands": Option(("all",), span=(1, 200), steps=("all", "3", "5", "10")),
    "grab": Option(
        ("corks", "spoons", "counters", "hands", "cards"), steps=("corks", "spoons", "hands")
    ),
    "deck": Option(("latin", "french", "sicilian"), fits=_either_pack),
    "ciuccio": _FLAG._replace(fits=_either_pack),
    "turns": _FLAG,
    "talk": _FLAG._replace(fits=lambda preset: "talk" in preset.house_rules),
    "score": Option(("kilos", "cards"), fits=_italian_pile),
    "courts": Option(("8-9-10", "10"), fits=_italian_pile),
    "jokers": Option(span=(1, 1_000), alone="25", steps=(OFF, "25", "50"), fits=_italian_pile),
    "flush": Option(
        ("king", "seven", "both"),
        alone="king",
        steps=(OFF, "king", "seven", "both"),
        fits=_italian_pile,
    ),
    "questions": _FLAG._replace(fits=_any_pile),
    "pool": Option(span=(1, 10_000), alone=ON, fits=_any_pile),
    "forfeit": _FLAG._replace(words=(OFF, ON, EACH)),  # or the host's own text
    "count": _FLAG._replace(fits=lambda preset: not preset.rules.passing.turns),
    "silent": _FLAG._replace(fits=lambda preset: not preset.rules.shout),
    "bluff": _FLAG,
    "bots": Option(span=(0, 12)),
    "level": Option(("easy", "normal", "hard")),
    "lang": Option(aliases=("language", "lingua", "langue", "idioma")),
}


def fits(name: str, value: str, preset: Preset) -> bool:
    if (name, value) == ("deck", "sicilian"):
        return value in preset.house_rules
    if (name, value) == ("forfeit", EACH):
        return not _any_pile(preset)
    return OPTIONS[name].fits(preset)
