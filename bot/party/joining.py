"""The ways to a seat: an invite, the line, and the next lobby."""

import re
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.clock import HOUR, MINUTE
from bot.errors import UserError
from bot.model.table import Member, Table
from bot.party import matching
from bot.party.lookup import next_table_id, parties, parties_of, party_id, table_or_latest
from bot.party.record import Party
from bot.party.sync import Synced, change_party, next_in_line, seat, sync
from bot.table import opening, seats, setups
from bot.table.actor import Actor, require_in_group
from bot.table.invites import new_code, read_code
from bot.table.lookup import add_document_to_index, require_room
from bot.table.member_names import own_name
from bot.table.services import Services
from core.games import GAMES

MOST_TRIES, TRIES_WINDOW = 10, 10 * MINUTE  # codes, for one person or one address
# One address has 60 tries in a code's life, among 30**6 codes: about 1 chance in 12 million.
_SHORT_LENGTH, _SHORT_LIFE = 6, HOUR


async def invited_party(services: Services, text: str) -> Synced:
    """For an invite as it was typed or pasted."""
    code = read_code(text)
    if not (code and (id_ := await services.stores.invites.get(code))):
        raise UserError("invite-wrong")
    table = await table_or_latest(services, id_)
    synced = table and await sync(services, table)
    if not (synced and synced.party.invite == code and synced.party.staying):
        raise UserError("invite-expired")
    return synced


def read_short_code(text: str) -> str | None:
    letters = re.sub(r"[\W_]", "", text.upper())
    return letters if len(letters) == _SHORT_LENGTH else None


async def invite_for_short_code(services: Services, code: str, who: str) -> str:
    """Different codes are counted before any is looked up, so asking many at once gains nothing."""
    now = services.clock.now()
    tried = await services.event_limits.count(TRIES_WINDOW, who=f"codes:{who}", at=now, add=code)
    if tried > MOST_TRIES:
        raise UserError("invite-tries", minutes=TRIES_WINDOW // MINUTE)
    party = await parties(services).read(await services.stores.short_codes.get(code))
    if party is None or party.short_code != code or now >= party.short_code_ends:
        raise UserError("party-code-wrong")
    return party.invite


async def renew_short_code(services: Services, party: Party) -> None:
    now, code = services.clock.now(), new_code(_SHORT_LENGTH)
    while await services.stores.short_codes.update(code, lambda taken: taken or party.id):
        code = new_code(_SHORT_LENGTH)

    def renew(current: Party) -> None:
        if now >= current.short_code_ends:
            current.short_code, current.short_code_ends = code, now + _SHORT_LIFE

    await parties(services).change(party.id, renew)


async def ask_for_seat(services: Services, by: Actor, synced: Synced, member: Member) -> Synced:
    """They sit at once if the lobby has room, and otherwise wait in line."""
    party, table = synced
    party.require_welcome(by.key, invited=member.remote)
    await require_in_group(services, by, table, remote=member.remote)
    await require_room(services, by.key, table.id)
    await add_document_to_index(services, by.key, party.name)

    def join(current: Party) -> None:
        current.require_welcome(by.key, invited=member.remote)
        if not current.is_seated(by.key):
            token = member.seat_token or seats.new_seat_token()
            person = current.add(replace(member, seat_token=token), by.at)
            current.rename(by.key, own_name(person.member))
        current.join_line(by.key)

    return await change_party(services, table, join)


async def seat_those_present(services: Services, lobby: Table) -> Synced:
    """Just before the deal: whoever has the page open plays, unless they chose to sit out."""
    now = services.clock.now()

    def line_up(party: Party) -> None:
        if (party.table, party.stage) != (lobby.id, "lobby"):
            return
        for key, person in party.staying.items():
            if person.here_until > now and not person.sitting_out:
                with suppress(UserError):  # the line is full, and their page offers them a place
                    party.join_line(key)

    return await change_party(services, lobby, line_up)


async def go_on_with_party(services: Services, table: Table) -> None:
    """Give a group's new table its party's links and score, before it is first shown."""
    if party := await parties(services).read(party_id(table) or ""):
        matching.begin_table(party, table)
        matching.tell_table(party, table, services.clock.now())


async def leave_group(services: Services, key: str, group: str) -> None:
    """Take someone who has left a group out of its parties."""
    for party in await parties_of(services, key):
        if party.group == group and (table := await services.tables.read(party.table)):
            with suppress(UserError):  # they went with their seat
                await change_party(services, table, lambda current: current.leave(key))


def returning_member(party: Party, played: Table, key: str) -> Member:
    """Who may press 🔁: someone in the party, or who played that game to its end."""
    party.require_not_removed(key)
    person = party.staying.get(key)
    if (member := person.member if person else played.member(key)) is None:
        raise UserError("rematch-for-players")
    return member


async def next_lobby(
    services: Services, by: Actor, synced: Synced, played: Table, me: Member
) -> Table:
    """With the rules of `played`, and seats for `me` and those in line. It is not yet stored."""
    party, latest = synced
    await require_in_group(services, by, played, remote=me.remote)
    table = Table(
        id=next_table_id(latest.id), setup=played.setup, host=by.key, expires=0, home=played.home
    )
    table.owner, table.title, table.admins_forfeit = party.name, played.title, played.admins_forfeit
    await opening.admit(services, by, table, played.abilities)
    table.host, table.locked = party.host or by.key, party.locked
    people = len({by.key, *party.staying})
    room = max(0, GAMES[table.setup.game].max_players - people)
    setups.set_computers(table, min(played.computers, room))
    seat(party, table, await opening.up_to_date(services, me))
    for member in await next_in_line(services, party, table):
        seat(party, table, member)
    matching.tell_table(party, table, by.at)
    return table


async def open_table(
    services: Services, table: Table, finish: Callable[[Table], None] = lambda _: None
) -> Synced | None:
    await opening.open_table(services, table, finish)
    table.opened = True
    return await sync(services, table)
