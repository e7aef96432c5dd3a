"""/join, and the buttons that take a seat or a place in line for one."""

from adapters.events import Chat
from bot.chat import payloads
from bot.chat.requests.lobby_repost import lobby_after_refusal, repost_lobby
from bot.chat.requests.private_chat import find_private_chat, open_dm
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import text_screen
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model import slots
from bot.model.table import Member, Table
from bot.party.joining import MOST_TRIES, TRIES_WINDOW, ask_for_seat, invited_party
from bot.party.sync import Synced, require_party, sync
from bot.present.party import place_in_line
from bot.table import seats
from bot.table.actions import Sit, apply
from bot.table.lookup import require_table, table_in
from bot.table.member_names import own_name
from bot.text.formatting import heading


async def join_command(request: Request, text: str) -> Reply:
    if text:
        table = await _invited_table(request, text)
        return await take_seat(request, table, remote=not request.at_home(table))
    if request.group is None:
        raise UserError("join-needs-code")
    here = await table_in(request.services, request.group)
    if here is None:
        raise UserError("no-table")
    return await take_seat(request, here, remote=False)


async def join(request: Request, press: payloads.Join | payloads.Queue) -> Reply:
    table = await require_table(request.services, press.table)
    # /notify sends this button by DM. `Sit` then asks the platform whether they are in the group.
    told = table.home and request.group is None and table.home.platform == request.actor.platform
    if not (request.at_home(table) or (told and isinstance(press, payloads.Join))):
        raise UserError("old-button")
    if isinstance(press, payloads.Join) and table.over:
        seats.require_lobby(table)
    return await take_seat(request, table, remote=False)


async def take_seat(
    request: Request, table: Table, *, remote: bool, was: Member | None = None
) -> Reply:
    """At the latest table of its party, or else in line. `was` is them at an earlier one."""
    request.require_person()
    if (synced := await sync(request.services, table)) is None:
        return await _sit(request, table, 0, remote=remote, was=was)
    party, table = synced
    if not table.member(request.key):
        party.require_welcome(request.key, invited=remote)
    if party.stage == "lobby":
        points = person.points if (person := party.people.get(request.key)) else 0
        try:
            reply = await _sit(request, table, points, remote=remote, was=was)
        except UserError as error:
            if error.message not in ("table-full", "already-started"):
                raise
        else:
            await sync(request.services, table)
            return reply
    return await _wait_in_line(request, await require_party(request.services, table), remote=remote)


async def _sit(
    request: Request, table: Table, points: float, *, remote: bool, was: Member | None
) -> Reply:
    services, sitting = request.services, Sit(request.actor, request.as_member(None, remote=remote))
    async with lobby_after_refusal(request, table):
        sitting.permit(table)
    await sitting.prepare(services, table)
    seats.follow_page(table, services.page_url)
    private = await find_private_chat(request, table)
    dm = private.chat
    if dm is None and (remote or table.dm_link is None):
        raise UserError("open-my-dm")

    def sit(current: Table) -> None:
        seated = current.member(request.key)
        if seated and seated.dm and private.seat_token and not private.answer:
            # Of two presses at once, this one sent a 🎴 that opens nothing: send the right one.
            current.chat_state(request.key).messages.pop(slots.SeatLink().key, None)
            return
        member = request.as_member(dm, remote=remote)
        member.points = points
        if was:
            member.name, member.account_name = own_name(was), was.account_name
        apply(current, Sit(request.actor, member, private.seat_token))
        private.note_sent(current, request.key)
        repost_lobby(request, current)

    await request.change(table.id, sit)
    if dm is None:
        return _to_dm(request, table)
    if private.answer:
        return private.answer
    if dm.only_for and not table.on_page:
        return request.say("seated-here")
    # Someone invited gets the lobby itself in their DM, and anyone at a web table their 🎴.
    told = request.group or remote or table.on_page
    visibility = Visibility.BRIEF if told else Visibility.DISCREET
    return request.say("seated", visibility, table=heading(table, request.words))


async def _wait_in_line(request: Request, synced: Synced, *, remote: bool) -> Reply:
    party, title = synced.party, heading(synced.table, request.words)
    if party.stage == "game" and party.is_seated(request.key):
        raise UserError("already-seated")
    party.require_room_in_line(request.key)
    dm: Chat | None = request.event.chat
    if request.group:
        dm = await open_dm(request, f"{title}: {place_in_line(party, request.key, request.words)}")
    if dm is None and remote:
        raise UserError("open-my-dm")
    member = request.as_member(dm, remote=remote)
    party, _ = await ask_for_seat(request.services, request.actor, synced, member)
    if request.key not in party.line:
        return request.say("seated", table=title)
    place = text_screen(f"{title}: {place_in_line(party, request.key, request.words)}")
    return Reply(place, Visibility.BRIEF if dm and request.group else Visibility.DISCREET)


async def _invited_table(request: Request, text: str) -> Table:
    limits, event, who = request.services.event_limits, request.event, f"invites:{request.key}"
    if await limits.count(TRIES_WINDOW, who=who, at=event.at) >= MOST_TRIES:
        raise UserError("invite-tries", minutes=TRIES_WINDOW // MINUTE)
    try:
        return (await invited_party(request.services, text)).table
    except UserError as error:
        if error.message == "invite-wrong":
            await limits.count(TRIES_WINDOW, who=who, at=event.at, add=event.id)
        raise


def _to_dm(request: Request, table: Table) -> Reply:
    return Reply(text_screen(request.words("open-my-dm")), Visibility.PRIVATE, opens=table.dm_link)
