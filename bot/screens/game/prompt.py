"""What every message to a player in a game over days has in common."""

from collections.abc import Sequence

from adapters.screen import Line, Row, Screen
from bot.screens.formatting import until_line
from bot.screens.game.context import ScreenContext
from bot.screens.game.pile import waiting_line


def prompt(context: ScreenContext, lines: Sequence[Line], buttons: tuple[Row, ...] = ()) -> Screen:
    """An async message, which notifies only if the table is waiting for its reader."""
    view = context.view
    awaited = view.viewer in view.waiting
    if awaited and view.overdue:
        lines = [("🔔 ", context.words("reminder")), *lines]
    if view.waiting and not awaited:
        lines = [*lines, waiting_line(context)]
    if view.until is not None and view.waiting:
        lines = [*lines, until_line(context.words, view.until)]
    return Screen(tuple(lines), buttons, silent=not awaited)
