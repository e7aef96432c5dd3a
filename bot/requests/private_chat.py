"""Finds a chat where a person can be sent their cards in private."""

import asyncio

import msgspec

from adapters.contract import ChatError, RetryLater
from adapters.events import Chat
from bot.delivery.sender import SEND_SECONDS
from bot.errors import UserError
from bot.model.table import Table
from bot.requests.request import Request
from bot.screens.formatting import heading
from bot.screens.menus import text_screen


async def open_dm(request: Request, text: str, *, was_shut: bool = False) -> Chat | None:
    """The person's DM, if it is open. The only way to find out is to send a message."""
    dm = None
    try:
        async with asyncio.timeout(SEND_SECONDS):
            dm = await request.adapter.dm(request.event.person)
            await request.services.sender.send_now(
                dm, text_screen(text), f"reach:{request.event_key}"
            )
    except (RetryLater, TimeoutError):
        if was_shut:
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
    dm = await open_dm(request, text, was_shut=table.member(request.key) is not None)
    return dm or whisper_chat(request, table)


def whisper_chat(request: Request, table: Table) -> Chat | None:
    """The table's group as this person alone sees it, where a live hand can go instead."""
    if table.live and table.home and request.at_home(table) and request.adapter.whispers:
        return msgspec.structs.replace(table.home, only_for=request.event.person.id)
    return None
