"""Gives a command to a table's game."""

from bot.model.table import Table
from core.commands import Bluff, Command, Delivered, Leave, Move, Pick, Return, Slap
from core.outcomes import Event, Refusal
from core.step import step


def play(table: Table, command: Command) -> tuple[Event, ...] | Refusal:
    if table.game is None:
        return Refusal.NOT_PLAYING
    if table.waiting_since and isinstance(command, Pick | Slap | Bluff):
        return Refusal.RACE_IS_ON  # the cards are on hold
    if table.paused_at and isinstance(command, Move) and not isinstance(command, Leave | Return):
        return Refusal.RACE_IS_ON
    outcome = step(table.game, command)
    if isinstance(outcome, Refusal):
        return outcome
    standing = table.game.cry_numbers
    table.game, events = outcome
    for cry in set(table.game.cry_numbers) - set(standing):
        _close_missing_copies(table, cry, command.at)
    return events


def _close_missing_copies(table: Table, cry: int, at: int) -> None:
    """Tell a race which copies of its call will never be sent."""
    if not (table.plays_in_group and table.live):
        play(table, Delivered(at, cry, None, "closed"))
    for player, member in enumerate(table.members):
        if member.dm and member.dm.only_for:
            play(table, Delivered(at, cry, player, "closed"))
