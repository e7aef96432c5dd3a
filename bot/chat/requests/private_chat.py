"""Finds a chat where a person can be sent their cards in private."""

import asyncio
from dataclasses import dataclass

import msgspec

from adapters.contract import ChatError, DmThrottled, RetryLater
from adapters.events import Chat, Room
from adapters.screen import Screen
from bot.chat.delivery.limited_requests import SEND_SECONDS
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import text_screen
from bot.chat.screens.web_table import seat_screen
from bot.errors import UserError
from bot.model import slots
from bot.model.messages import PostedMessage
from bot.model.table import Table
from bot.table import seats
from bot.text.formatting import heading

_TABLES_SEARCHED = 5


@dataclass(frozen=True, slots=True)
class PrivateChat:
    chat: Chat | None
    seat_token: str = ""  # in the 🎴 that has just been sent there, or that `answer` holds
    answer: Reply | None = None

    def note_sent(self, table: Table, key: str) -> None:
        """Once its owner is seated, so that the table does not send them a second 🎴."""
        if self.seat_token:
            sent = PostedMessage(table.next_serial(), digest=1)  # any digest says that it is sent
            table.chat_state(key).messages[slots.SeatLink().key] = sent


async def open_dm(request: Request, text: str) -> Chat | None:
    """The person's DM, if it is open. The only way to find out is to send a message."""
    dm, _ = await _try_dm(request, text_screen(text), was_shut=False, can_whisper=False)
    return dm


async def find_private_chat(request: Request, table: Table) -> PrivateChat:
    """For someone about to sit.

    At a web table their 🎴 is the answer, where that can be private, or else what tries their DM.
    """
    if request.group is None:
        return PrivateChat(request.event.chat)
    me = request.as_member(None, remote=False)
    if table.on_page:
        me.seat_token = seats.new_seat_token()
        screen = seat_screen(table, me)
    else:
        screen = text_screen(request.words("cards-come-here", table=heading(table, request.words)))
    whisper, was_shut = whisper_chat(request, table), table.member(request.key) is not None
    if table.on_page and whisper and request.event.room == Room.SCREEN:
        dm = await _untried_dm(request)  # for a nudge or a rematch
        return PrivateChat(dm or whisper, me.seat_token, Reply(screen, Visibility.PRIVATE))
    dm, sent = await _try_dm(request, screen, was_shut, whisper is not None)
    return PrivateChat(dm or whisper, me.seat_token if sent else "")


async def _try_dm(
    request: Request, screen: Screen, was_shut: bool, can_whisper: bool
) -> tuple[Chat | None, bool]:
    """The DM unless it is shut, and whether the screen got there."""
    dm = await _known_dm(request)
    try:
        async with asyncio.timeout(SEND_SECONDS):
            dm = dm or await request.adapter.dm(request.event.person)
            screen = msgspec.structs.replace(screen, silent=True)
            await request.services.sender.send_now(dm, screen, f"reach:{request.event_key}")
    except (RetryLater, TimeoutError) as error:
        if was_shut or (can_whisper and isinstance(error, DmThrottled)):
            return None, False
        # Most DMs are open, and a table copes with one that turns out not to be.
        if dm is None:
            raise UserError("try-again") from None
        return dm, False
    except ChatError:
        return None, False
    return dm, True


async def _untried_dm(request: Request) -> Chat | None:
    try:
        async with asyncio.timeout(SEND_SECONDS):
            return await _known_dm(request) or await request.adapter.dm(request.event.person)
    except (ChatError, TimeoutError):
        return None


def whisper_chat(request: Request, table: Table) -> Chat | None:
    """The table's group as this person alone sees it, where a live hand can go instead."""
    if table.quiet and not table.on_page:
        return None  # such a hand needs the group's pile and calls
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
