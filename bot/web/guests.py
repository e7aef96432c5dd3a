"""People who have only the page: they type a name, and sit at a table or open one."""

from adapters.events import Chat
from bot.chat import payloads
from bot.chat.commands.go import go
from bot.chat.commands.new import new_command
from bot.chat.requests.services import Services
from bot.chat.requests.table_lookup import add_to_index, require_room, require_table
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.records import ChatSettings
from bot.model.table import WEB, Member, Table, table_id
from bot.table import seats
from bot.text.game_options import default_setup, typed_setup
from bot.text.names import safe_name
from bot.web import limits, protocol
from bot.web.request import PageRequest
from bot.web.rooms import Rooms
from bot.web.visit import Ticket, Visit
from bot.web.ways_in import guest_key

_ON_THE_PAGE = ChatSettings(setup="pace=web")


async def join(services: Services, rooms: Rooms, visit: Visit, message: protocol.Join) -> None:
    ticket = visit.ticket
    if ticket is None or ticket.viewer.role != "visitor":
        raise UserError("already-seated" if ticket and ticket.viewer.key else "page-needs-invite")
    request = PageRequest(services, _guest(message, visit.language), ticket)
    before = await require_table(request, ticket.table)
    if before.member(request.key):  # they sat down in another tab
        await _enter(request, rooms, visit, ticket.table)
        return
    # First on a copy, so that a refusal leaves no index behind.
    seats.check_newcomer(before, request.key, remote=True)
    await require_room(request, ticket.table)
    await add_to_index(services, request.key, ticket.table)

    def sit(table: Table) -> None:
        member = request.as_member(None, remote=True)
        seats.sit(table, member)
        member.opened_page = True

    await request.change(ticket.table, sit)
    await _enter(request, rooms, visit, ticket.table)


async def open_table(
    services: Services, rooms: Rooms, visit: Visit, message: protocol.Open
) -> None:
    request = PageRequest(services, _guest(message, visit.language))
    request.settings, event = _ON_THE_PAGE, request.event
    text = f"{message.game} {message.options}"
    if typed_setup(text, default_setup(_ON_THE_PAGE, visit.language)).get("pace") != "web":
        raise UserError("page-keeps-pace")
    opened = await services.event_limits.count(
        limits.TABLES_WINDOW, who=f"opens:{visit.address}", at=event.at, add=event.id
    )
    if opened > limits.TABLES_OPENED:
        minutes = limits.TABLES_WINDOW // MINUTE
        raise UserError("page-too-many-tables", most=limits.TABLES_OPENED, minutes=minutes)
    await new_command(request, text)
    table = await _enter(request, rooms, visit, table_id(request.event_key))
    if message.start:
        await go(request, payloads.GoWithComputers(table.id))


def _guest(message: protocol.Join | protocol.Open, language: str) -> Member:
    if not (name := safe_name(message.name, otherwise="")):
        raise UserError("page-name-needed")
    key = guest_key(message.guest)
    dm = Chat(WEB, key.removeprefix(f"{WEB}:"), private=True)
    return Member(key, name, language=language, dm=dm, remote=True)


async def _enter(request: PageRequest, rooms: Rooms, visit: Visit, table_id: str) -> Table:
    table = await require_table(request, table_id)
    if (member := table.member(request.key)) is None:
        raise UserError("page-kicked")
    rooms.enter(visit, Ticket.for_seat(table, member), table)
    return table
