"""The page's socket: takes each connection, and routes each message."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial

import structlog
from aiohttp import hdrs, web

from adapters.contract import Adapter
from adapters.optional import Listener
from bot.clock import SystemClock
from bot.errors import UserError
from bot.model.page_links import PAGE_PATH
from bot.model.table import WEB
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.feed_monitor import FeedMonitor
from bot.store.formats import Unreadable
from bot.table.services import Services
from bot.text.words import choose_language
from bot.web import actions, guests, limits, moves, protocol
from bot.web.capacity import Capacity, address_of
from bot.web.connection import Connection, monotonic_ticks
from bot.web.erasing import erase_route
from bot.web.files import page_routes
from bot.web.night_rooms import NightRooms
from bot.web.origin import OriginCheck
from bot.web.pacing import Pacing
from bot.web.party_rooms import PartyRooms
from bot.web.rooms import Rooms
from bot.web.state import page_words
from bot.web.visit import Visit
from bot.web.ways_in import NightWayIn, find_way_in

log = structlog.get_logger()

_HOLD, _MOST_HOLDS = 100, 150  # ms, and enough of them for a dead process to be given up on

_CUT_OFF_SECONDS = 1  # without a subscription; one that only broke is back well before


class PageServer(Listener):
    platform = WEB

    def __init__(
        self,
        redis: Redis,
        services: Services,
        adapters: Sequence[Adapter],
        monitor: FeedMonitor,
        *,
        front_page: bool,
    ) -> None:
        """With `front_page`, anyone who reaches the page may open a table."""
        self.rooms = Rooms(redis, services)
        self.rooms.announcements.on_change = self._note_subscription
        self._parties = PartyRooms(services, self.rooms)
        self._nights = NightRooms(services, self.rooms)
        self._services = services
        self._adapters = adapters
        self._monitor = monitor
        self._front_page = front_page
        clock = services.clock
        self._ticks = monotonic_ticks if isinstance(clock, SystemClock) else clock.now
        self._visits = Capacity()
        self._pacing = Pacing()
        self._origins = OriginCheck(services.page_url)
        self._since: int | None = None
        self._closed_for: UserError | None = None  # why no page is taken just now
        self._giving_up: asyncio.TimerHandle | None = None

    def routes(self) -> list[web.RouteDef]:
        root = [web.get("/", _lead_to_the_page)] if self._front_page else []
        socket = web.get(protocol.SOCKET_PATH, self._serve)
        check = web.get(f"{PAGE_PATH}/check", self._origins.explain)
        return [socket, check, erase_route(self._services), *page_routes(page_words), *root]

    def hearing(self) -> Mapping[str, int | None]:
        """Since when a move has been able to reach this process's pages."""
        return {WEB: self._since}

    async def run(self) -> None:
        """Until cancelled. Then each page is told to come back, to this process's successor."""
        self._note_subscription()
        try:
            await self.rooms.announcements.run()
        finally:
            self._close_all(UserError("page-restarting"))

    def _note_subscription(self) -> None:
        if self._giving_up:
            self._giving_up.cancel()
        if self.rooms.announcements.subscribed:
            self._since, self._closed_for = self._services.clock.now(), None
        else:
            # Its pages would miss calls. Once closed, they may find a process that has Redis.
            self._since = None
            self._giving_up = asyncio.get_running_loop().call_later(
                _CUT_OFF_SECONDS, self._close_all, UserError("page-paused")
            )

    def _close_all(self, reason: UserError) -> None:
        if self._giving_up:
            self._giving_up.cancel()
        self._closed_for = reason
        for visit in self._visits:
            visit.close(reason)

    async def _serve(self, request: web.Request) -> web.WebSocketResponse:
        self._origins.check_socket(request)
        connection = await Connection.accept(request, self._ticks)
        language = protocol.spoken(request.headers.get(hdrs.ACCEPT_LANGUAGE, ""))
        visit = Visit(connection, address_of(request), choose_language(language))
        deadline = asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, _end_silence, visit)
        try:
            if self._closed_for:
                raise UserError(self._closed_for.message)
            self._visits.add(visit)
            await self._read(visit)
        except UserError as error:
            visit.close(error)
        finally:
            deadline.cancel()
            connection.close()
            self._visits.remove(visit)
            self.rooms.leave(visit)
            self._parties.leave(visit)
            self._nights.leave(visit)
        await connection.wait_closed()
        return connection.response

    async def _read(self, visit: Visit) -> None:
        """Never waits for a message to be handled, so that each is stamped as it arrives."""
        services, connection = self._services, visit.connection
        async for text in connection.messages():
            at, tick = services.clock.now(), connection.ticks()
            message = protocol.read(text)
            if not visit.greeted and not isinstance(message, protocol.Hello):
                raise UserError("page-not-understood")
            if message is None or (visit.greeted and isinstance(message, protocol.Hello)):
                visit.refuse(UserError("page-not-understood"))
            elif isinstance(message, protocol.Ping):
                connection.send(protocol.Pong())
            else:
                visit.greeted = True
                services.tasks.spawn(self._answer(visit, message, at, tick))

    async def _answer(self, visit: Visit, message: protocol.FromPage, at: int, tick: int) -> None:
        turn_down = visit.close if isinstance(message, protocol.Hello) else visit.refuse
        try:
            if isinstance(message, protocol.Slap) and message.call:
                await self._wait_for_other_processes(visit)
            if isinstance(message, protocol.Move):
                make = partial(
                    moves.make_move, self._services, self._pacing, visit, message, at, tick
                )
                await self._pacing.run_move(visit, message, make)
            else:
                async with visit.turn():
                    if not isinstance(message, protocol.Hello):
                        await self._pacing.wait_to_act(visit)
                    await self._route(visit, message)
        except UserError as error:
            (visit.close if error.message == "table-gone" else turn_down)(error)
        except STORE_ERRORS:
            turn_down(UserError("try-again"))
        except Exception as error:
            log.exception("page's message failed", kind=type(message).__name__)
            turn_down(
                UserError("table-unreadable" if isinstance(error, Unreadable) else "our-fault")
            )

    async def _wait_for_other_processes(self, visit: Visit) -> None:
        """A page that has just opened may come from one that is gone, which voids the race.

        Its slap, late through no fault of the player's, must not end the race before we know.
        """
        clock = self._services.clock
        for _ in range(_MOST_HOLDS):
            if self._monitor.heard_until(WEB, clock.now()) >= visit.opened_at:
                return
            await self._services.tasks.sleep(_HOLD)

    async def _route(self, visit: Visit, message: protocol.FromPage) -> None:
        services, rooms, parties = self._services, self.rooms, self._parties
        if visit.connection.closed and visit.ticket is None:
            return
        nights, at_night = self._nights, bool(visit.ticket and visit.ticket.night)
        followed = nights if at_night else parties
        match message:
            case protocol.Hello():
                await self._greet(visit, message)
            case protocol.Join() if at_night:
                await guests.join_night(services, nights, visit, message)
            case protocol.Join():
                await guests.join(services, parties, visit, message)
            case protocol.Television() if at_night:
                await guests.become_nights_television(services, nights, visit)
            case protocol.Television():
                await guests.become_television(services, parties, visit)
            case protocol.Open() | protocol.OpenNight() if not self._front_page:
                raise UserError("page-no-front")
            case protocol.Open() | protocol.OpenNight() if visit.ticket:
                pass  # the second half of a double tap
            case protocol.Open():
                await guests.open_table(services, parties, visit, message)
            case protocol.OpenNight():
                await guests.open_night(services, nights, visit, message)
            case protocol.Language() if not (visit.ticket and visit.ticket.viewer.key):
                visit.language = protocol.spoken(message.language) or visit.language
                rooms.show_again(visit)
                followed.show_again(visit)
            case _:
                assert isinstance(message, protocol.Action)
                await actions.act(services, rooms, followed, visit, message)

    async def _greet(self, visit: Visit, hello: protocol.Hello) -> None:
        visit.language = protocol.spoken(hello.language) or visit.language
        if found := await find_way_in(self._services, self._adapters, hello, visit.address):
            self._visits.place(visit, found.ticket)
            if isinstance(found, NightWayIn):
                await self._nights.enter(visit, found.ticket, found.night)
            elif found.party:
                await self._parties.enter(visit, found.ticket, found.party)
            else:
                self.rooms.enter(visit, found.ticket, found.table)
        elif self._front_page:
            self._visits.place(visit, None)
            visit.show_front()
        else:
            raise UserError("page-no-front")


async def _lead_to_the_page(_: web.Request) -> web.Response:
    """For someone who types the address on a phone, and stops at the port."""
    raise web.HTTPFound("play")


def _end_silence(visit: Visit) -> None:
    if not visit.greeted:
        visit.close(UserError("page-no-hello", seconds=limits.HELLO_SECONDS))
