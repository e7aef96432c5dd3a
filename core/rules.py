"""A game's rules, composed from parts. Nothing in the core branches on a game's name."""

from typing import Literal

from msgspec import Struct

Grab = Literal["corks", "spoons", "counters", "hands", "cards"]
Level = Literal["easy", "normal", "hard"]
Pack = Literal["latin", "french"]


class Deck(Struct, frozen=True):
    pack: Pack
    ranks: Literal["ace_up", "kilo", "sicilian", "whole"]  # which cards make the playing deck
    extra: Literal["ciuccio", "joker"] | None = None


class SetOf(Struct, frozen=True):
    """The set: `size` cards that share a rank or a suit. `size` is also how many are dealt."""

    alike: Literal["rank", "suit"]
    size: int


class Passing(Struct, frozen=True):
    to: Literal["left", "right"]
    turns: bool = False
    keep_extra: bool = False  # whoever is passed the extra card must keep it for a turn
    count: bool = False  # the cards move when the clock runs out, and no sooner


class Lives(Struct, frozen=True, tag=True):
    """Out on the last of `count` losses. With more than one, each loss spells more of a word."""

    count: int


class Pile(Struct, frozen=True, tag=True):
    """The loser draws a card, and its kilos count against them."""

    kind: Literal["italian", "french"]
    score: Literal["kilos", "cards"] = "kilos"
    courts: tuple[int, int, int] = (8, 9, 10)
    jokers: int | None = None  # the weight of the two added to an Italian pile
    flush: tuple[str, ...] = ()  # the ranks that flush an Italian pile
    pool: int | None = None
    questions: bool = False


class Rules(Struct, frozen=True, kw_only=True):
    game: str  # only for finding its words
    deck: Deck
    set_of: SetOf
    passing: Passing
    grab: Grab
    shout: bool = False
    penalty: Lives | Pile
    talk: bool = False
    bluffs: bool = True
    hands: int | None = None
    live: bool = True
    page: bool = False  # live, on pages that time the slaps themselves
    silent: bool = False  # no word is shouted, and a bluff is a feint
    clock: int = 20_000
    level: Level = "normal"
    head_starts: tuple[int, ...] = ()  # by player: ms taken off their time when a race is judged

    def head_start(self, player: int) -> int:
        return self.head_starts[player] if self.head_starts else 0
