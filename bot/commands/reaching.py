"""Finding out where a person's cards can go."""

import asyncio

import msgspec

from adapters.contract import ChatError, RetryLater
from adapters.events import Chat
from bot.commands.visit import Visit
from bot.drawing.courier import SEND_SECONDS
from bot.refused import Refused
from bot.screens.menus import text_screen
from bot.screens.scene import heading
from bot.tables.table import Table


async def open_dm(visit: Visit, text: str, *, was_shut: bool = False) -> Chat | None:
    """The person's DM, if it takes a message. Nothing but sending one tells."""
    dm = None
    try:
        async with asyncio.timeout(SEND_SECONDS):
            dm = await visit.adapter.dm(visit.event.person)
            await visit.house.courier.send_now(dm, text_screen(text), f"reach:{visit.event_key}")
    except (RetryLater, TimeoutError):
        if was_shut:
            return None
        # Most DMs are open, and a table copes with one that turns out not to be.
        if dm is None:
            raise Refused("try-again") from None
    except ChatError:
        return None
    return dm


async def place_for_hand(visit: Visit, table: Table) -> Chat | None:
    if visit.group is None:
        return visit.event.chat
    text = visit.words("cards-come-here", table=heading(table, visit.words))
    dm = await open_dm(visit, text, was_shut=table.member(visit.key) is not None)
    return dm or whisper(visit, table)


def whisper(visit: Visit, table: Table) -> Chat | None:
    """The table's group as this person alone sees it, where a live hand can go instead."""
    if table.live and table.home and visit.at_home(table) and visit.adapter.whispers:
        return msgspec.structs.replace(table.home, only_for=visit.event.person.id)
    return None
