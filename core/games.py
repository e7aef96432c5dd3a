"""The games, each composed from parts. A new game is one more preset here."""

from collections.abc import Mapping

from msgspec import Struct

from core.rules import Deck, Grab, Lives, Passing, Pile, Rules, SetOf


class Preset(Struct, frozen=True, kw_only=True):
    aliases: tuple[str, ...] = ()  # names that belong to no language
    min_players: int = 3
    max_players: int = 13
    rules: Rules
    house_rules: tuple[str, ...] = ()  # the options that only some games take

    @property
    def name(self) -> str:
        return self.rules.game


_LATIN = Deck("latin", "ace_up")
_FOUR_OF_A_KIND = SetOf("rank", 4)
_LEFT, _RIGHT = Passing("left"), Passing("right")


def _rules(
    game: str,
    grab: Grab,
    penalty: Lives | Pile,
    *,
    deck: Deck = _LATIN,
    set_of: SetOf = _FOUR_OF_A_KIND,
    passing: Passing = _LEFT,
    shout: bool = False,
) -> Rules:
    return Rules(
        game=game,
        deck=deck,
        set_of=set_of,
        passing=passing,
        grab=grab,
        shout=shout,
        penalty=penalty,
    )


_PRESETS = (
    Preset(rules=_rules("tappo", "corks", Lives(1)), house_rules=("sicilian",)),
    Preset(rules=_rules("porco", "corks", Lives(3)), house_rules=("sicilian", "talk")),
    Preset(rules=_rules("merda", "hands", Pile("italian")), house_rules=("sicilian",)),
    Preset(
        rules=_rules("merde", "hands", Pile("french"), deck=Deck("french", "kilo"), passing=_RIGHT),
        max_players=10,
    ),
    Preset(rules=_rules("burro", "hands", Lives(5), passing=_RIGHT, shout=True), max_players=10),
    Preset(rules=_rules("spoons", "spoons", Lives(5), deck=Deck("french", "ace_up"))),
    Preset(
        rules=_rules(
            "ship",
            "hands",
            Pile("french"),
            deck=Deck("french", "whole"),
            set_of=SetOf("suit", 7),
            passing=_RIGHT,
        ),
        max_players=7,
    ),
    Preset(rules=_rules("chancho", "hands", Lives(7), passing=_RIGHT), max_players=10),
    Preset(rules=_rules("schlafmütze", "counters", Lives(1), deck=Deck("french", "ace_up"))),
    Preset(
        rules=_rules(
            "dorminhoco",
            "cards",
            Lives(3),
            deck=Deck("french", "ace_up", extra="joker"),
            set_of=SetOf("rank", 3),
            passing=Passing("left", turns=True, keep_extra=True),
        )
    ),
)

GAMES: Mapping[str, Preset] = {preset.name: preset for preset in _PRESETS}
