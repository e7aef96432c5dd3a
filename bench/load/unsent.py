"""Async tables as a bot leaves them when it stops just after dealing, with nothing yet sent."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from adapters.events import Chat
from bench.robots.party import NAMES
from bot.chat.delivery.budget_queue import NoBudget
from bot.chat.delivery.plan import plan
from bot.chat.delivery.send_outcomes import record_outcome
from bot.clock import DAY, SECOND
from bot.model.messages import GROUP
from bot.model.table import Member, Table, table_id
from bot.store.tables import TABLE, TableStore
from bot.table.seats import begin
from core.options import Setup
from tests.fakes.platform import Place, Platform

PLAYERS = 4

_TABLES_A_SERVER = 50  # one shard may carry only 2,500 servers


class Unsent(NamedTuple):
    id: str
    dms: list[Place]


async def store_unsent(store: TableStore, fake: Platform, count: int, at: int) -> list[Unsent]:
    stored = []
    for table, dms in _tables(fake, count, at):
        wake = table.next_send_at
        await store.commit(table.id, b"", TABLE.write(table), life=30 * DAY, wake=wake)
        stored.append(Unsent(table.id, dms))
    return stored


def _tables(fake: Platform, count: int, at: int) -> Iterator[tuple[Table, list[Place]]]:
    """One is dealt and planned as the bot does it. The rest are its copies, with other people."""
    model = None
    for serial in range(count):
        users = [fake.add_user(name) for name in NAMES[:PLAYERS]]
        if fake.name != "discord" or serial % _TABLES_A_SERVER == 0:
            place = group = fake.add_group("Friends", users)
        else:
            place = fake.add_thread(group, "Table")
        home = Chat(fake.name, str(place.id))
        dms = [fake.dm(user) for user in users]
        chats = [Chat(fake.name, str(dm.id), private=True) for dm in dms]
        members = [
            Member(f"{fake.name}:{user.id}", user.name, dm=chat)
            for user, chat in zip(users, chats, strict=True)
        ]
        model = model or _dealt(home, members, at)
        readers = GROUP, *(member.key for member in members)
        states = dict(zip(readers, model.chat_states.values(), strict=True))
        table = replace(model, id=table_id(f"unsent {serial}"), home=home, members=members)
        yield replace(table, host=members[0].key, chat_states=states), dms


def _dealt(home: Chat, members: list[Member], at: int) -> Table:
    setup = Setup("merda", (("pace", "async"),))
    table = Table(id=table_id(""), setup=setup, host=members[0].key, expires=at, home=home)
    table.members, table.opened, table.repaid = members, True, at
    begin(table, at)
    for send in plan(table, at):
        record_outcome(table, send, NoBudget(SECOND), at)
    table.stuck_since = at
    return table
