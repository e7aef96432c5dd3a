"""Takes each event from an adapter: drops duplicates, routes it, sends its reply."""

import contextlib
from collections import deque
from collections.abc import Awaitable, Callable

import structlog
from msgspec.structs import replace

from adapters.contract import NotStored
from adapters.events import Answer, Command, Deletion, Event, Press, Reaction, Room, Text
from adapters.screen import Screen
from bot.chat import payloads
from bot.chat.commands import moves, reactions, talk
from bot.chat.dispatch import edits, routes
from bot.chat.dispatch.replies import addressed, send_reply
from bot.chat.requests.request import ChatServices, Reply, Request, Visibility
from bot.chat.screens.chat_settings import chosen_channels_lines
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.records import chat_key
from bot.model.table import DuplicateEvent
from bot.night.lookup import night_in
from bot.store.connection import STORE_ERRORS
from bot.store.formats import Unreadable
from bot.store.heartbeat_writer import HeartbeatWriter
from bot.table.lookup import table_in

log = structlog.get_logger()

MOST_A_MINUTE = 60  # commands and menu presses by one person, in all processes


class Dispatcher:
    def __init__(self, services: ChatServices, heartbeat: HeartbeatWriter) -> None:
        self._services = services
        self._heartbeat = heartbeat
        self._told_to_retry: deque[str] = deque(maxlen=1000)

    async def __call__(self, event: Event) -> Answer | None:
        if _for_another_bot(event):
            return None
        request = Request(self._services, event)
        try:
            await _find_thread(request)
            reply = await self._route(request)
        except DuplicateEvent:
            return None
        except STORE_ERRORS:
            self._heartbeat.dropped()
            raise NotStored(self._try_again(request)) from None
        except Exception as error:
            log.exception("event failed", kind=type(event).__name__)
            if not isinstance(event, Command | Press):
                return None
            reply = request.say(
                "table-unreadable" if isinstance(error, Unreadable) else "our-fault"
            )
        return send_reply(request, await addressed(request, reply)) if reply else None

    async def _route(self, request: Request) -> Reply | None:
        match event := request.event:
            case Press():
                payload = payloads.read(event.payload)
                if isinstance(payload, payloads.Move):
                    return await self._move(request, moves.make_move(request, payload))
                return await self._limited(request, lambda: routes.button(request, payload))
            case Reaction(anonymous=True):
                return await self._move(request, reactions.on_anonymous_reaction(request, event))
            case Reaction():
                return await self._move(request, reactions.on_reaction(request, event))
            case Text() if request.group:
                return await self._move(request, talk.on_group_text(request, event))
            case Text():
                if tables := await talk.shouted_at(request, event):
                    return await self._move(request, talk.shout(request, tables))
                return await self._limited(request, lambda: routes.private_text(request, event))
            case Command():
                return await self._limited(request, lambda: edits.run_command(request, event))
        if not isinstance(event, Deletion):
            await request.fetch_settings()
        with contextlib.suppress(UserError):
            return await routes.CHAT_EVENTS[type(event)](request, event)
        return None

    async def _move(self, request: Request, move: Awaitable[Reply | None]) -> Reply | None:
        """Moves skip the checks in Redis, for speed: the table itself drops duplicates."""
        try:
            return await move
        except UserError as error:
            if isinstance(request.event, Press) and await self._services.event_limits.first_time(
                request.event_key
            ):
                await request.fetch_settings()
                return request.say(error.message, **error.details)
            return None

    async def _limited(
        self, request: Request, route: Callable[[], Awaitable[Reply | None]]
    ) -> Reply | None:
        event, event_limits = request.event, self._services.event_limits
        async with event_limits.handle_once(edits.version_key(request)) as mine:
            if not mine:
                return None
            asked = await event_limits.count(MINUTE, who=request.key, at=event.at, add=event.id)
            if asked > MOST_A_MINUTE + 1 and event.room == Room.NONE:
                return None  # they have been warned once, and each warning costs send budget
            await request.fetch_settings()
            if asked > MOST_A_MINUTE:
                return await _refusal(request, UserError("too-fast", most=MOST_A_MINUTE))
            try:
                return await route()
            except UserError as error:
                return await _refusal(request, error)

    def _try_again(self, request: Request) -> Answer | None:
        if (
            not isinstance(request.event, Command | Press)
            or request.event_key in self._told_to_retry
        ):
            return None
        self._told_to_retry.append(request.event_key)
        unsure = routes.may_be_another_bots(request.event)
        visibility = Visibility.SECRET if unsure else Visibility.DISCREET
        return send_reply(request, request.say("try-again", visibility))


def _for_another_bot(event: Event) -> bool:
    unknown = isinstance(event, Command) and event.name not in routes.COMMANDS
    return unknown and not event.chat.private and event.room == Room.NONE


async def _find_thread(request: Request) -> None:
    """The platform may be unsure that an event is in a thread. It is, if a table opened there."""
    event, topics = request.event, request.services.stores.topics
    if event.possible_thread and event.possible_thread in await topics.get(chat_key(event.chat)):
        request.event = replace(event, chat=replace(event.chat, thread=event.possible_thread))


async def _refusal(request: Request, error: UserError) -> Reply:
    """A group that has no table is not told about what was probably meant for another bot."""
    event = request.event
    if error.message == "not-in-this-channel" and request.settings.channels:
        return Reply(Screen(chosen_channels_lines(request.words, request.settings)))
    services, chat = request.services, event.chat
    unasked = routes.may_be_another_bots(event) and not (
        await table_in(services, chat) or await night_in(services, chat)
    )
    visibility = Visibility.SECRET if unasked else Visibility.DISCREET
    return request.say(error.message, visibility, **error.details)
