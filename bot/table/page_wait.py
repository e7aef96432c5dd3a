"""Holds a web table's game until its players have opened the page, or have had time to."""

from bot.clock import SECOND
from bot.model.page_wait import NUDGE_AFTER, awaited, wait_ends
from bot.model.table import Table
from core.commands import Command, Leave, StepAway
from core.outcomes import Refusal
from core.step import start, step


def wait_for_players(table: Table, now: int, heard: int) -> int | None:
    """Say when to look again or, once the wait is over, deal and return None."""
    missing, nudge_at, end = awaited(table), table.waiting_since + NUDGE_AFTER, wait_ends(table)
    if missing and now < nudge_at:
        return nudge_at
    if missing and not table.nudged:
        table.nudged = True
    if missing and heard < end:
        return end if now < end else now + SECOND
    # A fresh deal starts every clock now, and is new to those who came early.
    held = table.game
    assert held
    game = start(held.rules, [player.computer for player in held.players], held.seed, now)
    left: list[Command] = [Leave(now, n) for n, member in enumerate(table.members) if member.left]
    for command in left + [StepAway(now, player) for player in missing]:
        if not isinstance(outcome := step(game, command), Refusal):
            game = outcome[0]
    table.game, table.waiting_since = game, 0
    return None
