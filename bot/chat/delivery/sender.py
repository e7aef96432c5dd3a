"""Sends the messages that belong to no table, such as replies to commands."""

from adapters.contract import ChatError, RetryLater
from adapters.events import Chat
from adapters.screen import Screen
from bot.chat.delivery.budget_queue import NoBudget
from bot.chat.delivery.limited_requests import LimitedRequests
from bot.clock import MINUTE, SECOND
from bot.model.messages import Urgency
from bot.tasks import BackgroundTasks


class Sender:
    def __init__(self, requests: LimitedRequests, tasks: BackgroundTasks) -> None:
        self._requests = requests
        self._tasks = tasks
        self._waiting_replies: set[tuple[Chat, Screen]] = set()

    async def send_now(self, chat: Chat, screen: Screen, key: str) -> None:
        """One attempt with no wait for budget, to learn whether a chat can be reached."""
        await self._requests.spend(chat, None, Urgency.GAME, chat_wait=0, total_wait=0)
        async with self._requests.make(chat) as adapter:
            await adapter.send(chat, screen, key=key)

    async def post(
        self, chat: Chat, screen: Screen, key: str, over: str | None = None, via: str | None = None
    ) -> bool:
        """Send a message that belongs to no table, or put it in the place of `over`."""
        backed_up = over is None and self._requests.queue.has_replies(chat.platform)
        if backed_up and (chat, screen) in self._waiting_replies:
            return True  # someone who asks again while they wait must not lengthen the queue
        for attempt in range(3):
            try:
                await self._spend_for_reply(chat, screen, via)
                async with self._requests.make(chat) as adapter:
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
        return await self._requests.budget_delay(chat, Urgency.GAME) <= SECOND

    async def _spend_for_reply(self, chat: Chat, screen: Screen, via: str | None) -> None:
        self._waiting_replies.add((chat, screen))
        try:
            await self._requests.spend(
                chat, via, Urgency.LOBBY, chat_wait=MINUTE, total_wait=MINUTE, is_reply=True
            )
        finally:
            self._waiting_replies.discard((chat, screen))
