"""Finds leagues, counts finished games in them, and takes people out of them."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from adapters.events import Chat
from bot.league.league import League
from bot.model.points import points_of
from bot.model.records import Listener, server_key
from bot.model.table import Table, table_id
from bot.table.documents import Documents, Gone
from bot.table.services import Services

_GROUP, _PARTY = "g", "p"  # how their ids begin
_TABLES_KEPT = 300  # more than can end while one is waiting to be counted again
_PARTIES_KEPT, _MOST_COMPARED = 20, 5


def leagues(services: Services) -> Documents[League]:
    return services.documents[League.kind]


def group_league_id(group: Chat) -> str:
    return _GROUP + table_id(server_key(group))


async def party_league_ids(services: Services, person: str) -> list[str]:
    """Those of theirs that belong to no group, the last played first."""
    ids = map(_id_of, reversed(await services.stores.leagues_of.get(person)))
    return [id_ for id_ in ids if id_.startswith(_PARTY)]


async def count_game(services: Services, table: Table) -> None:
    """Called for each table that ends, and again after a crash."""
    points, now = points_of(table), services.clock.now()
    played = [member for member in table.members if member.key in points]
    counted = [member for member in played if await _keeps_records(services, member.key)]
    if not (table.group and played) and all(member.guest for member in counted):
        return  # only a chat can ask for a league
    party = "" if table.group else _id_of(table.owner) or table.id
    if table.group:
        id_ = group_league_id(table.group)
    else:
        id_ = await _league_for_party(services, party, [member.key for member in counted])

    def count(league: League) -> None:
        if table.id in league.counted:
            return
        league.catch_up(now)
        league.counted, league.used_at = [*league.counted, table.id][-_TABLES_KEPT:], now
        league.home, league.language = table.group, table.language
        if party:
            league.parties = _with_last(league.parties, party)[-_PARTIES_KEPT:]
            hosts = (m.key for m in counted if m.key == table.host and not m.guest)
            league.host = next(hosts, league.host)
        for member in () if league.off else counted:
            league.add(member.key, member.name, points[member.key], now)
            if party and member.dm and not member.guest:
                league.dms[member.key] = Listener(member.dm, member.language)

    for member in counted:
        await _add_to_index(services, member.key, id_)
    await leagues(services).change(id_, count, lambda: League(id=id_, used_at=now))
    # Someone may have been forgotten, or have opted out, while their game was being counted.
    still_named = {m.key for m in (await services.tables.read(table.id) or table).members}
    for member in played:
        if member.key not in still_named or not await _keeps_records(services, member.key):
            await leave_leagues(services, member.key, id_)


async def leave_leagues(services: Services, person: str, *ids: str) -> None:
    """These, and all that their index names."""
    for id_ in {*ids, *map(_id_of, await services.stores.leagues_of.get(person))}:
        with suppress(Gone):
            await leagues(services).change(id_, lambda league: league.forget(person))
    await services.stores.leagues_of.erase(person)


async def move_league(services: Services, group: Chat, to: Chat) -> None:
    """Follow a group to its new id. It copies before it empties, and is safe to rerun."""
    old_id, new_id = group_league_id(group), group_league_id(to)
    if (old := await leagues(services).read(old_id)) is None or old.home == to:
        return
    for person in {*old.entrants, *(row.person for s in old.past for row in s.champions)}:
        await _add_to_index(services, person, new_id)

    def empty(league: League) -> None:
        league.home, league.began, league.entrants, league.past, league.to_tell = to, 0, {}, [], {}

    await leagues(services).change(new_id, lambda _: None, lambda: replace(old, id=new_id, home=to))
    await leagues(services).change(old_id, empty)


async def _league_for_party(services: Services, party: str, people: Collection[str]) -> str:
    """A family outlasts a party, so a new party joins the league that most of it is in."""
    shared = Counter([id_ for key in people for id_ in await party_league_ids(services, key)])
    likely = shared.most_common(_MOST_COMPARED)
    for id_, _ in likely:
        if (league := await leagues(services).read(id_)) and party in league.parties:
            return id_
    if likely and likely[0][1] > len(people) / 2:
        return likely[0][0]
    return _PARTY + table_id(party)


async def _add_to_index(services: Services, person: str, id_: str) -> None:
    """Before the league names them, so that erasing cannot miss it."""
    name = f"{League.kind}:{id_}"
    await services.stores.leagues_of.update(person, lambda names: _with_last(names, name))


async def _keeps_records(services: Services, person: str) -> bool:
    return (await services.stores.preferences.get(person)).records


def _id_of(name: str) -> str:
    return name.partition(":")[2]


def _with_last(items: list[str], last: str) -> list[str]:
    return [*(item for item in items if item != last), last]
