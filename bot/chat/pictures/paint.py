"""Lays a subject out on a green card table, twice as wide as a phone shows it."""

import math
import threading
from functools import cache, lru_cache
from io import BytesIO

from PIL import Image

from bot.art.colours import GOLD, INK, PAPER
from bot.chat.pictures.cards import HEIGHT, card_face, halo
from bot.chat.pictures.lettering import readable, write
from bot.chat.pictures.palette import BAIZE, blank, index
from bot.chat.pictures.rows import ROW_HEIGHT, draw_rows
from bot.chat.pictures.sprites import stamp
from bot.chat.pictures.subjects import FinishPicture, HandPicture, StandingsPicture, Subject

WIDTH = 720

_MARGIN, _GAP, _LIFT = 22, 14, 8
_CHEQUER, _HEADING = 12, 124
_ONE_ROW = 5  # cards
_LONGEST_COLUMN = 50  # rows

# The cached fonts serve one thread at a time, and threads that want the same picture share one.
_painting = threading.Lock()


def paint(subject: Subject) -> bytes:
    """The subject as a PNG. Safe in any thread, and too slow for the event loop's."""
    with _painting:
        return _png(subject)


@lru_cache(maxsize=32)
def _png(subject: Subject) -> bytes:
    match subject:
        case HandPicture():
            sheet = _hand(subject)
        case FinishPicture():
            sheet = _finish(subject)
        case StandingsPicture():
            sheet = _standings(subject)
    png = BytesIO()
    sheet.save(png, "PNG", compress_level=2)  # the default takes thrice as long to save a quarter
    return png.getvalue()


def _hand(hand: HandPicture) -> Image.Image:
    cards = list(zip(hand.cards, hand.ranks, strict=True))
    rows = 1 if len(cards) <= _ONE_ROW else 2
    across = math.ceil(len(cards) / rows)
    width = _card_width(across, widest=158)
    row_height = round(width * HEIGHT) + 44
    sheet = blank(WIDTH, rows * row_height + _MARGIN, BAIZE)
    new = hand.cards.index(hand.new) if hand.new in hand.cards else None
    # The new card goes first, as its halo's tile would cover the edge of a card above.
    for place in sorted(range(len(cards)), key=lambda place: place != new):
        row, column = divmod(place, across)
        x = _card_centre(column, min(across, len(cards) - row * across), width)
        y = _MARGIN // 2 + (row + 0.5) * row_height
        if place == new:
            stamp(sheet, halo(width), x, y - _LIFT)
            stamp(sheet, card_face(*cards[place], width, GOLD), x, y - _LIFT)
        else:
            stamp(sheet, card_face(*cards[place], width), x, y)
    return sheet


def _finish(finish: FinishPicture) -> Image.Image:
    width = _card_width(len(finish.cards), widest=124)
    height = round(width * HEIGHT) if finish.cards else 0
    rows_top = _HEADING + height + _MARGIN
    sheet = _headed(finish.word, 72, rows_top + len(finish.entries) * ROW_HEIGHT)
    for column, (card, rank) in enumerate(zip(finish.cards, finish.ranks, strict=True)):
        x = _card_centre(column, len(finish.cards), width)
        stamp(sheet, card_face(card, rank, width), x, _HEADING + height / 2)
    draw_rows(sheet, finish.entries, _MARGIN, rows_top)
    return sheet


def _standings(standings: StandingsPicture) -> Image.Image:
    """A long list is cut into columns, since a chat shrinks or refuses a very tall picture."""
    columns = math.ceil(len(standings.entries) / _LONGEST_COLUMN) or 1
    height = math.ceil(len(standings.entries) / columns) * ROW_HEIGHT
    rows = blank(WIDTH, columns * height, BAIZE)
    draw_rows(rows, standings.entries, _MARGIN, 0)
    sheet = _headed(standings.title, 56, _HEADING + height, columns)
    for n in range(columns):
        sheet.paste(rows.crop((0, n * height, WIDTH, (n + 1) * height)), (n * WIDTH, _HEADING))
    return sheet


def _headed(heading: str, size: int, height: int, columns: int = 1) -> Image.Image:
    """A sheet with a finish line and a heading at its top."""
    sheet = blank(columns * WIDTH, height + _MARGIN, BAIZE)
    for n in range(columns):
        sheet.paste(_finish_line(), (n * WIDTH, 0))
    at, room = (sheet.width / 2, _CHEQUER + _HEADING / 2 - 2), WIDTH - 2 * _MARGIN
    write(sheet, readable(heading), at, size, (GOLD, BAIZE), room=room, align="m", smallest=34)
    return sheet


@cache
def _finish_line() -> Image.Image:
    line = blank(WIDTH, 2 * _CHEQUER, PAPER)
    for column in range(WIDTH // _CHEQUER):
        x, y = column * _CHEQUER, 0 if column % 2 else _CHEQUER
        line.paste(index(INK), (x, y, x + _CHEQUER, y + _CHEQUER))
    return line


def _card_width(across: int, *, widest: int) -> int:
    return min(widest, (WIDTH - 2 * _MARGIN + _GAP) // max(across, 1) - _GAP)


def _card_centre(column: int, across: int, width: int) -> float:
    return WIDTH / 2 + (column - (across - 1) / 2) * (width + _GAP)
