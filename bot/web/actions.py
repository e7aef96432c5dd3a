"""What a player does on the page besides playing: each message becomes an action at the table."""

import secrets
from typing import Any, TypeVar

from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.table import Table
from bot.store.connection import STORE_ERRORS
from bot.table import actions, alone, opening, seats
from bot.table.actions import Action, apply
from bot.table.actor import Actor
from bot.table.forgetting import forget_person
from bot.table.lookup import require_table
from bot.table.services import Services
from bot.web import limits, protocol
from bot.web.rooms import Rooms
from bot.web.visit import Ticket, Visit

T = TypeVar("T")


async def act(
    services: Services, rooms: Rooms, visit: Visit, message: protocol.Action | protocol.Language
) -> None:
    ticket = visit.seat()
    table = await require_table(services, ticket.table)
    by = Actor(ticket.viewer.key, services.clock.now(), visit.language)
    ticket.check(table, by.at)
    asked = await services.event_limits.count(MINUTE, who=by.key, at=by.at, add=secrets.token_hex())
    if asked > limits.ACTIONS_A_MINUTE:
        raise UserError("too-fast", most=limits.ACTIONS_A_MINUTE)
    if isinstance(message, protocol.Rematch):
        await _rematch(services, by, table)
    elif isinstance(message, protocol.Forget):
        if not ticket.member(table).guest:  # a link must not be able to erase an account
            raise UserError("page-forget-in-chat")
        await _forget(services, by, rooms, visit)
    else:
        result = await perform(services, table, _action(by, message), ticket)
        if isinstance(result, UserError):
            raise result


def _action(by: Actor, message: protocol.Message) -> Action[Any]:
    match message:
        case protocol.Go():
            return actions.Go(by, message.fill)
        case protocol.AddComputer():
            return actions.AddComputer(by)
        case protocol.RemoveComputer():
            return actions.RemoveComputer(by)
        case protocol.Switch():
            return actions.Switch(by, message.text)
        case protocol.Lock():
            return actions.Lock(by, message.locked)
        case protocol.Leave():
            return actions.Leave(by)
        case protocol.Kick():
            return actions.Kick(by, message.number)
        case protocol.Stop():
            return actions.Stop(by)
        case protocol.LookAway():
            return alone.LookAway(by, message.away)
        case protocol.Language():
            return actions.SetLanguage(by, protocol.spoken(message.language) or by.language)
    raise TypeError(message)


async def perform(services: Services, table: Table, action: Action[T], ticket: Ticket | None) -> T:
    """`ticket` is what lets the page in, if it is at this table already."""
    ready = await action.prepare(services, table)

    def change(current: Table) -> T:
        if ticket:
            ticket.check(current, action.by.at)
        seats.follow_page(current, services.page_url)
        return apply(current, ready)

    return await services.tables.change(table.id, change)


async def _rematch(services: Services, by: Actor, old: Table) -> None:
    """When two ask at once, one opens it and the other is already there, or on the way."""
    if old.game is None and not old.closed:
        return
    table = await opening.rematch(services, by, old)
    if not table.opened:
        await opening.open_table(services, table)
        return
    me = seats.carried_over(opening.require_played(old, by))
    try:
        await perform(services, table, actions.Sit(by, me), None)
    except UserError as error:
        if error.message != "already-seated":
            raise


async def _forget(services: Services, by: Actor, rooms: Rooms, visit: Visit) -> None:
    rooms.leave(visit)  # or it would be closed with its seat, before the rest is erased
    try:
        await forget_person(services, by.key, by.at)
    except STORE_ERRORS:
        visit.close(UserError("try-again"))
    else:
        visit.close(UserError("page-forgotten"))
