"""What came of a stroke, written back into its table."""

from typing import Literal

import msgspec

from adapters.contract import ChatError, Gone, Moved, NoReply, RetryLater, Unreachable
from bot.clock import MINUTE, SECOND
from bot.drawing.plan import Stroke
from bot.tables.playing import play
from bot.tables.table import GROUP, Mark, Table
from core.commands import Delivered

_FIRST_RETRY = 250
_MOST_FAILURES = 300  # hours of trying, at the longest wait
_CALL_RETRY = 3 * SECOND  # a call that cannot be tried again this soon has missed its race


def report(table: Table, stroke: Stroke, outcome: str | ChatError | None, at: int) -> None:
    """`outcome` is the message's id, None for a deletion, or what went wrong."""
    canvas = table.canvases.get(stroke.canvas)
    mark = canvas.marks.get(stroke.slot) if canvas else None
    if canvas is None or mark is None or mark.serial != stroke.serial:
        return
    mark.claimed, mark.busy_until = False, 0
    if stroke.want and stroke.want.cry is not None and stroke.message is None:
        _tell_the_race(table, stroke, stroke.want.cry, outcome, at)
    if isinstance(outcome, RetryLater) and mark.failures < _MOST_FAILURES:
        _retry(mark, outcome, at)
    elif isinstance(outcome, Moved) and table.home:
        table.home = msgspec.structs.replace(table.home, id=outcome.to)
        del table.canvases[stroke.canvas]
    elif stroke.want is None or (isinstance(outcome, Gone) and stroke.message):
        del canvas.marks[stroke.slot]
        canvas.stale = True
    else:
        # A refused screen counts as drawn: the next one that differs is tried afresh.
        mark.digest, mark.failures = stroke.digest, 0
        if isinstance(outcome, str):
            mark.message, mark.picture = outcome, stroke.picture
            if mark.doubled and stroke.message is None and stroke.want.cry is None:
                # The platform may have answered with the first copy, of an older screen.
                mark.digest, mark.picture, canvas.stale = 0, 0, True
        member = table.member(stroke.canvas)
        if member and member.unreachable != isinstance(outcome, Unreachable):
            member.unreachable = not member.unreachable
            table.touch()


def _retry(mark: Mark, error: RetryLater, at: int) -> None:
    mark.busy_until = at + (error.after or min(_FIRST_RETRY << min(mark.failures, 10), MINUTE))
    mark.failures += 1
    if error.after is None:
        # It may have gone through all the same.
        mark.digest, mark.doubled = 0, mark.doubled or mark.message is None


def _tell_the_race(
    table: Table, stroke: Stroke, cry: int, outcome: str | ChatError | None, at: int
) -> None:
    receipt: Literal["arrived", "failed", "closed"] = "failed"
    if isinstance(outcome, str):
        receipt = "arrived"
    elif isinstance(outcome, Unreachable) and stroke.canvas != GROUP:
        receipt = "closed"
    elif isinstance(outcome, RetryLater):
        # With no reply, nobody knows when, or whether, the player saw it.
        soon = not isinstance(outcome, NoReply) and (outcome.after or 0) < _CALL_RETRY
        if soon or not table.live:
            return
    play(table, Delivered(at, cry, table.player(stroke.canvas), receipt))
