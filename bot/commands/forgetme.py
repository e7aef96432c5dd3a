"""/forgetme. The person's index is erased last, so that an interrupted run can be repeated."""

import contextlib

from bot.errors import UserError
from bot.model.table import Member, Table
from bot.requests.request import Reply, Request
from bot.store.formats import Unreadable
from bot.tables.seats import get_up

_NOBODY = "…"


async def forgetme_command(request: Request, _: str) -> Reply:
    request.require_person()
    services, key = request.services, request.key
    stores = services.stores

    def erase(table: Table) -> None:
        with contextlib.suppress(UserError):
            get_up(table, key, request.event.at)
        table.members = [
            Member("", _NOBODY, left=True) if member.key == key else member
            for member in table.members
        ]
        table.chat_states.pop(key, None)
        if table.host == key:
            table.host = ""
        table.mark_stale()

    index = await stores.person_index.get(key)
    for table_id in (*index.tables, *index.ended):
        with contextlib.suppress(UserError, Unreadable):
            await services.tables.change(table_id, erase)
    for chat in index.awaited:
        await stores.stop_listening(chat, key)
    await stores.erase_records(key)
    await stores.preferences.erase(key)
    await stores.person_index.erase(key)
    return request.say("forgotten")
