"""Finds leagues, counts finished games in them, and takes people out of them."""

from collections import Counter
from contextlib import suppress

from msgspec.structs import replace

from adapters.events import Chat
from bot.league.league import League, Row
from bot.model.points import count_once, points_of
from bot.model.records import Listener, server_key
from bot.model.table import Table, table_id
from bot.night.lookup import nights
from bot.night.record import GameNight
from bot.table.documents import Documents, Gone
from bot.table.services import Services

_GROUP, _PARTY = "g", "p"  # how their ids begin
_TABLES_KEPT = 300  # more than can end while one is waiting to be counted again
_PARTIES_KEPT, _MOST_COMPARED, _FIRST_ENTRANTS = 20, 5, 24


def leagues(services: Services) -> Documents[League]:
    return services.documents[League.kind]


def group_league_id(group: Chat) -> str:
    return _GROUP + table_id(server_key(group))


async def league_ids(services: Services, person: str) -> list[str]:
    """The last played first."""
    return [*map(_id_of, reversed(await services.stores.leagues_of.get(person)))]


async def party_league_ids(services: Services, person: str) -> list[str]:
    """Those of theirs that belong to no group."""
    return [id_ for id_ in await league_ids(services, person) if id_.startswith(_PARTY)]


async def league_id_of(services: Services, table: Table) -> str:
    """A family outlasts a party, so a new party joins the league that most of it is in."""
    if table.group:
        return group_league_id(table.group)
    # A night's first entrants choose for all its tables.
    night, party = await _night_of(services, table), _party_of(table)
    people = [e.member for e in night.entrants[:_FIRST_ENTRANTS]] if night else table.people
    shared = Counter([id_ for m in people for id_ in await party_league_ids(services, m.key)])
    likely = shared.most_common(_MOST_COMPARED)
    for id_, _ in likely:
        if (league := await leagues(services).read(id_)) and party in league.parties:
            return id_
    if likely and likely[0][1] > len(people) / 2:
        return likely[0][0]
    return _PARTY + table_id(party)


async def current_league(services: Services, id_: str) -> League:
    """An empty one, if it has yet to be stored."""
    now = services.clock.now()
    league = await leagues(services).read(id_) or League(id=id_, used_at=now)
    league.catch_up(now)
    return league


async def count_game(services: Services, table: Table) -> None:
    """Called for each table that ends, and again after a crash."""
    points, now = points_of(table), services.clock.now()
    played = [member for member in table.members if member.key in points]
    counted = [member for member in played if await _keeps_records(services, member.key)]
    if not counted:
        return
    id_, night = await league_id_of(services, table), await _night_of(services, table)
    host = next((m for m in counted if m.key == (night or table).host), None)

    def count(league: League) -> list[Row]:
        if not count_once(league.counted, table, _TABLES_KEPT):
            return league.champions
        league.catch_up(now)
        league.used_at, league.home, league.language = now, table.group, table.language
        if not table.group:
            league.parties = _with_last(league.parties, _party_of(table))[-_PARTIES_KEPT:]
            league.host = host.key if host else league.host
        for member in () if league.off else counted:
            league.add(member.key, member.name, points[member.key], now)
            if member.dm and not (table.group or member.guest):
                league.dms[member.key] = Listener(member.dm, member.language)
        return league.champions

    for member in counted:
        await _add_to_index(services, member.key, id_)
    champions = await leagues(services).change(id_, count, lambda: League(id=id_, used_at=now))
    for person in {row.person for row in champions}:  # their index must last as the league does
        await services.stores.leagues_of.renew(person)
    # Someone may have been forgotten, or have opted out, while their game was being counted.
    still_named = {m.key for m in (await services.tables.read(table.id) or table).members}
    for member in played:
        if member.key not in still_named or not await _keeps_records(services, member.key):
            await leave_leagues(services, member.key, id_)


async def leave_leagues(services: Services, person: str, *ids: str) -> None:
    """These, and all that their index names."""
    for id_ in {*ids, *await league_ids(services, person)}:
        with suppress(Gone):
            await leagues(services).change(id_, lambda league: league.forget(person))
    await services.stores.leagues_of.erase(person)


async def move_league(services: Services, group: Chat, to: Chat) -> None:
    """Follow a group to its new id. It copies before it empties, and is safe to rerun."""
    old_id, new_id = group_league_id(group), group_league_id(to)
    if (old := await leagues(services).read(old_id)) is None or old.home == to:
        return
    for person in {*old.entrants, *(row.person for row in old.champions)}:
        await _add_to_index(services, person, new_id)

    def empty(league: League) -> None:
        league.home, league.began, league.entrants, league.past, league.to_tell = to, 0, {}, [], {}

    await leagues(services).change(new_id, lambda _: None, lambda: replace(old, id=new_id, home=to))
    await leagues(services).change(old_id, empty)


async def _night_of(services: Services, table: Table) -> GameNight | None:
    """If it was opened on the page."""
    if table.night is None or table.group:
        return None
    return await nights(services).read(table.night.night)


def _party_of(table: Table) -> str:
    return _id_of(table.owner) or table.id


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
