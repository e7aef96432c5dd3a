"""/new and /play, and the buttons that open a rematch or a practice game."""

import contextlib
from collections.abc import AsyncIterator

from adapters.events import Chat
from bot.chat import payloads
from bot.chat.commands.join import take_seat
from bot.chat.requests.lobby_repost import lobby_after_refusal
from bot.chat.requests.private_chat import find_private_chat, open_dm
from bot.chat.requests.refused_lobby import await_lobby, lobby_refusal
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import open_dm_screen
from bot.errors import UserError
from bot.model.table import Table, table_id
from bot.party import joining
from bot.party.lookup import next_table_id
from bot.party.sync import require_party
from bot.table import opening, seats
from bot.table.lookup import require_table, table_in
from bot.text.game_options import typed_setup
from bot.text.names import safe_name


async def new_command(request: Request, text: str) -> Reply:
    request.require_person()
    home, new_id = request.group, table_id(request.event_key)
    base = typed_setup(f"lang={request.chat_language}", request.chat_setup())
    async with _showing_lobby_in_the_way(request, home):
        table = await opening.new_table(request.services, request.actor, new_id, base, text, home)
    table.title = safe_name(request.event.title, otherwise="") if home else ""
    private = await find_private_chat(request, table)
    seats.sit(table, request.as_member(private.chat, remote=home is None), private.seat_token)
    private.note_sent(table, request.key)
    await joining.go_on_with_party(request.services, table)
    reply = await _open(request, table) or private.answer
    return reply or request.say("opened" if table.seated else "open-my-dm", Visibility.BRIEF)


async def rematch(request: Request, press: payloads.Rematch) -> Reply:
    services, old = request.services, await require_table(request.services, press.table)
    if old.over and any(state.doubled for state in old.chat_states.values()):
        await services.tables.change(old.id, request.note_pressed_message)
    if not old.over:
        raise UserError("old-button")
    if old.practice:
        return await _practise_again(request, old)
    synced = await require_party(services, old)
    me = joining.returning_member(synced.party, old, request.key)
    if synced.table.over:
        async with _showing_lobby_in_the_way(request, old.home):
            table = await joining.next_lobby(services, request.actor, synced, old, me)
        if refusal := await _open(request, table):
            return refusal
        # Of two who press at once, one opens the lobby and the other sits down in it.
        if (await require_table(services, table.id)).member(request.key):
            return request.say("opened", Visibility.BRIEF)
    return await take_seat(request, old, remote=me.remote, was=me)


async def _practise_again(request: Request, old: Table) -> Reply:
    if (me := old.member(request.key)) is None:
        raise UserError("rematch-for-players")
    if await request.services.tables.read(again := next_table_id(old.id)):
        raise UserError("old-button")
    me = await opening.up_to_date(request.services, me)
    await _open(request, await opening.practice(request.services, request.actor, again, me))
    return request.say("opened", Visibility.BRIEF)


async def practice(request: Request, _: payloads.Practice) -> Reply:
    if request.group:
        raise UserError("old-button")
    me, new_id = request.as_member(request.event.chat, remote=True), table_id(request.event_key)
    await _open(request, await opening.practice(request.services, request.actor, new_id, me))
    return request.say("opened", Visibility.BRIEF)


async def play_command(request: Request, text: str) -> Reply:
    """It is played by DM, which leaves a group free for a table of its own."""
    request.require_person()
    me, new_id = request.as_member(request.event.chat, remote=True), table_id(request.event_key)
    table = await opening.solo(request.services, request.actor, new_id, me, text)
    if request.group:  # only now, as what was meant for a music bot should bring no DM
        if (dm := await open_dm(request, request.words("started"))) is None:
            link = request.adapter.dm_link("hello")
            return Reply(open_dm_screen(request.words, request.name, link), Visibility.HERE)
        table.members[0].dm = dm
    await _open(request, table)
    return request.say("see-my-dm" if request.group else "started", Visibility.BRIEF)


async def _open(request: Request, table: Table) -> Reply | None:
    """Returns what to tell its host if the group does not show the lobby."""
    request.note_person(table)
    await_lobby(request, table)
    await joining.open_table(request.services, table, request.save_handle)
    return await lobby_refusal(request, table)


@contextlib.asynccontextmanager
async def _showing_lobby_in_the_way(request: Request, home: Chat | None) -> AsyncIterator[None]:
    try:
        yield
    except UserError as error:
        if (
            error.message == "chat-busy"
            and home
            and (other := await table_in(request.services, home))
        ):
            async with lobby_after_refusal(request, other):
                raise
        raise
