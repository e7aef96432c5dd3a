"""What every message to a player in a game over days has in common."""

from collections.abc import Sequence

from adapters.screen import Line, Row, Screen
from bot.chat.screens.game.context import ScreenContext
from bot.chat.screens.game.missed import missed_lines
from bot.chat.screens.game.pile import until_line, waiting_line
from core.view import View

_FEW = 4


def is_awaited(view: View) -> bool:
    """Whether the viewer has a move to make. Under a standing order, a pick is not theirs."""
    ordered = view.phase == "passing" and view.own is not None and view.own.order is not None
    return view.viewer in view.waiting and not ordered


def prompt(context: ScreenContext, lines: Sequence[Line], buttons: tuple[Row, ...] = ()) -> Screen:
    """An async message, which notifies only if the table is waiting for its reader."""
    view = context.view
    awaited = is_awaited(view)
    lines = [*lines, *missed_lines(context)]
    if view.time_is_up:
        lines = [*lines, ("⌛ ", context.words("time-is-up"))]
    if awaited and view.overdue:
        lines = [("🔔 ", context.words("reminder")), *lines]
    # At a full table there is no room for two long lists of names.
    if view.waiting and not awaited and not (view.until_for and len(view.waiting) > _FEW):
        lines = [*lines, waiting_line(context)]
    if view.until is not None and view.waiting:
        until = view.until - context.clock_lead
        lines = [*lines, until_line(context.words, until, context.listed(view.until_for))]
    return Screen(tuple(lines), buttons, silent=not awaited)
