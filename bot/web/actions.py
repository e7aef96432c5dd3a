"""What a player does on the page besides playing. The chats' commands decide each."""

from bot.chat import payloads
from bot.chat.commands import go, kick, leave, lobby_buttons, new, stop
from bot.chat.commands.forgetme import forgetme_command
from bot.chat.requests.services import Services
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.table import Table
from bot.store.connection import STORE_ERRORS
from bot.table import seats
from bot.web import limits, protocol
from bot.web.request import PageRequest
from bot.web.rooms import Rooms
from bot.web.visit import Visit


async def act(
    services: Services, rooms: Rooms, visit: Visit, action: protocol.Action | protocol.Language
) -> None:
    ticket = visit.seat()
    if (table := await services.tables.read(ticket.table)) is None:
        raise UserError("table-gone")
    ticket.check(table, services.clock.now())
    request = PageRequest(services, ticket.member(table), ticket, table.home)
    event = request.event
    asked = await services.event_limits.count(MINUTE, who=request.key, at=event.at, add=event.id)
    if asked > limits.ACTIONS_A_MINUTE:
        raise UserError("too-fast", most=limits.ACTIONS_A_MINUTE)
    match action:
        case protocol.Go(fill=fill):
            await _go(request, table, fill=fill)
        case protocol.AddComputer():
            await lobby_buttons.add_computer(request, payloads.AddComputer(table.id))
        case protocol.RemoveComputer():
            fewer = f"bots={max(0, table.computers - 1)}"
            await lobby_buttons.switch(request, payloads.Switch(table.id, fewer))
        case protocol.Switch(text=text):
            await lobby_buttons.switch(request, payloads.Switch(table.id, text))
        case protocol.Lock(locked=locked):
            await lobby_buttons.lock(request, payloads.Lock(table.id, locked))
        case protocol.Leave():
            await leave.leave(request, payloads.Leave(table.id))
        case protocol.Kick(number=number):
            await kick.kick(request, payloads.Kick(table.id, number))
        case protocol.Stop():
            await stop.stop(request, payloads.Stop(table.id))
        case protocol.Rematch():
            await _rematch(request, table)
        case protocol.Forget():
            if not ticket.member(table).guest:  # a link must not be able to erase an account
                raise UserError("page-forget-in-chat")
            await _forget(request, rooms, visit)
        case protocol.Language():
            language = protocol.spoken(action.language) or visit.language
            await request.change(
                table.id, lambda current: setattr(ticket.member(current), "language", language)
            )


async def _go(request: PageRequest, table: Table, *, fill: bool) -> None:
    await go.go(request, payloads.GoWithComputers(table.id) if fill else payloads.Go(table.id))
    after = await request.services.tables.read(table.id)
    if after and after.game is None:
        players = len(after.seated) + after.computers
        raise UserError("too-few", count=players, fewest=players + seats.missing_players(after))


async def _rematch(request: PageRequest, table: Table) -> None:
    """When two ask at once, one opens it and the other is already there, or on the way."""
    if table.game is None and not table.closed:
        return
    try:
        await new.rematch(request, payloads.Rematch(table.id))
    except UserError as error:
        if error.message != "already-seated":
            raise


async def _forget(request: PageRequest, rooms: Rooms, visit: Visit) -> None:
    rooms.leave(visit)  # or it would be closed with its seat, before the rest is erased
    try:
        await forgetme_command(request, "")
    except STORE_ERRORS:
        visit.close(UserError("try-again"))
    else:
        visit.close(UserError("page-forgotten"))
