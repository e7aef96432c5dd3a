"""Makes the sends that a table's commit has claimed: posts, edits and deletions."""

import asyncio
import contextlib
from collections.abc import Sequence

import structlog
from msgspec.structs import replace

from adapters.contract import MOST_DELETED, ChatError, Rejected, Unreachable
from adapters.events import Chat
from adapters.screen import Screen
from bot.chat.delivery.limited_requests import HELD_AFTER, LimitedRequests
from bot.chat.delivery.plan import Send
from bot.chat.pictures.subjects import Subject
from bot.chat.screens.alt_text import alt_text
from bot.clock import SECOND
from bot.model.messages import Urgency
from bot.text.words import words_in

log = structlog.get_logger()

_GAME_WAIT = 3 * SECOND  # in the queue, where going to the back would make a late hand later
_LONG_WAIT = 30 * SECOND  # in the queue, for one that would only lose its place by that
_UPLOAD_TIME = 2 * SECOND

Outcome = str | ChatError | None  # the message's id, what went wrong, or None for a deletion


class TableSender:
    def __init__(self, requests: LimitedRequests) -> None:
        self._requests = requests

    def batches(self, sends: Sequence[Send]) -> list[list[Send]]:
        """The sends in order, with a chat's deletions together where one request can make them."""
        batches: list[list[Send]] = []
        deletions: dict[Chat, list[Send]] = {}
        for send in sends:
            bulk = not send.wanted and self._requests.extras(send.chat).bulk is not None
            batch = deletions.get(send.chat) if bulk else None
            if batch is None or len(batch) == MOST_DELETED:
                batches.append(batch := [])
            if bulk:
                deletions[send.chat] = batch
            batch.append(send)
        return batches

    async def attempt(self, send: Send, *others: Send) -> Outcome:
        """Make one of the `batches`."""
        try:
            return await (self._delete_many(send, *others) if others else self._deliver(send))
        except ChatError as error:
            return error
        except Exception:
            log.exception("drawing failed", table=send.table, slot=send.slot)
            return Rejected()

    async def _deliver(self, send: Send) -> str | None:
        """Make a send and return its message's id. Raises a `ChatError`."""
        chat, wanted = send.chat, send.wanted
        await self._spend_for(send)
        if wanted is None:
            async with self._requests.make(chat, whole_bot_only=True) as adapter:
                await adapter.delete(chat, send.message or "", via=send.via)
            return None
        if wanted.picture and (picture := await asyncio.to_thread(_paint, wanted.picture)):
            alt = alt_text(words_in(send.language), wanted.picture)
            # A chat may refuse pictures and still take the text, which says as much.
            with contextlib.suppress(Unreachable, Rejected):
                return await self._show(send, replace(wanted.screen, picture=picture, alt_text=alt))
            if wanted.urgency != Urgency.SPARE:
                await self._spend_for(send)
        if wanted.picture and wanted.urgency == Urgency.SPARE:
            raise Rejected("a caption is no use without its picture")
        return await self._show(send, wanted.screen)

    def posted_at(self, chat: Chat, message: str) -> int | None:
        """When a message showed, if its platform's own clock says."""
        timestamps = self._requests.extras(chat).timestamps
        return timestamps.posted_at(message) if timestamps else None

    async def add_reaction(self, chat: Chat, message: str, emoji: str) -> None:
        """Put an emoji on a message, so that a slap is one tap. If this fails, ✋ still works."""
        with contextlib.suppress(ChatError):
            await self._requests.spend(
                self._requests.need(chat, None, Urgency.GAME, whole_bot_only=True)
            )
            async with self._requests.make(chat, whole_bot_only=True) as adapter:
                await adapter.react(chat, message, emoji)

    async def _delete_many(self, *sends: Send) -> str | None:
        chat = sends[0].chat
        await self._spend_for(sends[0])
        async with self._requests.make(chat, whole_bot_only=True):
            bulk = self._requests.extras(chat).bulk
            assert bulk
            await bulk.delete_many(chat, [send.message or "" for send in sends])
        return None

    async def _show(self, send: Send, screen: Screen) -> str:
        chat, via = send.chat, send.via
        held_after = HELD_AFTER + (_UPLOAD_TIME if screen.picture else 0)
        async with self._requests.make(chat, held_after=held_after) as adapter:
            if send.message is None:
                key = f"{send.table}:{send.serial}"
                return await adapter.send(chat, screen, key=key, via=via)
            same = send.same_picture and screen.picture is not None
            await adapter.edit(chat, send.message, screen, via=via, same_picture=same)
            return send.message

    async def _spend_for(self, send: Send) -> None:
        need = self._requests.need(
            send.chat, send.via, send.urgency, whole_bot_only=not send.wanted
        )
        if send.unhurried:
            await self._requests.rest_after_slow_request(need.platform)
        if send.unhurried or send.urgency == Urgency.LOBBY:
            need = need._replace(total_wait=_LONG_WAIT, unhurried=send.unhurried)
        elif send.urgency == Urgency.GAME:
            need = need._replace(total_wait=_GAME_WAIT)
        await self._requests.spend(need)


def _paint(subject: Subject) -> bytes | None:
    try:
        # Pillow loads here, off the loop, when first needed.
        from bot.chat.pictures.paint import paint

        return paint(subject)
    except Exception:
        log.exception("painting failed")
        return None
