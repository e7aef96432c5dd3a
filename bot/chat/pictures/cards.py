"""One card's face. Tiles are cached, so nothing may draw on one."""

from functools import cache, lru_cache

from PIL import Image

from bot.chat.pictures.emblems import SUIT_COLOURS, suit_emblem
from bot.chat.pictures.lettering import readable, write
from bot.chat.pictures.palette import BAIZE, CREAM, GOLD, PAPER, tile
from bot.chat.pictures.pen import Pen, Point, stamp
from bot.chat.pictures.portraits import portrait
from core.cards import Card

HEIGHT = 1.5  # of a card, in widths

# Places are in hundredths of the card's width.
_LEFT, _MIDDLE, _RIGHT = 24, 50, 76
_TOP, _CENTRE, _BOTTOM = 63, 94, 125


def _grid(columns: tuple[int, ...], rows: tuple[int, ...]) -> list[Point]:
    return [(x, y) for y in rows for x in columns]


_SIDES = _grid((_LEFT, _RIGHT), (_TOP, _CENTRE, _BOTTOM))
_LONG_SIDES = _grid((_LEFT, _RIGHT), (59, 82, 106, 129))

# Each rank's pips: their size, then their places.
_PIPS: dict[str, tuple[int, list[Point]]] = {
    "A": (76, [(_MIDDLE, _CENTRE)]),
    "2": (42, _grid((_MIDDLE,), (71, 117))),
    "3": (38, [(_MIDDLE, 72), (29, 115), (71, 115)]),
    "4": (36, _grid((29, 71), (72, 116))),
    "5": (32, [*_grid((26, 74), (66, 122)), (_MIDDLE, _CENTRE)]),
    "6": (29, _grid((30, 70), (_TOP, _CENTRE, _BOTTOM))),
    "7": (27, [*_SIDES, (_MIDDLE, 78)]),
    "8": (27, [*_SIDES, (_MIDDLE, 78), (_MIDDLE, 110)]),
    "9": (23, [*_LONG_SIDES, (_MIDDLE, _CENTRE)]),
    "10": (23, [*_LONG_SIDES, (_MIDDLE, 71), (_MIDDLE, 117)]),
}


@lru_cache(maxsize=512)
def card_face(card: Card, rank: str, width: int, ground: str = BAIZE) -> Image.Image:
    """The card as a tile, with `ground` showing at its corners."""
    face = tile(_artwork(card, width), ground)
    if card.suit:
        unit = width / 100
        write(
            face,
            readable(rank),
            (28 * unit, 22 * unit),
            round(40 * unit),
            (SUIT_COLOURS[card.suit], PAPER),
            room=48 * unit,
            align="m",
            smallest=round(20 * unit),
        )
    return face


def _artwork(card: Card, width: int) -> Image.Image:
    face = _blank(width, headed=bool(card.suit)).copy()
    unit = width / 100
    if not card.suit:
        stamp(face, portrait(card, round(90 * unit)), 50 * unit, 75 * unit)
        return face

    stamp(face, suit_emblem(card.suit, round(35 * unit)), 76 * unit, 23 * unit)
    if card.rank in _PIPS:
        size, places = _PIPS[card.rank]
        for x, y in places:
            stamp(face, suit_emblem(card.suit, round(size * unit)), x * unit, y * unit)
    else:
        stamp(face, portrait(card, round(80 * unit)), 50 * unit, 95 * unit)
    return face


@cache
def halo(width: int) -> Image.Image:
    """What lies behind a new card of this width: a frame, and an arrow that points at it."""
    outer = round(width * 1.09)
    pen = Pen(outer, round(outer * 1.8))
    pen.panel((0, 17), (100, 163), 12, GOLD)
    pen.mirrored("M50,165 L36,179 50,179", GOLD, edge=False)
    return tile(pen.image(), BAIZE)


@cache
def _blank(width: int, *, headed: bool) -> Image.Image:
    pen = Pen(width, round(width * HEIGHT))
    pen.panel((0, 0), (100, 150), 9, PAPER)
    pen.panel((5, 44 if headed else 5), (95, 145), 6, CREAM)
    return pen.image()
