"""Takes in each event: counts it once, keeps floods out, and sees that it gets its reply."""

import contextlib
from collections import deque
from collections.abc import Awaitable, Callable

import structlog

from adapters.contract import NotStored
from adapters.events import Answer, Command, Deletion, Event, Press, Reaction, Room, Text
from bot import payloads
from bot.clock import MINUTE
from bot.commands import moves, routes, talking
from bot.commands.house import House
from bot.commands.replying import deliver
from bot.commands.visit import Reply, Visit
from bot.refused import Refused
from bot.store.connection import STORE_ERRORS
from bot.store.formats import Unreadable
from bot.store.pulse import Pulse
from bot.tables.table import Repeated

log = structlog.get_logger()

MOST_A_MINUTE = 60  # commands and menu presses by one person; moves are not counted


class Reception:
    def __init__(self, house: House, pulse: Pulse) -> None:
        self._house = house
        self._pulse = pulse
        self._told_to_retry: deque[str] = deque(maxlen=1000)

    async def __call__(self, event: Event) -> Answer | None:
        visit = Visit(self._house, event)
        try:
            reply = await self._route(visit)
        except Repeated:
            return None
        except STORE_ERRORS:
            self._pulse.dropped()
            raise NotStored(self._try_again(visit)) from None
        except Exception as error:
            log.exception("event failed", kind=type(event).__name__)
            if not isinstance(event, Command | Press):
                return None
            reply = visit.say("table-unreadable" if isinstance(error, Unreadable) else "our-fault")
        return deliver(visit, reply) if reply else None

    async def _route(self, visit: Visit) -> Reply | None:
        match event := visit.event:
            case Press():
                payload = payloads.read(event.payload)
                if isinstance(payload, payloads.Move):
                    return await self._move(visit, moves.move(visit, payload))
                return await self._request(visit, lambda: routes.request(visit, payload))
            case Reaction():
                return await self._move(visit, moves.react(visit, event))
            case Text() if visit.group:
                return await self._move(visit, talking.talk(visit, event))
            case Text():
                if tables := await talking.shouted_at(visit, event):
                    return await self._move(visit, talking.shout(visit, tables))
                return await self._request(visit, lambda: routes.private_text(visit, event))
            case Command():
                if visit.group and event.name not in routes.COMMANDS and event.room == Room.NONE:
                    return None  # most likely meant for another bot
                return await self._request(visit, lambda: routes.command(visit, event))
        if not isinstance(event, Deletion):
            await visit.look_up()
        with contextlib.suppress(Refused):
            return await routes.NOTICES[type(event)](visit, event)
        return None

    async def _move(self, visit: Visit, move: Awaitable[Reply | None]) -> Reply | None:
        """The quick way in: a table itself remembers which moves it has had."""
        try:
            return await move
        except Refused as refused:
            if isinstance(visit.event, Press) and await self._house.guards.first(visit.event_key):
                await visit.look_up()
                return visit.say(refused.message, **refused.details)
            return None

    async def _request(
        self, visit: Visit, route: Callable[[], Awaitable[Reply | None]]
    ) -> Reply | None:
        event, guards = visit.event, self._house.guards
        async with guards.turn(visit.event_key) as mine:
            if not mine:
                return None
            asked = await guards.count(MINUTE, who=visit.key, at=event.at, add=event.id)
            if asked > MOST_A_MINUTE + 1 and event.room == Room.NONE:
                return None  # they have been told, and each telling costs budget
            await visit.look_up()
            if asked > MOST_A_MINUTE:
                return visit.say("too-fast", most=MOST_A_MINUTE)
            try:
                return await route()
            except Refused as refused:
                return visit.say(refused.message, **refused.details)

    def _try_again(self, visit: Visit) -> Answer | None:
        if not isinstance(visit.event, Command | Press) or visit.event_key in self._told_to_retry:
            return None
        self._told_to_retry.append(visit.event_key)
        return deliver(visit, visit.say("try-again"))
