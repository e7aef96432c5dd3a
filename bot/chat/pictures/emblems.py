"""The eight suits and the loser's burst. Each has its own outline, so none needs its colour."""

import math
from functools import cache

from PIL import Image

from bot.chat.pictures.palette import (
    BAND,
    BLUE,
    BRASS,
    BRONZE,
    CORAL,
    GOLD,
    GREEN,
    INK,
    LOSERS_BAND,
    MOSS,
    OCHRE,
    PAPER,
    RED,
    STEEL,
    STRAW,
    WOOD,
    tile,
)
from bot.chat.pictures.pen import Pen, Point

SUIT_COLOURS = {
    "hearts": RED,
    "diamonds": RED,
    "clubs": INK,
    "spades": INK,
    "coins": OCHRE,
    "cups": RED,
    "swords": BLUE,
    "batons": MOSS,
}

_STEM = "M50,55 Q49,84 33,96 L50,96"


def _hearts(pen: Pen) -> None:
    pen.mirrored("M50,28 C42,0 4,2 4,35 C4,58 36,74 50,96", RED, edge=False)


def _diamonds(pen: Pen) -> None:
    pen.mirrored("M50,1 Q34,28 12,50 Q34,72 50,99", RED, edge=False)


def _clubs(pen: Pen) -> None:
    for x, y in (50, 25), (25, 59), (75, 59):
        pen.disc(x, y, 21, INK)
    pen.disc(50, 52, 12, INK)
    pen.mirrored(_STEM, INK, edge=False)


def _spades(pen: Pen) -> None:
    pen.mirrored("M50,2 C38,24 7,38 7,60 C7,84 40,86 50,64", INK, edge=False)
    pen.mirrored(_STEM, INK, edge=False)


def _coins(pen: Pen) -> None:
    pen.disc(50, 50, 45, GOLD, edge=True)
    pen.disc(50, 50, 35, OCHRE)
    pen.disc(50, 50, 32, STRAW)
    pen.polygon(_star(8, 30, 14), BRASS, edge=False)
    pen.disc(50, 50, 9, RED, edge=True)


def _cups(pen: Pen) -> None:
    pen.mirrored("M50,52 L44,52 44,76 Q40,86 26,88 L24,96 50,96", GOLD)
    pen.mirrored("M50,12 L17,12 C15,42 30,58 50,60", RED)
    pen.mirrored("M50,5 L13,5 15,17 50,17", GOLD)
    pen.mirrored("M50,25 L41,36 50,47", GOLD, edge=False)
    pen.disc(50, 68, 9, GOLD, edge=True)


def _swords(pen: Pen) -> None:
    pen.mirrored("M50,1 L39,17 41,68 50,68", STEEL)
    pen.shape("M50,1 L61,17 59,68 50,68", BLUE)
    pen.mirrored("M50,72 L45,72 45,90 50,90", RED)
    pen.mirrored("M50,66 Q34,67 26,61 L23,70 Q34,77 50,75", GOLD)
    pen.disc(50, 92, 6.5, GOLD, edge=True)


def _batons(pen: Pen) -> None:
    pen.shape("M44,66 Q20,68 17,42 Q40,42 44,66", GREEN)
    pen.shape("M56,74 Q80,76 83,52 Q60,52 56,74", GREEN)
    pen.shape(
        "M43,93 L41,60 Q39,44 36,36 L28,30 34,24 C30,-4 70,-4 67,24 L65,34 72,38 63,46 "
        "Q58,64 57,93 Q50,101 43,93",
        WOOD,
    )
    pen.line("M44,14 Q42,24 46,38", BRONZE, 4)
    pen.line("M57,22 L55,33")
    pen.line("M51,50 L51,62")


_SUITS = {
    "hearts": _hearts,
    "diamonds": _diamonds,
    "clubs": _clubs,
    "spades": _spades,
    "coins": _coins,
    "cups": _cups,
    "swords": _swords,
    "batons": _batons,
}
_TILTS = {"swords": 35, "batons": -35}  # opposite ways, as the two are alike when tiny


@cache
def suit_emblem(suit: str, size: int) -> Image.Image:
    # A tilted emblem lies along the diagonal, where there is room for a longer one.
    side = round(size * 1.2) if suit in _TILTS else size
    pen = Pen(side, side)
    _SUITS[suit](pen)
    return pen.image(tilt=_TILTS.get(suit, 0))


@cache
def burst(size: int) -> Image.Image:
    pen = Pen(size, size)
    pen.polygon(_star(10, 50, 27), CORAL, edge=False)
    pen.polygon(_star(10, 32, 16), GOLD, edge=False)
    pen.disc(50, 50, 10, PAPER)
    return tile(pen.image(), LOSERS_BAND)


@cache
def medal(colour: str, size: int) -> Image.Image:
    pen = Pen(size, size)
    pen.disc(50, 50, 49, colour)
    return tile(pen.image(), BAND)


def _star(rays: int, outer: float, inner: float) -> list[Point]:
    corners = [(n * math.pi / rays, inner if n % 2 else outer) for n in range(2 * rays)]
    return [(50 + reach * math.sin(turn), 50 - reach * math.cos(turn)) for turn, reach in corners]
