"""Which table a request is about."""

from collections.abc import Callable, Sequence

from adapters.events import Chat
from adapters.screen import Button, Screen
from bot.commands.house import House
from bot.commands.visit import Manner, Reply, Visit
from bot.payloads import Payload
from bot.refused import Refused
from bot.screens.scene import heading
from bot.store.directory import Whereabouts, place_key
from bot.tables.croupier import KEPT_WHEN_OVER
from bot.tables.table import Table

MOST_TABLES = 20  # a person


async def existing(visit: Visit, table_id: str) -> Table:
    table = await visit.house.croupier.read(table_id)
    if table is None:
        raise Refused("table-gone")
    return table


async def table_in(house: House, chat: Chat) -> Table | None:
    """The lobby or game in a group, which is opened if that was left undone."""
    table = await house.croupier.read(await house.directory.table_at.get(place_key(chat)))
    if table and not table.opened:
        # It has won the chat, but whoever was opening it may have died since.
        await house.croupier.change(table.id, lambda found: setattr(found, "opened", True))
    return None if table is None or table.over else table


async def tables_of(house: House, key: str, *, queued: bool = False) -> list[Table]:
    """The lobbies and games that a person is in, newest first. It tidies their index on the way."""
    tables, ended = [], []
    for table_id in reversed((await house.directory.whereabouts.get(key)).tables):
        table = await house.croupier.read(table_id)
        if table is None or table.over:
            ended.append(table_id)
        elif table.opened and (table.member(key) or (queued and table.queued(key))):
            tables.append(table)
    now = house.clock.now()

    def tidy(where: Whereabouts) -> Whereabouts:
        where.tables = [table_id for table_id in where.tables if table_id not in ended]
        # A finished table still names its players for a while, so /forgetme must find it.
        recent = {old: at for old, at in where.ended.items() if now - at < 2 * KEPT_WHEN_OVER}
        where.ended = recent | dict.fromkeys(ended, now)
        return where

    if ended:
        await house.directory.whereabouts.update(key, tidy)
    return tables


async def has_room(house: House, key: str, table_id: str) -> bool:
    return sum(table.id != table_id for table in await tables_of(house, key)) < MOST_TABLES


async def require_room(visit: Visit, table_id: str) -> None:
    if not await has_room(visit.house, visit.key, table_id):
        raise Refused("too-many-tables", most=MOST_TABLES)


async def note_whereabouts(house: House, key: str, table_id: str) -> None:
    def add(where: Whereabouts) -> Whereabouts:
        where.tables = [*(other for other in where.tables if other != table_id), table_id]
        return where

    await house.directory.whereabouts.update(key, add)


def which_table(visit: Visit, tables: Sequence[Table], ask: Callable[[str], Payload]) -> Reply:
    rows = tuple((Button(heading(table, visit.words), str(ask(table.id))),) for table in tables)
    question = visit.words("which-table", action=ask(tables[0].id).tag)
    return Reply(Screen(((question,),), rows), Manner.PRIVATE)
