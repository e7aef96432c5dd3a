"""The faces on the cards: the courts, the donkey and the joker."""

from functools import cache

from PIL import Image

from bot.chat.pictures.palette import (
    BLUE,
    BRONZE,
    CREAM,
    GOLD,
    GREEN,
    GREY,
    INK,
    PAPER,
    PINK,
    RED,
    SILVER,
    SKIN,
    WOOD,
)
from bot.chat.pictures.pen import Pen
from core.cards import CIUCCIO, JOKER, LATIN_SUITS, Card

HEIGHT = 1.15  # of a portrait, in widths

_ROBES = {"hearts": RED, "diamonds": RED, "cups": RED, "coins": WOOD, "batons": GREEN}


@cache
def portrait(card: Card, width: int) -> Image.Image:
    pen = Pen(width, round(width * HEIGHT))
    robe = _ROBES.get(card.suit, BLUE)
    if card == CIUCCIO:
        _donkey(pen)
    elif card == JOKER:
        _joker(pen)
    elif card.rank == "K":
        _king(pen, robe)
    elif card.rank == "J":
        _knave(pen, robe)
    elif card.suit in LATIN_SUITS:
        _horse(pen, robe)  # a Latin pack has a rider where a French one has a queen
    else:
        _queen(pen, robe)
    return pen.image()


def _bust(pen: Pen, robe: str) -> None:
    pen.mirrored("M50,82 L38,82 Q8,88 6,113 L50,113", robe)
    pen.mirrored("M50,70 L41,70 40,84 Q44,93 50,94", SKIN)


def _face(pen: Pen) -> None:
    pen.mirrored("M50,34 L30,34 C27,64 36,80 50,80", SKIN)
    for x in 41, 59:
        pen.disc(x, 53, 2.6, INK)
    pen.line("M50,56 L48,63 51,63", WOOD, 1.8)


def _smile(pen: Pen) -> None:
    pen.line("M44,69 Q50,74 56,69", RED, 2.6)


def _king(pen: Pen, robe: str) -> None:
    _bust(pen, robe)
    pen.pair("M36,82 L23,87 Q30,102 38,113 L50,113", PAPER)
    pen.pair("M30,38 Q16,56 21,74 Q30,80 38,70", GREY)
    _face(pen)
    pen.mirrored("M50,68 Q36,72 30,58 Q27,86 50,102", SILVER)
    pen.pair("M50,65 Q40,63 33,74 Q45,76 50,69", GREY)
    pen.mirrored("M50,7 L41,26 22,12 28,42 50,42", GOLD)
    pen.mirrored("M50,35 L27,35 28,43 50,43", robe)
    for x, y in (22, 11), (50, 7), (78, 11):
        pen.disc(x, y, 4.5, robe, edge=True)


def _queen(pen: Pen, robe: str) -> None:
    pen.mirrored("M50,24 C16,22 24,56 14,78 Q10,96 50,98", WOOD)
    _bust(pen, robe)
    _face(pen)
    _smile(pen)
    pen.pair("M50,30 Q44,46 27,52 Q24,28 50,28", WOOD)
    pen.mirrored("M50,5 L44,20 37,11 35,23 26,17 32,33 Q40,29 50,29", GOLD)
    pen.disc(50, 22, 3, robe)
    for x, y in (34, 90), (38, 96), (44, 100), (56, 100), (62, 96), (66, 90):
        pen.disc(x, y, 2.8, PAPER)
    pen.disc(50, 103, 4.5, GOLD, edge=True)


def _knave(pen: Pen, robe: str) -> None:
    _bust(pen, robe)
    pen.pair("M39,80 L28,87 38,100 50,93", PAPER)
    for y in 100, 107:
        pen.disc(50, y, 2.4, GOLD)
    pen.pair("M30,38 Q18,54 22,72 L38,72", GOLD)
    _face(pen)
    _smile(pen)
    pen.shape("M58,28 Q60,4 92,4 Q88,26 58,28", PAPER)
    pen.shape("M28,40 C0,30 30,12 56,18 C82,22 84,34 72,40", robe)
    pen.shape("M27,36 L73,36 72,44 28,44", GOLD)
    pen.line("M62,27 Q70,14 84,9", INK, 1.6)


def _horse(pen: Pen, robe: str) -> None:
    pen.shape("M50,16 C84,10 100,52 94,100 L70,100", INK)
    pen.shape(
        "M42,22 L43,4 55,19 C80,28 86,70 88,113 L28,113 C28,90 48,80 48,60 Q40,66 30,67 "
        "Q22,80 11,73 Q2,67 8,57 Q22,32 42,22",
        BRONZE,
    )
    pen.shape("M31,97 Q58,104 86,88 L87,101 Q58,115 28,108", robe)
    pen.line("M17,47 L30,66 Q58,88 83,76", robe, 3.6)
    pen.line("M29,64 Q50,48 55,23", robe, 3.6)
    pen.disc(29, 64, 4, GOLD, edge=True)
    pen.disc(56, 104, 5, GOLD, edge=True)
    pen.disc(36, 39, 3, INK)
    pen.disc(13, 62, 2, INK)


def _donkey(pen: Pen) -> None:
    pen.pair("M34,48 C14,36 10,14 15,2 C32,8 44,26 45,44", GREY)
    pen.pair("M35,40 Q22,28 21,12 Q35,24 35,40", PINK, edge=False)
    pen.mirrored("M50,36 C22,36 22,62 30,86 L50,86", GREY)
    pen.shape("M39,39 L42,27 47,33 51,23 55,33 60,28 61,40 55,48 50,43 45,49", INK)
    pen.mirrored("M50,75 C18,73 18,110 50,110", CREAM)
    for x in 38, 62:
        pen.disc(x, 60, 6.5, PAPER, edge=True)
        pen.disc(x + 1, 61, 3, INK)
    pen.pair("M38,84 Q44,82 43,90 Q38,90 38,84", INK, edge=False)
    pen.pair("M50,99 L43,98 43,107 50,107", PAPER)
    pen.line("M34,95 Q50,103 66,95")


def _joker(pen: Pen) -> None:
    pen.mirrored("M50,76 L34,76 10,96 31,94 28,109 43,99 50,112", RED)
    _face(pen)
    pen.mirrored("M50,68 L39,66 Q42,76 50,76", PAPER)
    pen.disc(50, 61, 4, RED)
    pen.mirrored("M50,7 Q38,22 38,42 L50,42", GREEN)
    pen.shape("M50,42 C44,14 12,8 8,38 Q24,26 29,42", RED)
    pen.shape("M50,42 C56,14 88,8 92,38 Q76,26 71,42", BLUE)
    pen.mirrored("M50,38 L28,38 28,45 50,45", GOLD)
    for x, y in (8, 41), (50, 7), (92, 41), (10, 97), (90, 97):
        pen.disc(x, y, 5, GOLD, edge=True)
