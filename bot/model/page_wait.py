"""Whom a web table waits for before its first hand, and for how long."""

from bot.clock import MINUTE, SECOND
from bot.model.table import Table

NUDGE_AFTER, LONGEST_WAIT = 10 * SECOND, MINUTE


def awaited(table: Table) -> list[int]:
    """The players who have yet to open the page, while the table waits for them."""
    if not table.waiting_since or table.over:
        return []
    return [n for n, m in enumerate(table.members) if m.key and not (m.left or m.opened_page)]


def wait_ends(table: Table) -> int:
    """It starts again after an outage, in which nobody could have opened the page."""
    return max(table.waiting_since, table.repaid) + LONGEST_WAIT
