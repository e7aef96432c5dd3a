"""/join, and the buttons that take a seat or queue for the rematch."""

from bot.chat import payloads
from bot.chat.requests.lobby_repost import lobby_after_refusal, repost_lobby
from bot.chat.requests.private_chat import find_private_chat, open_dm
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import text_screen
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model import slots
from bot.model.table import Member, Table
from bot.table import seats
from bot.table.actions import Queue, Sit, apply
from bot.table.invites import invited_table, require_invite
from bot.table.lookup import require_table, table_in
from bot.table.member_names import own_name
from bot.text.formatting import heading

MOST_TRIES, TRIES_WINDOW = 10, 10 * MINUTE  # wrong invite codes, for one person


async def join_command(request: Request, text: str) -> Reply:
    if text:
        table = await _invited_table(request, text)
        return await take_seat(request, table, remote=not request.at_home(table))
    if request.group is None:
        raise UserError("join-needs-code")
    here = await table_in(request.services, request.group)
    if here is None:
        raise UserError("no-table")
    return await (_queue(request, here) if here.game else take_seat(request, here, remote=False))


async def join(request: Request, press: payloads.Join | payloads.Queue) -> Reply:
    table = await require_table(request.services, press.table)
    # /notify sends this button by DM. `Sit` then asks the platform whether they are in the group.
    told = table.home and request.group is None and table.home.platform == request.actor.platform
    if not (request.at_home(table) or (told and isinstance(press, payloads.Join))):
        raise UserError("old-button")
    if isinstance(press, payloads.Queue):
        # The rematch may be open already.
        return await (join_command(request, "") if table.over else _queue(request, table))
    return await take_seat(request, table, remote=False)


async def take_seat(
    request: Request, table: Table, *, remote: bool, was: Member | None = None
) -> Reply:
    """`was` is the person at the table whose rematch this is."""
    request.require_person()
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


async def _queue(request: Request, table: Table) -> Reply:
    request.require_person()
    if table.game is None or table.over:
        raise UserError("old-button")
    member = request.as_member(None, remote=False)
    queueing = await Queue(request.actor, member).prepare(request.services, table)
    title = heading(table, request.words)
    member.dm = await open_dm(request, request.words("queued", table=title))
    await request.change(table.id, lambda current: apply(current, queueing))
    return request.say(
        "queued", Visibility.BRIEF if member.dm else Visibility.DISCREET, table=title
    )


async def _invited_table(request: Request, text: str) -> Table:
    limits, event, who = request.services.event_limits, request.event, f"invites:{request.key}"
    if await limits.count(TRIES_WINDOW, who=who, at=event.at) >= MOST_TRIES:
        raise UserError("invite-tries", minutes=TRIES_WINDOW // MINUTE)
    try:
        table, code = await invited_table(request.services, text)
    except UserError as error:
        if error.message == "invite-wrong":
            await limits.count(TRIES_WINDOW, who=who, at=event.at, add=event.id)
        raise
    require_invite(table, code)
    return table


def _to_dm(request: Request, table: Table) -> Reply:
    return Reply(text_screen(request.words("open-my-dm")), Visibility.PRIVATE, opens=table.dm_link)
