"""Finds parties."""

from adapters.events import Chat
from bot.model.records import place_key
from bot.model.table import Table, table_id
from bot.party.record import Party
from bot.table.documents import Documents
from bot.table.services import Services


def parties(services: Services) -> Documents[Party]:
    return services.documents[Party.kind]


def party_id(table: Table) -> str | None:
    """A table that nothing opened starts a party, or goes on with its group's."""
    if table.owner:
        kind, _, id_ = table.owner.partition(":")
        return id_ if kind == Party.kind else None
    if table.practice:
        return None
    return group_party_id(table.home) if table.home else table.id


def group_party_id(group: Chat) -> str:
    return table_id(f"party:{place_key(group)}")


def next_table_id(old_id: str) -> str:
    """The same for all who press 🔁, so that they open one table between them."""
    return table_id(f"rematch:{old_id}")


async def table_or_latest(services: Services, id_: str) -> Table | None:
    """For the id in a link, which is a table's or a party's."""
    if table := await services.tables.read(id_):
        return table
    party = await parties(services).read(id_) if id_ else None
    return await services.tables.read(party.table) if party else None


async def parties_of(services: Services, key: str) -> list[Party]:
    """Those that a person is in, the most recently changed first."""
    names = (await services.stores.person_index.get(key)).documents
    mine = (party for party in await parties(services).read_named(names) if key in party.staying)
    return sorted(mine, key=lambda party: -party.revision)


async def tables_awaited(services: Services, key: str) -> list[Table]:
    """The latest of each party in whose line a person waits."""
    waiting = (party for party in await parties_of(services, key) if key in party.line)
    return list(filter(None, [await services.tables.read(party.table) for party in waiting]))


async def latest_with_friends(services: Services, key: str) -> Table | None:
    """The latest table of the party that someone with no seat is likeliest to mean."""
    for party in await parties_of(services, key):
        if len(party.staying) > 1 and (party.people[key].member.remote or key in party.line):
            return await services.tables.read(party.table)
    return None
