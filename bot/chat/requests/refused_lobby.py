"""Tells a host why a group will not show their lobby."""

import asyncio
import contextlib
from collections.abc import Collection

from adapters.abilities import Lack
from adapters.contract import ChatError
from adapters.events import Chat, Room
from adapters.screen import Link, Screen
from bot.chat.requests.request import Reply, Request
from bot.model.messages import GROUP
from bot.model.table import Table
from bot.store.connection import STORE_ERRORS
from bot.table.setups import require_right_to_post

# Seconds.
_LONGEST_WAIT = 3.0
_LOOK_EVERY = 0.03


def await_lobby(request: Request, table: Table) -> None:
    """Before opening it: the table need not tell of a refusal that the reply will."""
    table.tell_if_refused &= not _waits_for_lobby(request, table)


async def lobby_refusal(request: Request, table: Table) -> Reply | None:
    """The rights that a command carries can be wrong, so wait to see the lobby posted.

    If that takes too long the reply says so, and the table itself tells of a later refusal.
    """
    if table.home is None or not _waits_for_lobby(request, table):
        return None
    try:
        fate = await _first_attempt(request, table.id)
        if fate == "unseen":
            fate = await request.services.tables.change(table.id, _stop_waiting)
    except STORE_ERRORS:
        fate = "unseen"  # the table is stored, so the host must not be told to try again
    if fate != "refused":
        return request.say("lobby-late") if fate == "unseen" else None
    lacks = await _lacks(request, table.home)
    if "member" in lacks:
        invite = request.services.identities[table.home.platform].invite
        return Reply(Screen(((request.words("lack-member"),), (Link(invite),))))
    require_right_to_post(lacks)
    return request.say("lobby-refused")


def _waits_for_lobby(request: Request, table: Table) -> bool:
    """Otherwise the chat itself has just been asked for its rights."""
    return request.event.room == Room.SCREEN or table.on_page


async def _first_attempt(request: Request, table_id: str) -> str:
    """The table's `first_lobby`, once its send has ended or the wait has."""
    for _ in range(round(_LONGEST_WAIT / _LOOK_EVERY)):
        await asyncio.sleep(_LOOK_EVERY)
        if (table := await request.services.tables.read(table_id)) is None:
            break
        messages = table.chat_state(GROUP).messages.values()
        if not any(posted.claimed and posted.message is None for posted in messages):
            return table.first_lobby
    return "unseen"


def _stop_waiting(table: Table) -> str:
    table.tell_if_refused = table.first_lobby == "unseen"
    return table.first_lobby


async def _lacks(request: Request, group: Chat) -> Collection[Lack]:
    with contextlib.suppress(ChatError):
        return (await request.adapter.abilities(group)).lacks
    return ()
