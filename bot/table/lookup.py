"""Finds tables by their id, their chat or a person, and keeps each person's index of them."""

from msgspec.structs import replace

from adapters.events import Chat
from bot.errors import UserError
from bot.model.records import ChatSettings, PersonIndex, chat_key, place_key, server_key
from bot.model.table import Table
from bot.store.formats import Unreadable
from bot.table.commit import KEPT_WHEN_OVER
from bot.table.services import Services

MOST_TABLES = 20  # a person


async def require_table(services: Services, table_id: str) -> Table:
    table = await services.tables.read(table_id)
    if table is None:
        raise UserError("table-gone")
    return table


async def table_in(services: Services, chat: Chat) -> Table | None:
    """The lobby or game in a group, if there is one."""
    table = await services.tables.read(await services.stores.table_at.get(place_key(chat)))
    if table and not table.opened:
        # The chat points to it, but the process that was opening it may have died: finish that.
        await services.tables.change(table.id, lambda found: setattr(found, "opened", True))
    return None if table is None or table.over else table


async def tables_in(services: Services, chat: Chat) -> list[Table]:
    """Those in a group and in each of its topics."""
    topics = None, *await services.stores.topics.get(chat_key(chat))
    tables = [await table_in(services, replace(chat, thread=topic)) for topic in topics]
    return [table for table in tables if table]


async def tables_in_server(services: Services, chat: Chat) -> list[Table]:
    """Those in every channel and thread of a chat's server, if it is in one, else `tables_in`."""
    places = await services.stores.server_places.get(server_key(chat))
    tables = [*await tables_in(services, chat), *[await table_in(services, p) for p in places]]
    return list({table.id: table for table in tables if table}.values())


async def tables_of(services: Services, key: str) -> list[Table]:
    """The lobbies and games that a person is in, newest first. Also prunes their index."""
    return (await look_up_tables(services, key))[0]


async def look_up_tables(services: Services, key: str) -> tuple[list[Table], int]:
    """`tables_of`, and how many more cannot be read. Those stay in the index."""
    tables, ended, unreadable = [], [], 0
    for table_id in reversed((await services.stores.person_index.get(key)).tables):
        try:
            table = await services.tables.load(table_id)
        except Unreadable:
            unreadable += 1
            continue
        if table is None or table.over:
            ended.append(table_id)
        elif table.opened and table.member(key):
            tables.append(table)
    now = services.clock.now()

    def prune(index: PersonIndex) -> PersonIndex:
        index.tables = [table_id for table_id in index.tables if table_id not in ended]
        # A finished table still names its players for a while, so /forgetme must find it.
        recent = {old: at for old, at in index.ended.items() if now - at < 2 * KEPT_WHEN_OVER}
        index.ended = recent | dict.fromkeys(ended, now)
        return index

    if ended:
        await services.stores.person_index.update(key, prune)
    return tables, unreadable


async def has_room(services: Services, key: str, table_id: str) -> bool:
    return sum(table.id != table_id for table in await tables_of(services, key)) < MOST_TABLES


async def require_room(services: Services, key: str, table_id: str) -> None:
    if not await has_room(services, key, table_id):
        raise UserError("too-many-tables", most=MOST_TABLES)


async def add_to_index(services: Services, key: str, table_id: str) -> None:
    def add(index: PersonIndex) -> PersonIndex:
        index.tables = [*(other for other in index.tables if other != table_id), table_id]
        return index

    await services.stores.person_index.update(key, add)


async def add_document_to_index(services: Services, key: str, name: str) -> None:
    """Before a document names a person. It also drops those that are gone from their index."""
    known = (await services.stores.person_index.get(key)).documents
    gone = [other for other in known if other != name and not await _exists(services, other)]

    def add(index: PersonIndex) -> PersonIndex:
        index.documents = [
            *(other for other in index.documents if other not in (name, *gone)),
            name,
        ]
        return index

    await services.stores.person_index.update(key, add)


async def _exists(services: Services, name: str) -> bool:
    kind, _, id_ = name.partition(":")
    try:
        return kind not in services.documents or bool(await services.documents[kind].read(id_))
    except Unreadable:
        return True


async def settings_of(services: Services, group: Chat | None) -> ChatSettings:
    """What holds in a group, or in a channel and its threads."""
    if group is None:
        return ChatSettings()
    store = services.stores.chat_settings
    own = await store.get(chat_key(group))
    return own.over(await store.get(server_key(group))) if group.server else own
