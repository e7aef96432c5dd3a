"""/night, its buttons, and what a table's commands do where a night is meant."""

from msgspec.structs import replace

from adapters.events import Command
from adapters.screen import Button, Screen
from bot.chat import payloads
from bot.chat.commands.hand import show_hand
from bot.chat.commands.kick import named_in
from bot.chat.requests.private_chat import PrivateChat, find_private_chat
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.buttons import in_rows
from bot.chat.screens.menus import text_screen
from bot.chat.screens.night import sign_up_screen
from bot.chat.screens.web_table import seat_screen
from bot.errors import UserError
from bot.model.table import Member, table_id
from bot.night import actions
from bot.night.lookup import night_in, nights_of, require_night
from bot.night.opening import new_night, open_night
from bot.night.record import GameNight
from bot.present.night import own_place
from bot.table.actor import require_in_group
from bot.table.lookup import table_in, tables_of
from bot.text.formatting import heading
from bot.text.game_options import typed_setup
from bot.text.names import safe_name

_MOST_TO_CHOOSE_FROM = 24


async def night_command(request: Request, text: str) -> Reply:
    request.require_person()
    services, home = request.services, request.group
    if home is None:
        raise UserError("night-in-group")
    if not text and (planned := await night_in(services, home)):
        # Its sign-up may be days up the chat, or have been deleted.
        return Reply(sign_up_screen(planned, request.words), Visibility.HERE)
    base = typed_setup(f"lang={request.chat_language}", request.chat_setup())
    new_id, zone = table_id(request.event_key), request.preferences.zone
    night = await new_night(services, request.actor, new_id, base, text, home, zone)
    night.title = safe_name(request.event.title, otherwise="")
    private = await _private_chat(request, night)
    if private.chat:
        member = _member(request, private)
        actions.add_entrant(night, member, request.event.at, has_link=bool(private.seat_token))
    await open_night(services, night)
    if private.chat is None:
        return _to_dm(request, night)
    return private.answer or request.say("night-opened", Visibility.BRIEF)


async def nights_meant(request: Request) -> list[GameNight]:
    """The nights that a table's command may be for, if it is not for an ordinary table."""
    services = request.services
    if request.group is None:
        found = await nights_of(services, request.key)
        if found and all(table.night for table in await tables_of(services, request.key)):
            return [night for night in found if night.rounds] or found
        return []
    if (night := await night_in(services, request.group)) is None:
        return []
    table = await table_in(services, request.group)
    return [] if table and (night.only_waits or table.member(request.key)) else [night]


async def join(request: Request, press: payloads.JoinNight) -> Reply:
    request.require_person()
    night = await require_night(request.services, press.night)
    night.check_newcomer(request.key)
    if night.home is None or night.home.platform != request.actor.platform:
        raise UserError("old-button")
    at_home = replace(night.empty_table(), home=night.home)
    await require_in_group(request.services, request.actor, at_home, remote=False)
    known = night.entrant(request.key)
    # Someone who comes back to the page keeps the link that they have.
    private = PrivateChat(known.member.dm) if known and night.on_page else None
    private = private or await _private_chat(request, night)
    if private.chat is None:
        return _to_dm(request, night)
    member, has_link = _member(request, private), bool(private.seat_token)
    night = await actions.sign_up(request.services, night, request.actor, member, has_link=has_link)
    if night.rounds:
        return private.answer or request.say("night-joined-late")
    return private.answer or request.confirm("night-joined")


async def leave(request: Request, press: payloads.LeaveNight) -> Reply:
    await actions.leave(request.services, press.night, request.actor)
    return request.say("night-left")


async def go(request: Request, press: payloads.GoNight | payloads.GoNightOnPage) -> Reply:
    night = await require_night(request.services, press.night)
    on_page = isinstance(press, payloads.GoNightOnPage)
    await actions.go(request.services, night, request.actor, on_page=on_page)
    return request.confirm("started")


async def stop(request: Request, press: payloads.StopNight) -> Reply:
    night = await require_night(request.services, press.night)
    await actions.stop(request.services, night, request.actor)
    return request.confirm("stopped", table=heading(night.empty_table(), request.words))


async def show_kick(request: Request, press: payloads.ShowNightKick) -> Reply:
    """Remove whoever the command names, or ask whom."""
    night = await require_night(request.services, press.night)
    await actions.require_organiser(request.services, night, request.actor)
    people = [e.member for e in night.entrants if e.member.key and e.status != "kicked"]
    if isinstance(request.event, Command) and (named := named_in(people, request.event)):
        return await kick(request, payloads.NightKick(night.id, named.number))
    others = [member for member in people if member.key != request.key]
    if not 0 < len(others) <= _MOST_TO_CHOOSE_FROM:
        raise UserError("night-kick-whom")
    buttons = [Button(m.name, str(payloads.NightKick(night.id, m.number))) for m in others]
    return Reply(Screen(((request.words("kick-whom"),),), in_rows(buttons, 2)), asks=True)


async def kick(request: Request, press: payloads.NightKick) -> Reply:
    night = await require_night(request.services, press.night)
    name = await actions.kick(request.services, night, request.actor, press.number)
    return request.say("night-removed", name=name)


async def show_seat(request: Request, press: payloads.NightSeat) -> Reply:
    """Their link to the page, or else their cards."""
    night = await require_night(request.services, press.night)
    entrant = night.entrant(request.key)
    if entrant is None or entrant.status in ("left", "kicked"):
        raise UserError("night-not-in")
    if night.on_page:
        screen = seat_screen(night.empty_table(), entrant.member)
        return Reply(replace(screen, silent=False), Visibility.PRIVATE)
    if (table := night.table_of(entrant)) is None or night.tables[table].ended:
        raise UserError("night-no-cards")
    return await show_hand(request, payloads.ShowHand(table))


async def show_place(request: Request, press: payloads.NightPlace) -> Reply:
    night = await require_night(request.services, press.night)
    return Reply(text_screen(own_place(night, night.entrant(request.key), request.words)))


async def _private_chat(request: Request, night: GameNight) -> PrivateChat:
    """Its tables post nothing in the group, so a live hand cannot be shown there instead."""
    private = await find_private_chat(request, replace(night.empty_table(), home=night.home))
    whispered = private.chat and private.chat.only_for and not night.on_page
    return PrivateChat(None) if whispered else private


def _member(request: Request, private: PrivateChat) -> Member:
    return replace(request.as_member(private.chat, remote=False), seat_token=private.seat_token)


def _to_dm(request: Request, night: GameNight) -> Reply:
    """Where the link can carry it, opening the DM signs them up."""
    link = request.adapter.dm_link(str(payloads.JoinNight(night.id)).replace(":", "_"))
    return Reply(text_screen(request.words("open-my-dm")), Visibility.PRIVATE, opens=link)
