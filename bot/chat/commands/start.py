"""/start, and the greeting that a group gets."""

import contextlib

from adapters.events import Chat
from bot.chat import payloads
from bot.chat.commands import night
from bot.chat.commands.hand import show_hand
from bot.chat.commands.help import help_command
from bot.chat.commands.join import join_command, take_seat
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import hello_screen, welcome_screen
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.records import chat_key
from bot.table import seats
from bot.table.actor import abilities_in
from bot.table.lookup import tables_of
from bot.text.words import words_in

GREETING_INTERVAL = MINUTE  # being added to a group can come as several events


async def start_command(request: Request, text: str) -> Reply | None:
    if request.group:
        return await greet_group(request, request.group)
    if text.lower().startswith("join"):
        return await join_command(request, text)
    if isinstance(asked := payloads.read(text.replace("_", ":")), payloads.JoinNight):
        return await night.join(request, asked)
    tables = await tables_of(request.services, request.key)
    # Only someone who asked for a seat in the group gets one, so a forwarded link seats nobody.
    expecting = [t for t in tables if (member := t.member(request.key)) and member.dm is None]
    meant = next((t for t in tables if text == f"table-{t.id}"), next(iter(expecting), None))
    for table in expecting:
        if table is not meant:
            with contextlib.suppress(UserError):
                await take_seat(request, table, remote=False)
    if meant and meant in expecting:
        return await take_seat(request, meant, remote=False)
    if meant:
        return await show_hand(request, payloads.ShowHand(meant.id))
    if text.startswith("table-"):
        other = await request.services.tables.read(text.removeprefix("table-"))
        if other and not other.over:
            seats.require_not_kicked(other, request.key)
        playing = other and other.game and not other.over
        raise UserError("started-without-you" if playing else "link-seats-nobody")
    identity = request.services.identities[request.event.chat.platform]
    screen = welcome_screen(request.words, identity.invite, identity.plain_invite)
    return Reply(screen, Visibility.HERE)


async def greet_group(request: Request, group: Chat) -> Reply | None:
    limits = request.services.event_limits
    if not await limits.first_time(f"hello:{chat_key(group)}", GREETING_INTERVAL):
        return None if request.event.handle is None else await help_command(request, "")
    abilities = await abilities_in(request.services, request.actor, group)
    screen = hello_screen(words_in(request.chat_language), abilities.lacks if abilities else ())
    return Reply(screen, Visibility.HERE)
