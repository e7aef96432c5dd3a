"""Keeps a party and its latest table in step, and seats those who are in line.

They are two keys, so no commit changes both. Instead each change is stored in one of them, and
`sync` carries it to the other. Every request syncs, so the next finishes what a crash cut short.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.errors import UserError
from bot.model.table import Member, Table
from bot.party import matching
from bot.party.lookup import next_table_id, parties, party_id
from bot.party.record import Party
from bot.table import seats
from bot.table.actor import may_sit
from bot.table.commit import KEPT_WHEN_OVER
from bot.table.documents import Gone
from bot.table.lookup import add_document_to_index, add_to_index, has_room
from bot.table.opening import up_to_date
from bot.table.services import Services


class Synced(NamedTuple):
    party: Party
    table: Table  # its latest


class _Overtaken(Exception):
    """The party has changed since its table was read, so that copy may be older than it knows."""


async def sync(services: Services, known: Table) -> Synced | None:
    """The party of any of its tables. None if it has none, or that has ended."""
    known = await _first_of_party(services, known)
    if (id_ := party_id(known)) is None:
        return None
    while True:
        with suppress(_Overtaken):
            if (synced := await _learn(services, id_, known)) is None:
                return None
            party, table = synced
            if table.over:
                if (following := await _following(services, table, known)) is None:
                    break
                known = following
            elif not await _tell(services, party, table):
                break
    if party.last_game and (last_game := await services.tables.read(party.last_game)):
        await _mark_ready(services, party, last_game)
    return Synced(party, table)


async def require_party(services: Services, known: Table) -> Synced:
    if (synced := await sync(services, known)) is None:
        raise UserError("party-over")
    return synced


async def change_party(services: Services, known: Table, apply: Callable[[Party], None]) -> Synced:
    party, table = await require_party(services, known)
    try:
        await parties(services).change(party.id, apply)
    except Gone:
        raise UserError("party-over") from None
    return await require_party(services, table)


async def hear_end(services: Services, table: Table) -> None:
    if (synced := await sync(services, table)) and synced.table.id != table.id:
        await parties(services).change(synced.party.id, partial(matching.count_points, table=table))


async def next_in_line(services: Services, party: Party, table: Table) -> list[Member]:
    """Those whom this lobby can seat now. The others keep their places."""
    trial, found = table.copy(), []
    for key in party.line:
        member = party.people[key].member
        if member.guest and not table.on_page:
            continue
        with suppress(UserError):
            seats.check_newcomer(trial, key, remote=member.remote)
            allowed = await may_sit(services, key, table.home, remote=member.remote)
            if allowed and not trial.member(key) and await has_room(services, key, table.id):
                member = await up_to_date(services, member)
                seat(party, trial, member)
                found.append(member)
    return found


def seat(party: Party, table: Table, member: Member) -> None:
    """A guest's token is the same at each table, so that any link to their seat goes on working."""
    member = seats.carried_over(member)
    member.points = person.points if (person := party.people.get(member.key)) else 0
    seats.sit(table, member, member.seat_token if member.guest else "")


async def _first_of_party(services: Services, table: Table) -> Table:
    """Earlier releases gave a rematch no owner, so its party starts with the last of them."""
    while table.over and not (table.owner or table.home or table.practice):
        rematch = await services.tables.read(next_table_id(table.id))
        if rematch is None or rematch.owner or not rematch.opened:
            break
        table = rematch
    return table


async def _learn(services: Services, id_: str, known: Table) -> Synced | None:
    before, now = await parties(services).read(id_), services.clock.now()
    table = await services.tables.read(before.table) if before else None
    # It moves on only once it has seen the end of the table before.
    if table is None or (
        before and before.stage == "over" and await _follows(services, known, table)
    ):
        table = await services.tables.read(known.id)
    if table is None or not table.opened or now >= (table.ended or now) + KEPT_WHEN_OVER:
        return None
    empty = Party(id=id_)
    for member in (*table.people, *table.queue):
        if member.key not in (before or empty).people:
            await add_document_to_index(services, member.key, empty.name)
    if table.invite and (
        before is None or (before.table, before.invite) != (table.id, table.invite)
    ):
        await services.stores.invites.put(table.invite, id_)

    def learn(party: Party) -> Party:
        if party.revision != (before or empty).revision:
            raise _Overtaken
        matching.learn_from(party, table, now)
        return party

    return Synced(await parties(services).change(id_, learn, lambda: Party(id=id_)), table)


async def _follows(services: Services, known: Table, latest: Table) -> bool:
    if known.id == next_table_id(latest.id):
        return known.opened
    return known.id != latest.id and not known.over and await _is_open(services, known)


async def _is_open(services: Services, known: Table) -> bool:
    table = await services.tables.read(known.id)
    return table is not None and table.opened and not table.over


async def _following(services: Services, latest: Table, known: Table) -> Table | None:
    """The table that 🔁 or a group's /new has opened since."""
    if await _follows(services, known, latest):
        return known
    table = await services.tables.read(next_table_id(latest.id))
    return table if table and table.opened else None


async def _tell(services: Services, party: Party, table: Table) -> bool:
    """Whether the table had anything to learn."""
    now, told = services.clock.now(), table.copy()
    matching.tell_table(party, told, now)
    newcomers = await next_in_line(services, party, told)
    if told == table and not newcomers:
        return False
    for member in newcomers:
        await add_to_index(services, member.key, table.id)

    def tell(current: Table) -> None:
        matching.tell_table(party, current, now)
        for member in newcomers:
            with suppress(UserError):  # someone was quicker
                seat(party, current, member)

    await services.tables.change(table.id, tell)
    return True


async def _mark_ready(services: Services, party: Party, last_game: Table) -> None:
    marked = last_game.copy()
    matching.mark_ready(party, marked)
    if marked != last_game and any(m.remote and not m.guest for m in last_game.people):
        await services.tables.change(last_game.id, partial(matching.mark_ready, party))
