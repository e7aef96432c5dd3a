"""Finds a chat where a person can be sent their cards in private."""

import asyncio

import msgspec

from adapters.contract import ChatError, DmThrottled, RetryLater
from adapters.events import Chat
from bot.delivery.sender import SEND_SECONDS
from bot.errors import UserError
from bot.model.table import Table
from bot.requests.request import Request
from bot.screens.formatting import heading
from bot.screens.menus import text_screen

_TABLES_SEARCHED = 5


async def open_dm(
    request: Request, text: str, *, was_shut: bool = False, can_whisper: bool = False
) -> Chat | None:
    """The person's DM, if it is open. The only way to find out is to send a message."""
    dm = await _known_dm(request)
    try:
        async with asyncio.timeout(SEND_SECONDS):
            dm = dm or await request.adapter.dm(request.event.person)
            screen = msgspec.structs.replace(text_screen(text), silent=True)
            await request.services.sender.send_now(dm, screen, f"reach:{request.event_key}")
    except (RetryLater, TimeoutError) as error:
        if was_shut or (can_whisper and isinstance(error, DmThrottled)):
            return None
        # Most DMs are open, and a table copes with one that turns out not to be.
        if dm is None:
            raise UserError("try-again") from None
    except ChatError:
        return None
    return dm


async def chat_for_hand(request: Request, table: Table) -> Chat | None:
    if request.group is None:
        return request.event.chat
    text = request.words("cards-come-here", table=heading(table, request.words))
    whisper, was_shut = whisper_chat(request, table), table.member(request.key) is not None
    dm = await open_dm(request, text, was_shut=was_shut, can_whisper=whisper is not None)
    return dm or whisper


def whisper_chat(request: Request, table: Table) -> Chat | None:
    """The table's group as this person alone sees it, where a live hand can go instead."""
    if table.live and table.home and request.at_home(table) and request.adapter.whispers:
        return msgspec.structs.replace(table.home, only_for=request.event.person.id)
    return None


async def _known_dm(request: Request) -> Chat | None:
    """From the person's latest tables, since a platform may throttle a bot that opens many."""
    index = await request.services.stores.person_index.get(request.key)
    for table_id in [*index.ended, *index.tables][::-1][:_TABLES_SEARCHED]:
        table = await request.services.tables.read(table_id)
        for member in (*table.members, *table.queue) if table else ():
            if member.key == request.key and member.dm and member.dm.private:
                return member.dm
    return None
