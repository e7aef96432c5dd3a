"""Stands before the dispatcher, and turns away what must not reach Redis.

That is chatter, one person's excess and, when too much is under way, what matters least.
"""

import structlog
from msgspec.structs import replace

from adapters.contract import Handler, NotStored
from adapters.events import (
    NO_ANSWER,
    Answer,
    Command,
    Deletion,
    Event,
    Membership,
    Migration,
    Press,
    Room,
)
from bot.chat import payloads
from bot.chat.dispatch.allowance import A_SECOND, Allowances
from bot.chat.dispatch.chatter import ChatterFilter, may_be_a_slap
from bot.chat.requests.request import ChatServices, Request
from bot.clock import MINUTE
from bot.store.connection import STORE_ERRORS
from bot.store.heartbeat_writer import HeartbeatWriter

log = structlog.get_logger()

# An event of each rank is taken only while fewer than so many, of any rank, are under way.
MOST_FOR_CHATTER = 200
MOST_FOR_COMMANDS = 500
MOST_FOR_MOVES = 2000


class FloodControl:
    def __init__(
        self,
        handler: Handler,
        services: ChatServices,
        heartbeat: HeartbeatWriter,
        chatter: ChatterFilter,
    ) -> None:
        self._handler = handler
        self._services = services
        self._heartbeat = heartbeat
        self._chatter = chatter
        self._allowances = Allowances()
        self._under_way = 0
        self._logged_at = 0

    async def __call__(self, event: Event) -> Answer | None:
        listened_for = self._chatter.listened_for(event)
        if listened_for is False:
            return None
        if listened_for is None and not await self._look_up(event):
            return None
        if not isinstance(event, Membership | Migration) and not self._allowances.spend(event):
            return self._too_fast(event)
        try:
            answer = await self._handle(event)
        except NotStored:
            self._allowances.refund(event)  # it may be offered again, many times
            raise
        if isinstance(event, Migration):  # its table was pointed to only after its commit
            self._chatter.announce(replace(event.chat, id=event.to))
        return answer

    async def _look_up(self, event: Event) -> bool:
        urgent = may_be_a_slap(event)
        if not self._has_room(MOST_FOR_COMMANDS if urgent else MOST_FOR_CHATTER):
            if urgent:
                raise self._not_stored(event)
            return False
        self._under_way += 1
        try:
            return await self._chatter.look_up(event)
        except STORE_ERRORS:
            raise self._not_stored(event) from None
        finally:
            self._under_way -= 1

    async def _handle(self, event: Event) -> Answer | None:
        if isinstance(event, Deletion) and not self._has_room(MOST_FOR_CHATTER):
            return None  # the message's next edit finds it gone
        if not self._has_room(MOST_FOR_COMMANDS if _can_be_repeated(event) else MOST_FOR_MOVES):
            raise self._not_stored(event)
        self._under_way += 1
        try:
            return await self._handler(event)
        finally:
            self._under_way -= 1

    def _has_room(self, most: int) -> bool:
        if self._under_way < most:
            return True
        self._services.metrics.turned_away.labels("overload").inc()
        if abs((now := self._services.clock.now()) - self._logged_at) >= MINUTE:
            self._logged_at = now
            log.warning("events come faster than they are handled", under_way=self._under_way)
        return False

    def _not_stored(self, event: Event) -> NotStored:
        if not _can_be_repeated(event):
            self._heartbeat.dropped()  # as an outage, so that nobody loses by it
        if event.room == Room.NONE:
            return NotStored()  # an answer would cost send budget
        return NotStored(Answer(Request(self._services, event).say("try-again").screen))

    def _too_fast(self, event: Event) -> Answer | None:
        self._services.metrics.turned_away.labels("too_fast").inc()
        if not isinstance(event, Press):
            return None
        if self._allowances.warning_due(event):
            warning = Request(self._services, event).say("too-many-presses", most=A_SECOND)
            return Answer(warning.screen)
        return NO_ANSWER


def _can_be_repeated(event: Event) -> bool:
    """Whether no game is lost by its coming later."""
    if isinstance(event, Press):
        return not isinstance(payloads.read(event.payload), payloads.Move)
    return isinstance(event, Command | Deletion)
