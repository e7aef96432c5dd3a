"""A list of players: for each a badge, a name, a bar and a figure."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.pictures.emblems import burst, medal
from bot.pictures.lettering import measure, name_or_seat, readable, write
from bot.pictures.pen import GOLD, INK, PAPER, stamp
from bot.pictures.subjects import Entry

ROW_HEIGHT = 58
BAR = "#8fdcb4"
LOSERS_BAR = "#ff8a78"

_BAND, _LOSERS_BAND, _TRACK = "#0f3d2f", "#5a1f24", "#092b21"
_MEDALS = {1: GOLD, 2: "#d5dbe3", 3: "#dd9c62"}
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

    draw = ImageDraw.Draw(sheet)
    for row, (entry, name, figure) in enumerate(zip(entries, names, figures, strict=True)):
        y = top + row * ROW_HEIGHT + ROW_HEIGHT // 2
        draw.rounded_rectangle(
            (left, y - 26, right, y + 25), 8, _LOSERS_BAND if entry.loser else _BAND
        )
        _badge(sheet, entry, left + _GAP + _BADGE // 2, y)
        write(sheet, name, (name_left, y), _TYPE, PAPER, room=name_room)
        at = (right - _GAP, y)
        write(sheet, figure, at, _TYPE, PAPER, room=figure_room, align="r", smallest=22)
        if longest is None:
            continue
        draw.rectangle((bar_left, y - 12, bar_right - 1, y + 11), _TRACK)
        if entry.amount and entry.amount > 0:
            length = max(1, round((bar_right - bar_left) * entry.amount / longest))
            colour = LOSERS_BAR if entry.loser else BAR
            draw.rectangle((bar_left, y - 12, bar_left + length - 1, y + 11), colour)


def _column(texts: Sequence[str], widest: int) -> int:
    return min(widest, int(max(measure(text, _TYPE) for text in texts)) + 1)


def _badge(sheet: Image.Image, entry: Entry, x: int, y: int) -> None:
    if entry.loser:
        stamp(sheet, burst(_BADGE + 8), x, y)
    elif entry.place:
        colour = PAPER
        if entry.place in _MEDALS:
            stamp(sheet, medal(_MEDALS[entry.place], _BADGE), x, y)
            colour = INK
        write(sheet, str(entry.place), (x, y), 26, colour, room=_BADGE, align="m")
