"""Tells a host why a group will not show their lobby."""

import asyncio
import contextlib
from collections.abc import Collection

from adapters.abilities import Lack
from adapters.contract import ChatError
from adapters.events import Chat, Room
from adapters.screen import Link, Screen
from bot.errors import UserError
from bot.model.messages import GROUP
from bot.model.table import Table
from bot.requests.request import Reply, Request
from bot.store.connection import STORE_ERRORS

# Seconds.
_LONGEST_WAIT = 3.0
_LOOK_EVERY = 0.03


def require_right_to_post(lacks: Collection[Lack]) -> None:
    if "connect" in lacks:
        raise UserError("lack-connect")
    if "view" in lacks or "send" in lacks:
        raise UserError("lack-send")


async def lobby_refusal(request: Request, table: Table) -> Reply | None:
    """The rights that a command carries can be wrong, so wait to see the lobby posted."""
    if table.home is None or not (request.event.room == Room.SCREEN or table.on_page):
        return None  # the chat itself has just been asked for its rights
    try:
        if not await _was_refused(request, table.id):
            return None
    except STORE_ERRORS:
        return None  # the table is stored, so the host must not be told to try again
    lacks = await _lacks(request, table.home)
    if "member" in lacks:
        invite = request.services.identities[table.home.platform].invite
        return Reply(Screen(((request.words("lack-member"),), (Link(invite),))))
    require_right_to_post(lacks)
    return request.say("lobby-refused")


async def _was_refused(request: Request, table_id: str) -> bool:
    for _ in range(round(_LONGEST_WAIT / _LOOK_EVERY)):
        await asyncio.sleep(_LOOK_EVERY)
        if (table := await request.services.tables.read(table_id)) is None:
            break
        messages = table.chat_state(GROUP).messages.values()
        if not any(posted.claimed and posted.message is None for posted in messages):
            return table.closed is not None and not messages
    return False


async def _lacks(request: Request, group: Chat) -> Collection[Lack]:
    with contextlib.suppress(ChatError):
        return (await request.adapter.abilities(group)).lacks
    return ()
