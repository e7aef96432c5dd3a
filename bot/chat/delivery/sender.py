"""Sends screens to the platforms, within the send budgets."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import NamedTuple

import structlog
from msgspec.structs import replace

from adapters.contract import (
    MOST_DELETED,
    Adapter,
    BulkDeletes,
    ChatError,
    Limit,
    NoReply,
    Rejected,
    RetryLater,
    Timestamps,
    Unreachable,
)
from adapters.events import Chat
from adapters.optional import HoldsSends
from adapters.screen import Screen
from bot.chat.delivery.budget_queue import BudgetQueue, Need
from bot.chat.delivery.budget_queue import NoBudget as NoBudget
from bot.chat.delivery.plan import Send
from bot.chat.pictures.subjects import Subject
from bot.chat.screens.alt_text import alt_text
from bot.clock import MINUTE, SECOND, Clock, SystemClock
from bot.hosting.metrics import Metrics
from bot.model.messages import Urgency
from bot.store.budgets import Budgets
from bot.tasks import BackgroundTasks
from bot.text.words import words_in

log = structlog.get_logger()

SEND_SECONDS = 5
_SHORT_WAIT = 1500  # after a longer wait for budget the screen may be stale, so it is replanned
_GAME_WAIT = 3 * SECOND  # in the queue, where going to the back would make a late hand later
_LONG_WAIT = 30 * SECOND  # in the queue, for one that would only lose its place by that
HELD_AFTER = SECOND  # the shortest hold; a request seldom takes this long otherwise
_LATE = 600  # well past what the margins of the limits allow for
_UPLOAD_TIME = 2 * SECOND
_LOGIN_WAIT = SECOND
_SLOW_FOR = 10 * MINUTE

Outcome = str | ChatError | None  # the message's id, what went wrong, or None for a deletion


class _Extras(NamedTuple):
    """An adapter as each optional protocol that it fits. `isinstance` is too slow for each send."""

    holds: HoldsSends | None = None
    timestamps: Timestamps | None = None
    bulk: BulkDeletes | None = None


class Sender:
    def __init__(
        self,
        adapters: Mapping[str, Adapter],
        budgets: Budgets,
        tasks: BackgroundTasks,
        metrics: Metrics,
        clock: Clock | None = None,
    ) -> None:
        self._clock = clock or SystemClock()
        self._adapters = adapters
        self._known_extras: dict[str, _Extras] = {}
        self._waiting_replies: set[tuple[Chat, Screen]] = set()
        self._last_late: dict[str, int] = {}  # when a slow request last returned, by platform
        self._budgets = budgets
        self._queue = BudgetQueue(budgets, self._clock, tasks)
        self._tasks = tasks
        self._metrics = metrics

    def batches(self, sends: Sequence[Send]) -> list[list[Send]]:
        """The sends in order, with a chat's deletions together where one request can make them."""
        batches: list[list[Send]] = []
        deletions: dict[Chat, list[Send]] = {}
        for send in sends:
            bulk = not send.wanted and self._extras(send.chat).bulk is not None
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
            return await (self._delete_many(send, *others) if others else self.deliver(send))
        except ChatError as error:
            return error
        except Exception:
            log.exception("drawing failed", table=send.table, slot=send.slot)
            return Rejected()

    async def deliver(self, send: Send) -> str | None:
        """Make a send and return its message's id. Raises a `ChatError`."""
        chat, wanted = send.chat, send.wanted
        await self._spend_for(send)
        if wanted is None:
            async with self._request(chat, whole_bot_only=True) as adapter:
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
        timestamps = self._extras(chat).timestamps
        return timestamps.posted_at(message) if timestamps else None

    async def add_reaction(self, chat: Chat, message: str, emoji: str) -> None:
        """Put an emoji on a message, so that a slap is one tap. If this fails, ✋ still works."""
        with contextlib.suppress(ChatError):
            await self._spend(self._need(chat, None, Urgency.GAME, whole_bot_only=True))
            async with self._request(chat, whole_bot_only=True) as adapter:
                await adapter.react(chat, message, emoji)

    async def send_now(self, chat: Chat, screen: Screen, key: str) -> None:
        """One attempt with no wait for budget, to learn whether a chat can be reached."""
        await self._spend(self._need(chat, None, Urgency.GAME, max_wait=0))
        async with self._request(chat) as adapter:
            await adapter.send(chat, screen, key=key)

    async def post(
        self, chat: Chat, screen: Screen, key: str, over: str | None = None, via: str | None = None
    ) -> bool:
        """Send a message that belongs to no table, or put it in the place of `over`."""
        backed_up = over is None and self._queue.has_replies(chat.platform)
        if backed_up and (chat, screen) in self._waiting_replies:
            return True  # someone who asks again while they wait must not lengthen the queue
        for attempt in range(3):
            try:
                await self._spend_for_reply(chat, screen, via)
                async with self._request(chat) as adapter:
                    if over:
                        await adapter.edit(chat, over, screen, via=via)
                    else:
                        await adapter.send(chat, screen, key=key)
                    return True
            except NoBudget:
                break
            except RetryLater as wait:
                await self._tasks.sleep(wait.after or SECOND << attempt)
            except ChatError:
                break
        return False

    async def has_spare_budget(self, chat: Chat) -> bool:
        """Whether a chat's budget has a message to spare, beyond the one held back for a call."""
        adapter = self._adapters.get(chat.platform)
        limits = adapter.limits(chat) if adapter else ()
        wait = await self._budgets.wait(
            chat.platform, limits, Urgency.GAME, spend=False, slower=self._slower_limit(chat)
        )
        return wait <= SECOND

    async def _delete_many(self, *sends: Send) -> str | None:
        chat = sends[0].chat
        await self._spend_for(sends[0])
        async with self._request(chat, whole_bot_only=True):
            bulk = self._extras(chat).bulk
            assert bulk
            await bulk.delete_many(chat, [send.message or "" for send in sends])
        return None

    async def _show(self, send: Send, screen: Screen) -> str:
        chat, via = send.chat, send.via
        held_after = HELD_AFTER + (_UPLOAD_TIME if screen.picture else 0)
        async with self._request(chat, held_after=held_after) as adapter:
            if send.message is None:
                key = f"{send.table}:{send.serial}"
                return await adapter.send(chat, screen, key=key, via=via)
            same = send.same_picture and screen.picture is not None
            await adapter.edit(chat, send.message, screen, via=via, same_picture=same)
            return send.message

    async def _spend_for(self, send: Send) -> None:
        need = self._need(send.chat, send.via, send.urgency, whole_bot_only=not send.wanted)
        if send.unhurried and (late := self._last_late.get(need.platform)) is not None:
            # After a stall, the platform has only just counted what our budget has long forgotten.
            rest = min(SECOND, late + SECOND - self._clock.now())
            if rest > 0 and self._budgets.enforced:
                await self._tasks.sleep(rest)
        if send.unhurried or send.urgency == Urgency.LOBBY:
            need = need._replace(total_wait=_LONG_WAIT, unhurried=send.unhurried)
        elif send.urgency == Urgency.GAME:
            need = need._replace(total_wait=_GAME_WAIT)
        await self._spend(need)

    async def _spend_for_reply(self, chat: Chat, screen: Screen, via: str | None) -> None:
        need = self._need(chat, via, Urgency.LOBBY, max_wait=MINUTE)
        self._waiting_replies.add((chat, screen))
        try:
            await self._spend(need._replace(is_reply=True))
        finally:
            self._waiting_replies.discard((chat, screen))

    def _need(
        self,
        chat: Chat,
        via: str | None,
        urgency: Urgency,
        *,
        max_wait: int = _SHORT_WAIT,
        whole_bot_only: bool = False,
    ) -> Need:
        adapter = self._adapters.get(chat.platform)
        if adapter is None:
            raise NoBudget(_LOGIN_WAIT)  # not logged in yet
        limits = [x for x in adapter.limits(chat, via) if not (whole_bot_only and x.scope)]
        slower = None if whole_bot_only else self._slower_limit(chat)
        return Need(chat.platform, limits, urgency, slower, max_wait, max_wait)

    async def _spend(self, need: Need) -> None:
        with self._metrics.queue_depth.track_inprogress():
            await self._queue.spend(need)

    @contextlib.asynccontextmanager
    async def _request(
        self, chat: Chat, *, whole_bot_only: bool = False, held_after: int = HELD_AFTER
    ) -> AsyncIterator[Adapter]:
        """Times one request whose budget has been spent, and learns from how it ends."""
        adapter = self._adapters[chat.platform]
        slower = None if whole_bot_only else self._slower_limit(chat)
        hold = holds.longest_hold() if (holds := self._extras(chat).holds) else 0
        with self._metrics.queue_depth.track_inprogress():
            began = self._clock.now()
            try:
                async with asyncio.timeout(SEND_SECONDS + hold / SECOND):
                    yield adapter
            except TimeoutError:
                log.warning("no reply in time", platform=chat.platform)
                raise NoReply from None
            except RetryLater as limited:
                if limited.after is not None:
                    self._metrics.rate_limited.labels(chat.platform).inc()
                    self._slow_down(chat, slower, "rate limit", limited.after)
                raise
            except Rejected as error:
                log.warning("message rejected", platform=chat.platform, why=str(error))
                raise
            if (took := self._clock.now() - began) >= _LATE:
                self._last_late[chat.platform] = began + took
            # Past the time-out it was the clock that jumped, and the chat is not to blame.
            if hold and held_after <= took <= SEND_SECONDS * SECOND + hold:
                self._metrics.held.labels(chat.platform).inc()
                self._slow_down(chat, slower, "hold", took)

    def _slow_down(self, chat: Chat, slower: Limit | None, cause: str, wait: int) -> None:
        """In the background, since a racer's clock starts when their call's send returns."""
        if slower:
            log.warning("slowing a chat down", platform=chat.platform, cause=cause, ms=wait)
            self._tasks.spawn(
                self._budgets.slow_down(chat.platform, slower.scope, wait + _SLOW_FOR)
            )

    def _slower_limit(self, chat: Chat) -> Limit | None:
        return holds.slower_limit(chat) if (holds := self._extras(chat).holds) else None

    def _extras(self, chat: Chat) -> _Extras:
        if chat.platform not in self._known_extras:
            if (adapter := self._adapters.get(chat.platform)) is None:
                return _Extras()
            self._known_extras[chat.platform] = _Extras(
                adapter if isinstance(adapter, HoldsSends) else None,
                adapter if isinstance(adapter, Timestamps) else None,
                adapter if isinstance(adapter, BulkDeletes) else None,
            )
        return self._known_extras[chat.platform]


def _paint(subject: Subject) -> bytes | None:
    try:
        from bot.chat.pictures.paint import (
            paint,  # Pillow loads here, off the loop, when first needed
        )

        return paint(subject)
    except Exception:
        log.exception("painting failed")
        return None
