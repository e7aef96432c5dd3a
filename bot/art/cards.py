"""Which drawings make up each card, and where they lie. A card is 100 units wide and 150 high."""

from typing import NamedTuple

from bot.art import colours as c
from bot.art import portraits, things
from bot.art.emblems import EMBLEMS
from bot.art.pen import (
    NONE,
    Drawing,
    Point,
    around,
    box,
    disc,
    dot,
    dots,
    faint,
    grid,
    group,
    placed,
    shape,
    star,
)
from core.cards import LATIN_SUITS, Card

HEIGHT = 150
# Of the rank, which is not drawn here as it is in the reader's language.
RANK_COLOURS = {
    **{"hearts": c.RED, "diamonds": c.RED, "clubs": c.INK, "spades": c.INK},
    **{"coins": c.OCHRE, "cups": c.RED, "swords": c.BLUE, "batons": c.MOSS},
}

_ROBES = {"hearts": c.RED, "diamonds": c.RED, "cups": c.RED, "coins": c.WOOD, "batons": c.GREEN}
_COURTS = {"J": "knave", "Q": "queen", "K": "king"}
_SIDES = grid((23, 77), (63, 94, 125))
_LONG_SIDES = grid((24, 76), (59, 82, 106, 129))
# Each rank's pips: their size, then their places.
_PIPS: dict[str, tuple[int, list[Point]]] = {
    "A": (66, [(50, 94)]),
    "2": (42, grid([50], (71, 117))),
    "3": (38, [(50, 72), (29, 115), (71, 115)]),
    "4": (36, grid((29, 71), (72, 116))),
    "5": (32, [*grid((26, 74), (66, 122)), (50, 94)]),
    "6": (29, grid((30, 70), (63, 94, 125))),
    "7": (26, [*_SIDES, (50, 78)]),
    "8": (26, [*_SIDES, (50, 78), (50, 110)]),
    "9": (23, [*_LONG_SIDES, (50, 94)]),
    "10": (23, [*_LONG_SIDES, (50, 71), (50, 117)]),
}


class Part(NamedTuple):
    """One of `DRAWINGS`, scaled to `size` units wide, with its point (50, 50) at (x, y)."""

    name: str
    x: float = 50
    y: float = 50
    size: float = 100
    colour: str = c.INK  # in place of `pen.CHOSEN`


def card_parts(card: Card) -> list[Part]:
    if not card.suit:
        return [Part("extra"), Part("rays", 50, 75, 88), Part(card.rank, 50, 69, 86)]
    parts = [Part("blank"), Part(card.suit, 76, 23, 35)]
    if card.rank in _PIPS:
        size, places = _PIPS[card.rank]
        rays = [Part("rays", 50, 94, 88)] if card.rank == "A" else []
        return [*parts, *rays, *(Part(card.suit, x, y, size) for x, y in places)]
    court, robe = _COURTS[card.rank], _ROBES.get(card.suit, c.BLUE)
    # A Latin pack has a rider where a French one has a queen. Brown would not show on the horse.
    if court == "queen" and card.suit in LATIN_SUITS:
        court, robe = "horse", c.GOLD if robe == c.WOOD else robe
    return [*parts, Part("rays", 50, 90, 86), Part(court, 50, 91, 84, robe)]


def _blank(top: int, fill: str) -> Drawing:
    paper = shape(box(0.5, 0.5, 99.5, 149.5, 9), c.PAPER, c.SAND, 1)
    return paper + shape(box(5, top, 95, 145, 6), fill, c.SAND, 0.8)


def _sparkles(places: list[Point], radius: float) -> Drawing:
    return shape("".join(star(4, radius, 0.44 * radius, place) for place in places), c.RED, NONE)


_ROSETTE = group(
    disc(50, 50, 48, c.WINE, c.GOLD, 3),
    dots(around(16, 40), 2, c.STRAW),
    placed(shape(star(8, 27, 12), c.STRAW, NONE), (50, 50), 100, 22.5),
    shape(star(8, 34, 12), c.GOLD, NONE),
    dot(50, 50, 8, c.WINE),
)
_BACK = group(
    _blank(5, c.WINE),
    shape(box(8.5, 8.5, 91.5, 141.5, 3.5), NONE, c.GOLD, 1.2),
    _sparkles(grid(range(18, 83, 16), range(19, 132, 16)), 7.5),
    dots(grid(range(26, 75, 16), range(27, 124, 16)), 1.3, c.GOLD),
    placed(_ROSETTE, (50, 75), 52),
)

DRAWINGS: dict[str, Drawing] = {
    "blank": _blank(44, c.CREAM),
    "extra": _blank(5, c.CREAM) + _sparkles(grid((14, 86), (14, 136)), 4.5),
    "back": _BACK,
    "rays": faint(shape(star(24, 50, 40), c.SAND, NONE), 0.6),
    **EMBLEMS,
    **portraits.PORTRAITS,
    **things.THINGS,
}
