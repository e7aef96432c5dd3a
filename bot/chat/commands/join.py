"""/join, and the buttons that take a seat or queue for the rematch."""

from bot.chat import payloads
from bot.chat.requests.invite_codes import invited_table
from bot.chat.requests.lobby_repost import lobby_after_refusal, repost_lobby
from bot.chat.requests.membership import require_in_group
from bot.chat.requests.private_chat import find_private_chat, open_dm
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.requests.table_lookup import add_to_index, require_room, require_table, table_in
from bot.chat.screens.menus import text_screen
from bot.errors import UserError
from bot.model import slots
from bot.model.table import Member, Table
from bot.table import seats
from bot.table.member_names import own_name
from bot.text.formatting import heading


async def join_command(request: Request, text: str) -> Reply:
    if text:
        table = await invited_table(request, text)
        return await take_seat(request, table, remote=not request.at_home(table))
    if request.group is None:
        raise UserError("join-needs-code")
    here = await table_in(request.services, request.group)
    if here is None:
        raise UserError("no-table")
    return await (_queue(request, here) if here.game else take_seat(request, here, remote=False))


async def join(request: Request, press: payloads.Join | payloads.Queue) -> Reply:
    table = await require_table(request, press.table)
    if not request.at_home(table):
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
    async with lobby_after_refusal(request, table):
        seats.check_newcomer(table, request.key, remote=remote)
    request.require_page(table)
    request.note_page_url(table)
    await require_in_group(request, table, remote=remote)
    await require_room(request, table.id)
    private = await find_private_chat(request, table)
    dm = private.chat
    if dm is None and (remote or table.dm_link is None):
        raise UserError("open-my-dm")
    await add_to_index(request.services, request.key, table.id)

    def sit(current: Table) -> None:
        seated = current.member(request.key)
        if seated and seated.dm and private.seat_token and not private.answer:
            # Of two presses at once, this one sent a 🎴 that opens nothing: send the right one.
            current.chat_state(request.key).messages.pop(slots.Seat().key, None)
            return
        member = request.as_member(dm, remote=remote)
        if was:
            member.name, member.account_name = own_name(was), was.account_name
        private.sit(current, member)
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
    seats.check_latecomer(table, request.key)
    title = heading(table, request.words)
    member = request.as_member(
        await open_dm(request, request.words("queued", table=title)), remote=False
    )
    await add_to_index(request.services, request.key, table.id)
    await request.change(table.id, lambda current: seats.queue(current, member))
    return request.say(
        "queued", Visibility.BRIEF if member.dm else Visibility.DISCREET, table=title
    )


def _to_dm(request: Request, table: Table) -> Reply:
    return Reply(text_screen(request.words("open-my-dm")), Visibility.PRIVATE, opens=table.dm_link)
