"""What a player does on the page besides playing: each message becomes an action at the table."""

import secrets
from typing import TypeVar

from msgspec.structs import replace

from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.table import WEB, Table
from bot.party.joining import seat_those_present
from bot.party.record import Party
from bot.party.sync import change_party, require_party, sync
from bot.store.connection import STORE_ERRORS
from bot.table import actions, seats
from bot.table.actions import Action, apply
from bot.table.actor import Actor
from bot.table.forgetting import forget_person
from bot.table.lookup import require_table
from bot.table.services import Services
from bot.web import limits, protocol
from bot.web.league_actions import act_in_league
from bot.web.night_actions import act_in_night
from bot.web.night_rooms import NightRooms
from bot.web.party_actions import act_in_party
from bot.web.party_rooms import PartyRooms
from bot.web.rooms import Rooms
from bot.web.tickets import Ticket
from bot.web.visit import Visit

T = TypeVar("T")


async def act(
    services: Services,
    rooms: Rooms,
    followed: PartyRooms | NightRooms,
    visit: Visit,
    message: protocol.Action,
) -> None:
    ticket = visit.person()
    by = Actor(ticket.viewer.key, services.clock.now(), visit.language)
    asked = await services.event_limits.count(MINUTE, who=by.key, at=by.at, add=secrets.token_hex())
    if asked > limits.ACTIONS_A_MINUTE:
        raise UserError("too-fast", most=limits.ACTIONS_A_MINUTE)
    if isinstance(message, protocol.Forget):
        if by.platform != WEB:  # a link must not be able to erase an account
            raise UserError("page-forget-in-chat")
        # Or it would be closed with its seat, before the rest is erased.
        rooms.leave(visit)
        followed.leave(visit)
        return await _forget(services, by, visit)
    if isinstance(message, protocol.League):
        return await act_in_league(services, visit, by, message)
    if ticket.night:
        return await act_in_night(services, visit, by, message)
    table = await require_table(services, ticket.table)
    ticket.check(table, by.at)
    if ticket.party:
        synced = await require_party(services, table)
        ticket.check_party(synced.party, by.at)
        if isinstance(message, protocol.PartyAction | protocol.Leave):
            return await act_in_party(services, visit, by, synced, table, message)
        by = replace(by, as_host=synced.party.has_host_powers(by.key, by.at, on_page=True))
    if not isinstance(message, protocol.TableAction):
        raise UserError("old-button")  # it concerns a party, and this table has none
    action = message.action(by)
    if ticket.party and isinstance(action, actions.Go):
        action.permit(table)
        await seat_those_present(services, table)
        table = await require_table(services, table.id)
    if isinstance(result := await perform(services, table, action, ticket), UserError):
        raise result
    if ticket.party and isinstance(action, actions.SetLanguage):
        visit.language = action.language
        await change_party(services, table, lambda party: _set_language(party, action))
        rooms.show_again(visit)
        followed.show_again(visit)
    return None


def _set_language(party: Party, action: actions.SetLanguage) -> None:
    party.person(action.by.key).member.language = action.language


async def perform(services: Services, table: Table, action: Action[T], ticket: Ticket | None) -> T:
    """`ticket` is what lets the page in, if it is at this table already."""
    ready = await action.prepare(services, table)

    def change(current: Table) -> T:
        if ticket:
            ticket.check(current, action.by.at)
        seats.follow_page(current, services.page_url)
        return apply(current, ready)

    result = await services.tables.change(table.id, change)
    await sync(services, table)
    return result


async def _forget(services: Services, by: Actor, visit: Visit) -> None:
    try:
        await forget_person(services, by.key, by.at)
    except STORE_ERRORS:
        visit.close(UserError("try-again"))
    else:
        visit.close(UserError("page-forgotten"))
