"""Carries screens to the platforms, within the send budgets."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping

import structlog
from msgspec.structs import replace

from adapters.contract import Adapter, ChatError, NoReply, Rejected, RetryLater, Unreachable
from adapters.events import Chat
from adapters.screen import Screen
from bot.clock import MINUTE, SECOND
from bot.drawing.plan import Stroke
from bot.hosting.metrics import Metrics
from bot.pictures.subjects import Subject
from bot.store.budgets import Budgets, Urgency
from bot.store.connection import STORE_ERRORS
from bot.work import Work

log = structlog.get_logger()

SEND_SECONDS = 5
_SHORT_WAIT = 1500  # a longer wait for budget goes back to the table, whose screens may move on


class NoBudget(RetryLater):
    """Our own budget, and not the platform, says to wait."""


class Courier:
    def __init__(
        self, adapters: Mapping[str, Adapter], budgets: Budgets, work: Work, metrics: Metrics
    ) -> None:
        self._adapters = adapters
        self._budgets = budgets
        self._work = work
        self._metrics = metrics

    async def draw(self, stroke: Stroke) -> str | None:
        """Carry out a stroke and return its message's id. Raises a `ChatError`."""
        chat, want, via = stroke.chat, stroke.want, stroke.via
        if want is None:
            async with self._call(chat, via, stroke.urgency, whole_bot_only=True) as adapter:
                await adapter.delete(chat, stroke.message or "", via=via)
            return None
        if want.picture and (picture := await asyncio.to_thread(_paint, want.picture)):
            # A chat may refuse pictures and still take the text, which says as much.
            with contextlib.suppress(Unreachable, Rejected):
                return await self._show(stroke, replace(want.screen, picture=picture))
        if want.picture and want.urgency == Urgency.SPARE:
            raise Rejected("a caption is no use without its picture")
        return await self._show(stroke, want.screen)

    async def seed(self, chat: Chat, message: str, emoji: str) -> None:
        """Put an emoji on a message, so that a slap is one tap. ✋ serves if this fails."""
        with contextlib.suppress(ChatError):
            async with self._call(chat, None, Urgency.GAME, whole_bot_only=True) as adapter:
                await adapter.react(chat, message, emoji)

    async def send_now(self, chat: Chat, screen: Screen, key: str) -> None:
        """One attempt with no wait for budget, to learn whether a chat can be reached."""
        async with self._call(chat, None, Urgency.GAME, patience=0) as adapter:
            await adapter.send(chat, screen, key=key)

    async def post(
        self, chat: Chat, screen: Screen, key: str, over: str | None = None, via: str | None = None
    ) -> bool:
        """Send a message that belongs to no table, or put it in the place of `over`."""
        for attempt in range(3):
            try:
                async with self._call(chat, via, Urgency.LOBBY, patience=MINUTE) as adapter:
                    if over:
                        await adapter.edit(chat, over, screen, via=via)
                    else:
                        await adapter.send(chat, screen, key=key)
                    return True
            except NoBudget:
                break
            except RetryLater as wait:
                await self._work.sleep(wait.after or SECOND << attempt)
            except ChatError:
                break
        return False

    async def can_carry(self, chat: Chat) -> bool:
        """Whether a chat's budget has a message to spare, beyond the one held back for a call."""
        adapter = self._adapters.get(chat.platform)
        limits = adapter.limits(chat) if adapter else ()
        return await self._budgets.wait(chat.platform, limits, Urgency.GAME, spend=False) <= SECOND

    async def _show(self, stroke: Stroke, screen: Screen) -> str:
        chat, via = stroke.chat, stroke.via
        async with self._call(chat, via, stroke.urgency) as adapter:
            if stroke.message is None:
                key = f"{stroke.table}:{stroke.serial}"
                return await adapter.send(chat, screen, key=key, via=via)
            same = stroke.same_picture and screen.picture is not None
            await adapter.edit(chat, stroke.message, screen, via=via, same_picture=same)
            return stroke.message

    @contextlib.asynccontextmanager
    async def _call(
        self,
        chat: Chat,
        via: str | None,
        urgency: Urgency,
        *,
        patience: int = _SHORT_WAIT,
        whole_bot_only: bool = False,
    ) -> AsyncIterator[Adapter]:
        adapter = self._adapters.get(chat.platform)
        if adapter is None:
            raise RetryLater  # not logged in yet
        limits = [x for x in adapter.limits(chat, via) if not (whole_bot_only and x.scope)]
        with self._metrics.queue_depth.track_inprogress():
            # Without Redis there is no budget to ask, and players must still be told to try again.
            with contextlib.suppress(*STORE_ERRORS):
                while wait := await self._budgets.wait(chat.platform, limits, urgency):
                    if (patience := patience - wait) < 0:
                        raise NoBudget(wait)
                    await self._work.sleep(wait)
            try:
                async with asyncio.timeout(SEND_SECONDS):
                    yield adapter
            except TimeoutError:
                raise NoReply from None
            except RetryLater as limited:
                if limited.after is not None:
                    self._metrics.rate_limited.labels(chat.platform).inc()
                raise
            except Rejected as error:
                log.warning("message rejected", platform=chat.platform, why=str(error))
                raise


def _paint(subject: Subject) -> bytes | None:
    try:
        from bot.pictures.paint import paint  # Pillow loads here, off the loop, when first needed

        return paint(subject)
    except Exception:
        log.exception("painting failed")
        return None
