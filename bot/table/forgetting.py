"""Takes a person out of every table and record, now or as soon as each can be read."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from bot.errors import UserError
from bot.model.records import PersonIndex, Record
from bot.model.table import WEB, Member, Table
from bot.store.erasures import Erasure
from bot.store.event_limits import id_digest
from bot.store.formats import Format, LaterFormat, Unreadable
from bot.table.documents import Gone
from bot.table.seats import get_up
from bot.table.services import Services

RETRY_SECONDS = 3600

_NOBODY = "…"
_INDEX, _RECORD = Format(PersonIndex), Format(Record)


async def forget_person(services: Services, key: str, now: int) -> list[Erasure]:
    """Returns what is left. The index goes last, so that an interrupted run can be repeated."""
    stores = services.stores
    index, record = await stores.person_index.stored(key), await stores.records.stored(key)
    left = await _erase(services, Erasure(key, index=index, record=record), now)
    if not left.done:
        await stores.erasures.add(left)
    # Read only now, since a game that still named them may just have been counted.
    if leagues := await stores.leagues_of.get(key):
        await stores.erasures.add(Erasure(key, leagues))
    await stores.records.erase(key)
    await stores.leagues_of.erase(key)
    await stores.preferences.erase(key)
    await stores.person_index.erase(key)
    return await finish_erasures(services, now, only=key)


async def finish_erasures(
    services: Services, now: int, *, only: str | None = None
) -> list[Erasure]:
    """Try everyone's pending erasures again, or `only` one person's. Returns what is left."""
    stores, pending = services.stores, []
    for stored, erasure in (await stores.erasures.all()).items():
        if only not in (None, erasure.person):
            continue
        left = await _erase(services, erasure, now)
        if not left.done:
            pending.append(left)
        if left != erasure:
            if not left.done:
                await stores.erasures.add(left)
            await stores.erasures.remove(stored)
    return pending


async def _erase(services: Services, erasure: Erasure, now: int) -> Erasure:
    stores, key, left = services.stores, erasure.person, Erasure(erasure.person)
    index, record = PersonIndex(), Record()
    # No release will ever read a damaged one.
    with suppress(Unreadable):
        try:
            index = _INDEX.read(erasure.index)
        except LaterFormat:
            left.index = erasure.index
    with suppress(Unreadable):
        try:
            record = _RECORD.read(erasure.record)
        except LaterFormat:
            left.record = erasure.record

    async def leave(name: str) -> None:
        kind, _, id_ = name.rpartition(":")
        with suppress(UserError, Gone):  # it is gone
            if not kind:
                await services.tables.change(id_, lambda table: erase_from(table, key, now))
            elif kind in services.documents:
                await services.documents[kind].change(id_, lambda found: found.forget(key))
            else:
                raise Unreadable(kind)  # a later release's

    names = *erasure.tables, *index.tables, *index.ended, *index.documents
    left.tables = await _unreadable(names, leave)
    left.awaited = await _unreadable(
        [*erasure.awaited, *index.awaited], lambda chat: stores.stop_listening(chat, key)
    )
    left.boards = await _unreadable(
        [*erasure.boards, *record.boards], lambda chat: stores.leave_board(chat, key)
    )
    return left


async def _unreadable(keys: Iterable[str], erase: Callable[[str], Awaitable[None]]) -> list[str]:
    """Erase from each, and return those that could not be read."""
    left = []
    for key in dict.fromkeys(keys):
        try:
            await erase(key)
        except Unreadable:
            left.append(key)
    return left


def erase_from(table: Table, key: str, now: int) -> None:
    with suppress(UserError):
        get_up(table, key, now)
    table.members = [
        Member("", _NOBODY, left=True) if member.key == key else member for member in table.members
    ]
    table.chat_states.pop(key, None)
    # An account's kick stands while the table does, or erasing would be a way back in.
    if table.over or key.startswith(f"{WEB}:"):
        table.kicked = [digest for digest in table.kicked if digest != id_digest(key)]
    if table.host == key:
        table.host = ""
