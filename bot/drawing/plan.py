"""Compares the wanted screens with the drawn ones, and claims the sends that would close the gap.

The claims are committed with the change that caused them. A claim that is never reported runs
out, and whichever process wakes the table then makes it again.
"""

import random
import zlib

import msgspec
from msgspec import Struct

from adapters.events import Chat
from bot.screens.wanted import Want, wanted
from bot.store.budgets import Urgency
from bot.tables.table import CLAIM, Canvas, Mark, Table

_encode = msgspec.msgpack.Encoder().encode


class Stroke(Struct, frozen=True, kw_only=True):
    """One send, edit or, with nothing wanted, deletion."""

    table: str
    canvas: str
    slot: str
    serial: int
    chat: Chat
    message: str | None
    via: str | None
    urgency: Urgency
    planned: int
    want: Want | None = None
    digest: int = 0
    picture: int = 0
    same_picture: bool = False


def plan(table: Table, now: int) -> list[Stroke]:
    """What to send now: calls first, in a fresh random order."""
    if not table.opened:
        return []
    chats = table.chats() | {k: c.parting.dm for k, c in table.canvases.items() if c.parting}
    for key in table.canvases.keys() - chats.keys():
        del table.canvases[key]
    strokes: list[Stroke] = []
    for key, chat in chats.items():
        canvas = table.canvas(key)
        if canvas.stale or any(0 < mark.busy_until <= now for mark in canvas.marks.values()):
            strokes += _plan_canvas(table, key, chat, now)
        if canvas.parting and not any(mark.busy_until for mark in canvas.marks.values()):
            del table.canvases[key]
    random.shuffle(strokes)
    return sorted(strokes, key=lambda stroke: -stroke.urgency)


def next_attempt(table: Table) -> int | None:
    times = (mark.busy_until for c in table.canvases.values() for mark in c.marks.values())
    return min(filter(None, times), default=None)


def _plan_canvas(table: Table, key: str, chat: Chat, now: int) -> list[Stroke]:
    canvas = table.canvases[key]
    canvas.stale = False
    wants = wanted(table, key)
    strokes = []

    def claim(slot: str, mark: Mark, urgency: Urgency, want: Want | None, digest: int = 0) -> None:
        mark.doubled |= mark.claimed and mark.message is None
        mark.claimed, mark.busy_until = True, now + CLAIM
        if chat.only_for and mark.message is None:
            mark.via = canvas.handle
        picture = zlib.crc32(_encode(want.picture)) if want and want.picture else 0
        strokes.append(
            Stroke(
                table=table.id,
                canvas=key,
                slot=slot,
                serial=mark.serial,
                chat=chat,
                message=mark.message,
                via=mark.via,
                urgency=urgency,
                planned=now,
                want=want,
                digest=digest,
                picture=picture,
                same_picture=picture != 0 and picture == mark.picture,
            )
        )

    unwanted = canvas.marks.keys() - {want.slot for want in wants}
    # A chat's messages come in order, even after one that was overtaken by events on its way.
    behind = any(_on_its_way(canvas.marks[slot], now) for slot in unwanted)
    for want in wants:
        mark = canvas.marks.get(want.slot)
        digest = zlib.crc32(_encode((want.screen, want.picture))) or 1
        if mark and mark.digest == digest and not mark.busy_until:
            continue
        posted = mark is not None and mark.message is not None
        in_turn = not posted and want.cry is None and want.urgency != Urgency.SPARE
        if (mark and mark.busy_until > now) or (behind and want.cry is None and not posted):
            canvas.stale = True
            if mark and mark.busy_until <= now:
                mark.busy_until = 0
        else:
            mark = mark or canvas.marks.setdefault(want.slot, Mark(table.next_serial()))
            mark.fleeting, mark.in_turn = want.fleeting, in_turn
            urgency = Urgency.SPARE if posted and want.spare_edits else want.urgency
            claim(want.slot, mark, urgency, want, digest)
        behind |= in_turn

    for slot in unwanted:
        if (mark := _retire(canvas, slot, now)) is not None:
            claim(slot, mark, Urgency.SPARE, None)
    return strokes


def _on_its_way(mark: Mark, now: int) -> bool:
    return mark.in_turn and mark.claimed and mark.busy_until > now


def _retire(canvas: Canvas, slot: str, now: int) -> Mark | None:
    """Forget a message that is no longer wanted, or return it if it must be deleted first."""
    mark = canvas.marks[slot]
    to_delete_later = mark.fleeting and mark.busy_until > now and (mark.claimed or mark.message)
    if to_delete_later or _on_its_way(mark, now):
        canvas.stale = True
    elif mark.fleeting and mark.message:
        return mark
    else:
        del canvas.marks[slot]
    return None
