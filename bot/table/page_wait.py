"""Holds a web table's game until its players have opened the page, or have had time to."""

from bot.clock import MINUTE, SECOND
from bot.model.table import Table
from core.commands import Command, Leave, StepAway
from core.outcomes import Refusal
from core.step import start, step

NUDGE_AFTER, LONGEST_WAIT = 10 * SECOND, MINUTE


def awaited(table: Table) -> list[int]:
    """The players who have yet to open the page, while the table waits for them."""
    if not table.waiting_since or table.over:
        return []
    return [n for n, m in enumerate(table.members) if m.key and not (m.left or m.opened_page)]


def wait_ends(table: Table) -> int:
    """It starts again after an outage, in which nobody could have opened the page."""
    return max(table.waiting_since, table.repaid) + LONGEST_WAIT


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
