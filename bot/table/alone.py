"""A game on the page with one person in it, which keeps nobody else waiting."""

from bot.model.table import Table
from bot.table.actions import Action
from bot.table.lookup import MOST_TABLES, tables_of
from bot.table.playing import play
from bot.table.services import Services
from core.commands import Stop


def is_alone(table: Table) -> bool:
    """Never at a night, where the other tables wait for this one."""
    playing = table.on_page and table.game is not None and not table.over
    return playing and len(table.people) == 1 and not table.night


class LookAway(Action[None], frozen=True):
    """The game waits while its player reads the rules, or has locked their phone."""

    away: bool

    def change(self, table: Table) -> None:
        if not self.away:
            table.paused_at = 0
        elif is_alone(table) and not (table.paused_at or _is_racing(table)):
            table.paused_at = self.by.at


async def make_room(services: Services, key: str) -> None:
    """For one more table of this person's: their oldest game alone gives way."""
    tables = await tables_of(services, key)
    if len(tables) >= MOST_TABLES and (waiting := [t for t in tables if is_alone(t)]):
        stop = Stop(services.clock.now())
        await services.tables.change(waiting[-1].id, lambda table: play(table, stop))


def _is_racing(table: Table) -> bool:
    """A race that is paused is run again, so looking away would be a way never to lose one."""
    return bool(table.game and table.game.cries and not table.game.cry.is_bluff)
