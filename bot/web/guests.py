"""People who have only the page: they type a name, and join a table or a night, or open one."""

import re
import secrets

from adapters.events import Chat
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.records import ChatSettings
from bot.model.table import WEB, Member, table_id
from bot.night import opening as night_opening
from bot.night.actions import add_entrant, sign_up
from bot.night.lookup import require_night
from bot.night.record import GameNight
from bot.party import joining
from bot.party.sync import Synced, require_party
from bot.table import alone, opening, seats
from bot.table.actions import Go
from bot.table.actor import Actor
from bot.table.lookup import require_table
from bot.table.services import Services
from bot.text.game_options import default_setup
from bot.text.names import typed_name
from bot.text.zones import typed_zone
from bot.web import limits, protocol
from bot.web.actions import perform
from bot.web.night_rooms import NightRooms
from bot.web.party_rooms import PartyRooms
from bot.web.state import Viewer
from bot.web.tickets import Ticket
from bot.web.visit import Visit
from bot.web.ways_in import as_entrant, as_night_watcher, as_person, guest_key
from core.options import Setup


async def join(services: Services, rooms: PartyRooms, visit: Visit, message: protocol.Join) -> None:
    synced, me = await _invited(services, visit), _guest(message, visit.language)
    if me.key not in synced.party.staying:  # they may have come in by another tab
        by = Actor(me.key, services.clock.now(), me.language)
        await alone.make_room(services, me.key)
        synced = await joining.ask_for_seat(services, by, synced, me)
    await rooms.enter(visit, as_person(*synced, me.key).ticket, synced.party)


async def become_television(services: Services, rooms: PartyRooms, visit: Visit) -> None:
    party, table = await _invited(services, visit)
    ticket = Ticket(table.id, Viewer("watcher"), party.watch_code, party.id, party.invite)
    await rooms.enter(visit, ticket, party)


async def open_table(
    services: Services, rooms: PartyRooms, visit: Visit, message: protocol.Open
) -> None:
    me, new_id = _guest(message, visit.language), table_id(secrets.token_hex())
    by = Actor(me.key, services.clock.now(), me.language)
    text = f"{message.game} {message.options}".strip()
    await alone.make_room(services, me.key)
    table = await opening.new_table(services, by, new_id, _base_setup(me), text, None)
    if not table.on_page:
        raise UserError("page-keeps-pace")
    await _count_opening(services, visit, new_id)
    seats.sit(table, me)
    await opening.open_table(services, table)
    party, table = await require_party(services, table)
    await rooms.enter(visit, as_person(party, table, me.key).ticket, party)
    if message.start:
        await perform(services, table, Go(by, fill=True), None)


async def join_night(
    services: Services, rooms: NightRooms, visit: Visit, message: protocol.Join
) -> None:
    night, me = await _invited_to_night(services, visit), _guest(message, visit.language)
    if not night.has(me.key):  # they may have come in by another tab
        by = Actor(me.key, services.clock.now(), me.language)
        night = await sign_up(services, night, by, me, has_link=True)
    await rooms.enter(visit, as_entrant(night, me.key), night)


async def become_nights_television(services: Services, rooms: NightRooms, visit: Visit) -> None:
    night = await _invited_to_night(services, visit)
    await rooms.enter(visit, as_night_watcher(night, _visitor(visit).secret), night)


async def open_night(
    services: Services, rooms: NightRooms, visit: Visit, message: protocol.OpenNight
) -> None:
    me, new_id = _guest(message, visit.language), table_id(secrets.token_hex())
    by = Actor(me.key, services.clock.now(), me.language)
    text = f"{message.game} {message.options} rounds={message.rounds}"
    if at := re.sub('["“”„«»]', " ", message.at).strip():
        text += f' at="{at}"'
    zone = next(filter(None, map(typed_zone, message.zones)), None)
    night = await night_opening.new_night(services, by, new_id, _base_setup(me), text, None, zone)
    if not night.on_page:
        raise UserError("page-keeps-pace")
    await _count_opening(services, visit, new_id)
    add_entrant(night, me, by.at, has_link=True)
    await night_opening.open_night(services, night)
    night = await require_night(services, new_id)
    await rooms.enter(visit, as_entrant(night, me.key), night)


def _base_setup(me: Member) -> Setup:
    return default_setup(ChatSettings(setup=f"pace=web lang={me.language}"), me.language)


async def _count_opening(services: Services, visit: Visit, new_id: str) -> None:
    opened = await services.event_limits.count(
        limits.TABLES_WINDOW, who=f"opens:{visit.address}", at=services.clock.now(), add=new_id
    )
    if opened > limits.TABLES_OPENED:
        minutes = limits.TABLES_WINDOW // MINUTE
        raise UserError("page-too-many-tables", most=limits.TABLES_OPENED, minutes=minutes)


def _guest(message: protocol.Join | protocol.Open | protocol.OpenNight, language: str) -> Member:
    name = typed_name(message.name)
    key = guest_key(message.guest)
    dm = Chat(WEB, key.removeprefix(f"{WEB}:"), private=True)
    return Member(key, name, language=language, dm=dm, remote=True)


def _visitor(visit: Visit) -> Ticket:
    ticket = visit.ticket
    if ticket is None or ticket.viewer.role != "visitor":
        raise UserError("already-seated" if ticket and ticket.viewer.key else "page-needs-invite")
    return ticket


async def _invited_to_night(services: Services, visit: Visit) -> GameNight:
    ticket = _visitor(visit)
    night = await require_night(services, ticket.night)
    ticket.check_night(night, services.clock.now())
    return night


async def _invited(services: Services, visit: Visit) -> Synced:
    ticket = _visitor(visit)
    synced = await require_party(services, await require_table(services, ticket.table))
    ticket.check_party(synced.party, services.clock.now())
    return synced
