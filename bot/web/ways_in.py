"""From a page's `Hello` to the table that it may see, and as whom."""

import hashlib
import secrets
from collections.abc import Iterable
from typing import NamedTuple

from adapters.contract import Adapter
from bot.errors import UserError
from bot.model.records import person_key
from bot.model.table import WEB, Member, Table
from bot.night.lookup import nights
from bot.night.record import GameNight
from bot.party.joining import invite_for_short_code, invited_party, read_short_code
from bot.party.lookup import parties, party_id, table_or_latest
from bot.party.record import Party
from bot.party.sync import sync
from bot.table.services import Services
from bot.web import limits
from bot.web.protocol import Hello
from bot.web.state import Viewer
from bot.web.state.night import invite_code
from bot.web.tickets import Ticket, same_secret


class WayIn(NamedTuple):
    ticket: Ticket
    table: Table
    party: Party | None  # if there is one, it decides which table they see


class NightWayIn(NamedTuple):
    ticket: Ticket
    night: GameNight


async def find_way_in(
    services: Services, adapters: Iterable[Adapter], hello: Hello, address: str
) -> WayIn | NightWayIn | None:
    """None if it holds no way in. Raises `UserError` if it holds one that does not work."""
    named = hello.seat or (hello.init_data and hello.table) or hello.watch or hello.join
    if night := await _night_in(services, named):
        return NightWayIn(_night_ticket(night, adapters, hello, services.clock.now()), night)
    if hello.seat:
        found = await _by_seat_token(services, hello.seat)
    elif hello.init_data:
        found = await _by_init_data(services, adapters, hello)
    elif hello.watch:
        found = await _by_watch_code(services, hello)
    elif hello.join:
        found = await _by_invite(services, hello, address)
    else:
        return None
    if found.party is None:
        found.ticket.check(found.table, services.clock.now())
    return found


def as_person(party: Party, table: Table, key: str) -> WayIn:
    return WayIn(Ticket(table.id, Viewer("waiting", key), "", party.id), table, party)


def as_entrant(night: GameNight, key: str) -> Ticket:
    token = entrant.member.seat_token if (entrant := night.entrant(key)) else ""
    return Ticket("", Viewer("waiting", key), token, night=night.id)


def as_night_watcher(night: GameNight, invite: str) -> Ticket:
    return Ticket("", Viewer("watcher"), night.watch_code, invite=invite, night=night.id)


def guest_key(secret: str) -> str:
    """The key is stored and the secret is not, so reading Redis lets nobody act as a guest.

    A page that sends no secret is a new guest each time.
    """
    digest = hashlib.blake2b((secret or secrets.token_hex()).encode(), digest_size=12)
    return f"{WEB}:{digest.hexdigest()}"


async def find_seat(services: Services, link: str) -> Member:
    """Whose seat ID.TOKEN is, even if they have left it or the game is over."""
    if night := await _night_in(services, link):
        members = [entrant.member for entrant in night.entrants]
    else:
        table = (await _table_in(services, link))[0]
        party = await parties(services).read(party_id(table) or "")
        people = [person.member for person in party.people.values()] if party else []
        members = [*table.members, *people]
    if member := _holder(_secret_in(link), members):
        return member
    raise UserError("page-link-dead")


def _night_ticket(night: GameNight, adapters: Iterable[Adapter], hello: Hello, now: int) -> Ticket:
    invite = invite_code(night) if same_secret(hello.join, invite_code(night)) else ""
    if hello.seat:
        member = _holder(_secret_in(hello.seat), (entrant.member for entrant in night.entrants))
        if member is None:
            raise UserError("page-link-dead")
        if not member.guest and night.ending and now >= night.ended + limits.OPEN_AFTER_THE_END:
            raise UserError("page-over")
        return as_entrant(night, member.key)
    if hello.init_data:
        key = _identified(adapters, hello)
        if not (night.entrant(key) or night.was_kicked(key)):
            raise UserError("page-link-dead")
        return as_entrant(night, key)
    if hello.watch:
        if not same_secret(_secret_in(hello.watch), night.watch_code):
            raise UserError("page-link-dead")
        return as_night_watcher(night, invite)
    if not invite:
        raise UserError("invite-expired")
    if night.has(key := guest_key(hello.guest)) or night.was_kicked(key):
        return as_entrant(night, key)
    return Ticket("", Viewer("visitor"), invite, night=night.id)


