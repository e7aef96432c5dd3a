"""Hands events to the bot and answers presses, however the updates came in."""

from logging import INFO, WARNING
from typing import Any

import structlog

from adapters.contract import MOST_TASKS, ChatError, Handler, NotStored, RetryLater
from adapters.events import LINE_LENGTH, NO_ANSWER, Answer
from adapters.screen import plain_text
from adapters.tasks import Tasks
from adapters.telegram import incoming, markup, wire
from adapters.telegram.api import Api

log = structlog.get_logger()

TOAST_LENGTH = 60


class Intake:
    """Lasts for one call of `Adapter.listen`."""

    def __init__(self, api: Api, me: wire.Me, handler: Handler) -> None:
        self._api = api
        self._me = me
        self._handler = handler
        # The handlers under way, and the answers to their presses.
        self.tasks = Tasks(lambda error: log.error("telegram.task_failed", exc_info=error))

    def read(self, raw: dict[str, Any], at: int) -> incoming.Arrival | None:
        return incoming.read(raw, at, self._me)

    async def offer(self, arrival: incoming.Arrival) -> incoming.Arrival | None:
        """None once the event may be confirmed; otherwise what to offer next time."""
        again = None
        try:
            answer = await self._handler(arrival.event)
        except NotStored as refusal:
            answer, again = refusal.answer, incoming.Arrival(arrival.event)
        except Exception:
            log.exception("telegram.handler_failed", update=arrival.event.id)
            answer = None
        if arrival.query is not None and answer is not NO_ANSWER and len(self.tasks) < MOST_TASKS:
            self.tasks.spawn(self._answer(arrival.query, answer))
        return again

    async def _answer(self, query: str, answer: Answer | None) -> None:
        fields = {"callback_query_id": query}
        if answer and answer.opens:
            fields["url"] = answer.opens
        if answer and (text := plain_text(answer.screen)):
            fields["text"] = markup.clipped(text, LINE_LENGTH)
            # An alert must be dismissed, so it is only for text too long for a toast.
            if not (answer.brief or answer.opens) and len(text) > TOAST_LENGTH:
                fields["show_alert"] = "true"
        try:
            try:
                await self._api.call("answerCallbackQuery", fields)
            except RetryLater:
                # Once, at once: the button is spinning, and the query soon expires.
                await self._api.call("answerCallbackQuery", fields, quiet=True)
        except ChatError as error:
            level = WARNING if isinstance(error, RetryLater) else INFO
            log.log(level, "telegram.answer_lost", reason=repr(error))
