"""/forgetme. Each index goes last, so that an erasure cut short can be asked for again."""

import contextlib

from bot.commands.visit import Reply, Visit
from bot.refused import Refused
from bot.store.formats import Unreadable
from bot.tables.seats import get_up
from bot.tables.table import Member, Table

_NOBODY = "…"


async def forget(visit: Visit, _: str) -> Reply:
    visit.require_person()
    house, key = visit.house, visit.key
    directory = house.directory

    def erase(table: Table) -> None:
        with contextlib.suppress(Refused):
            get_up(table, key, visit.event.at)
        table.members = [
            Member("", _NOBODY, left=True) if member.key == key else member
            for member in table.members
        ]
        table.canvases.pop(key, None)
        if table.host == key:
            table.host = ""
        table.touch()

    where = await directory.whereabouts.get(key)
    for table_id in (*where.tables, *where.ended):
        with contextlib.suppress(Refused, Unreadable):
            await house.croupier.change(table_id, erase)
    for chat in where.awaited:
        await directory.stop_listening(chat, key)
    await directory.erase_records(key)
    await directory.preferences.erase(key)
    await directory.whereabouts.erase(key)
    return visit.say("forgotten")