async def _by_seat_token(services: Services, link: str) -> WayIn:
    table, token = await _table_in(services, link)
    seated, now = _holder(token, table.seated), services.clock.now()
    if (synced := await sync(services, table)) is None:
        if seated is None:
            raise UserError("page-link-dead")
        return WayIn(Ticket.for_seat(table, seated), table, None)
    party = synced.party
    if any(same_secret(token, removal.seat_token) for removal in party.removed.values()):
        raise UserError("page-kicked")
    if member := _holder(token, (person.member for person in party.people.values())):
        person = party.people[member.key]
        used = now if party.is_seated(member.key) else max(person.active_at, person.here_until)
    elif member := seated:
        used = table.ended or now
    else:
        raise UserError("page-link-dead")
    # A link in a chat can be forwarded by mistake, and the chat can always give a new one.
    if not member.guest and now >= used + limits.OPEN_AFTER_THE_END:
        raise UserError("page-over")
    return as_person(*synced, member.key)


async def _by_watch_code(services: Services, hello: Hello) -> WayIn:
    table, code = await _table_in(services, hello.watch)
    is_tables = same_secret(code, table.watch_code)
    if (synced := await sync(services, table)) is None:
        if not is_tables:
            raise UserError("page-link-dead")
        return WayIn(Ticket.to_watch(table), table, None)
    party = synced.party
    # Earlier releases gave each table a code of its own.
    if not (same_secret(code, party.watch_code) or (is_tables and not party.watch_code_replaced)):
        raise UserError("page-link-dead")
    invite = party.invite if same_secret(hello.join, party.invite) else ""
    return WayIn(
        Ticket(table.id, Viewer("watcher"), party.watch_code, party.id, invite), table, party
    )


async def _by_init_data(services: Services, adapters: Iterable[Adapter], hello: Hello) -> WayIn:
    key = _identified(adapters, hello)
    table = (await _table_in(services, hello.table))[0]
    synced, member = await sync(services, table), table.member(key)
    if synced and synced.party.is_removed(key):
        raise UserError("page-kicked")
    if member is None or member.dm is None:
        raise UserError("page-link-dead")
    return as_person(*synced, key) if synced else WayIn(Ticket.for_seat(table, member), table, None)


async def _by_invite(services: Services, hello: Hello, address: str) -> WayIn:
    """Only short codes are counted: a long one cannot be guessed, and many share an address."""
    code, key = hello.join, guest_key(hello.guest)
    if short := read_short_code(code):
        code = await invite_for_short_code(services, short, address)
    party, table = await invited_party(services, code)
    if key in party.staying or party.is_removed(key):
        return as_person(party, table, key)
    return WayIn(Ticket(table.id, Viewer("visitor"), party.invite, party.id), table, party)


def _identified(adapters: Iterable[Adapter], hello: Hello) -> str:
    people = (adapter.identify(hello.init_data) for adapter in adapters)
    if (person := next(filter(None, people), None)) is None:
        raise UserError("page-open-again")
    return person_key(person)


def _secret_in(link: str) -> str:
    return link.partition(".")[2]


async def _night_in(services: Services, link: str) -> GameNight | None:
    id_ = link.partition(".")[0]
    return await nights(services).read(id_) if id_.isalnum() else None


def _holder(token: str, members: Iterable[Member]) -> Member | None:
    return next((member for member in members if same_secret(token, member.seat_token)), None)


async def _table_in(services: Services, link: str) -> tuple[Table, str]:
    """And its secret. A wrong id is refused as a wrong secret is, so neither is found alone."""
    id_, _, secret = link.partition(".")
    table = await table_or_latest(services, id_) if id_.isalnum() else None
    if table is None or not table.opened or table.night:  # only its night's links lead to that
        raise UserError("page-link-dead")
    return table, secret
