"""A list of players: for each a badge, a name, a bar and a figure."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from bot.art.cards import DRAWINGS
from bot.art.colours import BRONZE, GOLD, INK, PAPER, SILVER
from bot.art.pen import dot
from bot.chat.pictures.lettering import measure, name_or_seat, readable, write
from bot.chat.pictures.palette import (
    BAIZE,
    BAND,
    BAR,
    LOSERS_BAND,
    LOSERS_BAR,
    TRACK,
    blank,
    index,
    tile,
)
from bot.chat.pictures.sprites import sprite, stamp
from bot.chat.pictures.subjects import Entry

ROW_HEIGHT = 58

_MEDALS = {1: GOLD, 2: SILVER, 3: BRONZE}
_TYPE, _BADGE, _GAP = 30, 40, 14
_WIDEST_NAME, _WIDEST_FIGURE = 240, 190


def draw_rows(sheet: Image.Image, entries: Sequence[Entry], left: int, top: int) -> None:
    if not entries:
        return
    right = sheet.width - left
    names = [name_or_seat(entry.name, entry.seat) for entry in entries]
    figures = [readable(entry.figure) for entry in entries]
    longest = max((entry.amount for entry in entries if entry.amount is not None), default=None)

    name_left = left + _BADGE + 2 * _GAP
    figure_room = _column(figures, _WIDEST_FIGURE)
    bar_right = right - figure_room - 2 * _GAP
    name_room = bar_right - name_left if longest is None else _column(names, _WIDEST_NAME)
    bar_left = name_left + name_room + _GAP

    for row, (entry, name, figure) in enumerate(zip(entries, names, figures, strict=True)):
        y = top + row * ROW_HEIGHT + ROW_HEIGHT // 2
        band = LOSERS_BAND if entry.loser else BAND
        sheet.paste(_band(right - left, band), (left, y - 26))
        _badge(sheet, entry, left + _GAP + _BADGE // 2, y)
        write(sheet, name, (name_left, y), _TYPE, (PAPER, band), room=name_room)
        at = (right - _GAP, y)
        write(sheet, figure, at, _TYPE, (PAPER, band), room=figure_room, align="r", smallest=22)
        if longest is None:
            continue
        sheet.paste(index(TRACK), (bar_left, y - 12, bar_right, y + 12))
        if entry.amount and entry.amount > 0:
            length = max(1, round((bar_right - bar_left) * entry.amount / longest))
            colour = LOSERS_BAR if entry.loser else BAR
            sheet.paste(index(colour), (bar_left, y - 12, bar_left + length, y + 12))


@cache
def _band(width: int, colour: str) -> Image.Image:
    band = blank(width, 52, BAIZE)
    ImageDraw.Draw(band).rounded_rectangle((0, 0, width - 1, 51), 8, index(colour))
    return band


@cache
def _burst() -> Image.Image:
    return tile(sprite(DRAWINGS["burst"], _BADGE + 8, _BADGE + 8), LOSERS_BAND)


@cache
def _medal(colour: str) -> Image.Image:
    return tile(sprite(dot(50, 50, 49, colour), _BADGE, _BADGE), BAND)


def _column(texts: Sequence[str], widest: int) -> int:
    return min(widest, int(max(measure(text, _TYPE) for text in texts)) + 1)


def _badge(sheet: Image.Image, entry: Entry, x: int, y: int) -> None:
    if entry.loser:
        stamp(sheet, _burst(), x, y)
    elif entry.place:
        colours = (PAPER, BAND)
        if entry.place in _MEDALS:
            stamp(sheet, _medal(_MEDALS[entry.place]), x, y)
            colours = (INK, _MEDALS[entry.place])
        write(sheet, str(entry.place), (x, y), 26, colours, room=_BADGE + _GAP, align="m")
