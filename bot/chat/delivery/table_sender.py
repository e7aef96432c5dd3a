"""Makes the sends that a table's commit has claimed: posts, edits and deletions."""

import asyncio
import contextlib
from collections.abc import Sequence

import structlog
from msgspec.structs import replace

from adapters.contract import ChatError, Rejected, Unreachable
from adapters.events import Chat
from adapters.screen import Screen
from bot.chat.delivery.limited_requests import HELD_AFTER, SHORT_WAIT, LimitedRequests
from bot.chat.delivery.plan import Send
from bot.chat.pictures.subjects import Subject
from bot.chat.screens.alt_text import alt_text
from bot.chat.screens.wanted_message import WantedMessage
from bot.clock import SECOND
from bot.model.messages import Urgency
from bot.text.words import words_in

log = structlog.get_logger()

_GAME_WAIT = 3 * SECOND  # in the queue, where going to the back would make a late hand later
_LONG_WAIT = 30 * SECOND  # in the queue, for one that would only lose its place by that
_WAITS = {Urgency.GAME: _GAME_WAIT, Urgency.LOBBY: _LONG_WAIT}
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
            adapter = self._requests.adapters.get(send.chat.platform)
            batch = None if send.wanted else deletions.get(send.chat)
            if batch is None or adapter is None or len(batch) == adapter.most_deleted:
                batches.append(batch := [])
            if not send.wanted:
                deletions[send.chat] = batch
            batch.append(send)
        return batches

    async def attempt(self, send: Send, *others: Send) -> Outcome:
        """Make one of the `batches`."""
        try:
            await self._spend_for(send)
            return await (
                self._deliver(send, send.wanted) if send.wanted else self._delete(send, *others)
            )
        except ChatError as error:
            return error
        except Exception:
            log.exception("drawing failed", table=send.table, slot=send.slot)
            return Rejected()

    async def _deliver(self, send: Send, wanted: WantedMessage) -> str:
        """Post or edit a message, and return its id. Raises a `ChatError`."""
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
        return self._requests.adapters[chat.platform].posted_at(message)

    async def add_reaction(self, chat: Chat, message: str, emoji: str) -> None:
        """Put an emoji on a message, so that a slap is one tap. If this fails, ✋ still works."""
        with contextlib.suppress(ChatError):
            await self._requests.spend(chat, None, Urgency.GAME, whole_bot_only=True)
            async with self._requests.make(chat, whole_bot_only=True) as adapter:
                await adapter.react(chat, message, emoji)

    async def _delete(self, *sends: Send) -> None:
        chat, messages = sends[0].chat, [send.message or "" for send in sends]
        async with self._requests.make(chat, whole_bot_only=True) as adapter:
            if len(sends) == 1:
                await adapter.delete(chat, messages[0], via=sends[0].via)
            else:
                await adapter.delete_many(chat, messages)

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
        await self._requests.spend(
            send.chat,
            send.via,
            send.urgency,
            total_wait=_LONG_WAIT if send.unhurried else _WAITS.get(send.urgency, SHORT_WAIT),
            whole_bot_only=not send.wanted,
            unhurried=send.unhurried,
        )


def _paint(subject: Subject) -> bytes | None:
    try:
        # Pillow loads here, off the loop, when first needed.
        from bot.chat.pictures.paint import paint

        return paint(subject)
    except Exception:
        log.exception("painting failed")
        return None
