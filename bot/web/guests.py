"""People who have only the page: they type a name, and sit at a table or open one."""

import secrets

from adapters.events import Chat
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.records import ChatSettings
from bot.model.table import WEB, Member, Table, table_id
from bot.table import alone, opening, seats
from bot.table.actions import Go, Sit
from bot.table.actor import Actor
from bot.table.lookup import require_table
from bot.table.services import Services
from bot.text.game_options import default_setup
from bot.text.names import typed_name
from bot.web import limits, protocol
from bot.web.actions import perform
from bot.web.rooms import Rooms
from bot.web.visit import Ticket, Visit
from bot.web.ways_in import guest_key


async def join(services: Services, rooms: Rooms, visit: Visit, message: protocol.Join) -> None:
    ticket = visit.ticket
    if ticket is None or ticket.viewer.role != "visitor":
        raise UserError("already-seated" if ticket and ticket.viewer.key else "page-needs-invite")
    me, table = _guest(message, visit.language), await require_table(services, ticket.table)
    if not table.member(me.key):  # they may have sat down in another tab
        by = Actor(me.key, services.clock.now(), me.language)
        await alone.make_room(services, me.key)
        await perform(services, table, Sit(by, me), ticket)
    await _enter(services, rooms, visit, table.id, me.key)


async def open_table(
    services: Services, rooms: Rooms, visit: Visit, message: protocol.Open
) -> None:
    me, new_id = _guest(message, visit.language), table_id(secrets.token_hex())
    by = Actor(me.key, services.clock.now(), me.language)
    text = f"{message.game} {message.options}".strip()
    base = default_setup(ChatSettings(setup=f"pace=web lang={me.language}"), me.language)
    await alone.make_room(services, me.key)
    table = await opening.new_table(services, by, new_id, base, text, None)
    if not table.on_page:
        raise UserError("page-keeps-pace")
    opened = await services.event_limits.count(
        limits.TABLES_WINDOW, who=f"opens:{visit.address}", at=by.at, add=new_id
    )
    if opened > limits.TABLES_OPENED:
        minutes = limits.TABLES_WINDOW // MINUTE
        raise UserError("page-too-many-tables", most=limits.TABLES_OPENED, minutes=minutes)
    seats.sit(table, me)
    await opening.open_table(services, table)
    table = await _enter(services, rooms, visit, new_id, me.key)
    if message.start:
        await perform(services, table, Go(by, fill=True), None)


def _guest(message: protocol.Join | protocol.Open, language: str) -> Member:
    name = typed_name(message.name)
    key = guest_key(message.guest)
    dm = Chat(WEB, key.removeprefix(f"{WEB}:"), private=True)
    return Member(key, name, language=language, dm=dm, remote=True)


async def _enter(services: Services, rooms: Rooms, visit: Visit, table_id: str, key: str) -> Table:
    table = await require_table(services, table_id)
    if (member := table.member(key)) is None:
        raise UserError("page-kicked")
    rooms.enter(visit, Ticket.for_seat(table, member), table)
    return table
