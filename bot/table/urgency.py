"""Which tables must be woken on time, whatever else is due."""

from bot.clock import MINUTE
from bot.model.table import Table
from core.races import race_of

NEAR = MINUTE


def is_urgent(table: Table, wake: int | None, now: int) -> bool:
    """A live game, a live table with messages to send, or a sealed call that someone has opened."""
    if wake is None:
        return False
    game = None if table.over else table.game
    if table.live:
        return game is not None or wake - now <= NEAR
    return game is not None and bool(game.cries) and race_of(game).began_at(game) is not None
