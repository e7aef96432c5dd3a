"""This process's open pages, by table. Each is shown every commit, whichever process made it."""

from dataclasses import dataclass, field
from functools import partial

import structlog

from bot.clock import Cancel
from bot.errors import UserError
from bot.model.table import Table
from bot.store.announcements import Announcements
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.formats import Unreadable
from bot.store.page_hosts import RETURN_TIME
from bot.store.tables import table_channel
from bot.table.playing import play
from bot.table.services import Services
from bot.web import limits
from bot.web.capacity import make_room_at_table
from bot.web.moves import arrive
from bot.web.showing import Showing
from bot.web.tickets import Ticket
from bot.web.visit import Visit
from core.commands import Excuse

log = structlog.get_logger()


@dataclass(slots=True)
class _Room:
    table: Table | None = None
    visits: list[Visit] = field(default_factory=list)
    showing: Showing | None = None  # the latest
    cancel_closing: Cancel | None = None


class Rooms:
    def __init__(self, redis: Redis, services: Services) -> None:
        self._services = services
        self._rooms: dict[str, _Room] = {}
        self.announcements = Announcements(redis, "web tables", self._any_open)
        services.tables.on_failure = self._catch_up

    def enter(self, visit: Visit, ticket: Ticket, table: Table) -> None:
        """`table` need not be the newest: the page is shown the newer of it and the room's."""
        there = self._rooms[ticket.table].visits if ticket.table in self._rooms else ()
        make_room_at_table(visit, ticket, there)
        self.leave(visit)
        if visit.connection.closed:
            return
        self.show(table)
        room = self._room(table.id)
        room.table = table = room.table or table
        room.visits = [other for other in room.visits if not _returns(other, ticket)] + [visit]
        visit.admit(ticket, self._services.clock.now())
        self._show_to(room, [visit], table)
        if ticket.viewer.role == "player":
            self._services.tasks.spawn(arrive(self._services, visit, ticket, table))
        self._note_the_end(room, table)

    def leave(self, visit: Visit) -> None:
        if not (visit.ticket and (room := self._rooms.get(visit.ticket.table))):
            return
        if visit.crowded_out and visit.ticket.viewer.role == "player" and room.table:
            # It stays in the room while its page comes back, to be excused from any race.
            self._show_to(room, [visit], room.table)
            clock = self._services.clock
            clock.call_at(clock.now() + RETURN_TIME, lambda: self._remove(visit))
        else:
            self._remove(visit)

    def _remove(self, visit: Visit) -> None:
        if visit.ticket and (room := self._rooms.get(visit.ticket.table)) and visit in room.visits:
            room.visits.remove(visit)
            self._close_if_unused(visit.ticket.table)

    def show(self, table: Table) -> None:
        """A commit of this process may be heard of twice, and two processes' in either order."""
        room = self._rooms.get(table.id)
        if room and (room.table is None or table.revision > room.table.revision):
            self._replace(room, table)

    def show_again(self, visit: Visit) -> None:
        if visit.ticket is None:
            visit.show_front()
        elif (room := self._rooms.get(visit.ticket.table)) and room.table:
            self._show_to(room, [visit], room.table)

    def any_playing(self) -> bool:
        return any(
            room.visits and room.table and room.table.game and not room.table.over
            for room in self._rooms.values()
        )

    def _replace(self, room: _Room, table: Table) -> None:
        room.table = table
        self._show_to(room, room.visits, table)
        self._note_the_end(room, table)

    def _show_to(self, room: _Room, visits: list[Visit], table: Table) -> None:
        room.showing = showing = Showing(table, self._services.clock.now(), room.showing)
        for visit in visits:
            try:
                visit.show(showing)
                if visit.crowded_out:
                    self._excuse(visit, table)
            except Exception:  # the commit stands, and the other pages must still get it
                log.exception("page cannot be shown", table=table.id)
                visit.close(UserError("our-fault"))

    def _excuse(self, visit: Visit, seen: Table) -> None:
        """From the race that is on, as we closed their page for want of room."""
        assert visit.ticket
        player = seen.player(visit.ticket.viewer.key)
        if player is None or not (seen.game and seen.game.cry_numbers):
            return
        racer, cry = seen.game.racer(player), seen.game.cry
        if racer and not (racer.excused or racer.slapped or cry.is_bluff):
            excuse = Excuse(self._services.clock.now(), player, cry.number)
            self._services.tasks.spawn(
                self._services.tables.change(seen.id, lambda table: play(table, excuse))
            )

    def _note_the_end(self, room: _Room, table: Table) -> None:
        if not (room.visits and table.game and table.ended is not None):
            return
        if room.cancel_closing is None:
            room.cancel_closing = self._services.clock.call_at(
                table.ended + limits.OPEN_AFTER_THE_END,
                lambda: self._show_to(
                    room, room.visits, room.table or table
                ),  # closes what has expired
            )

    def _room(self, table: str) -> _Room:
        if table not in self._rooms:
            self._rooms[table] = _Room()
            self.announcements.follow(
                table_channel(table), partial(self._hear, table), lambda: self._catch_up(table)
            )
        return self._rooms[table]

    def _close_if_unused(self, table: str) -> None:
        room = self._rooms[table]
        if room.visits:
            return
        if room.cancel_closing:
            room.cancel_closing()
            room.cancel_closing = None
        del self._rooms[table]
        self.announcements.unfollow(table_channel(table))

    def _any_open(self) -> bool:
        return any(room.table and not room.table.over for room in self._rooms.values())

    def _hear(self, table_id: str, stored: bytes) -> None:
        try:
            if table := self._services.tables.decode(table_id, stored):
                self.show(table)
        except Unreadable:
            log.warning("announced table cannot be read")

    def _catch_up(self, table: str) -> None:
        self._services.tasks.spawn(self._load(table))

    async def _load(self, table_id: str) -> None:
        """For a commit that we did not hear of, or one that was lost when Redis restarted."""
        if (room := self._rooms.get(table_id)) is None:
            return None
        known = room.table
        try:
            table = await self._services.tables.ask_for_announcements(table_id)
        except STORE_ERRORS:
            return _close_all(room, UserError("page-paused"))
        if room.table is not known or self._rooms.get(table_id) is not room:
            return self.show(table) if table else None
        if table is None:
            _close_all(room, UserError("table-gone"))
        elif known is None or table.revision != known.revision:
            self._replace(room, table)
        return None


def _returns(visit: Visit, ticket: Ticket) -> bool:
    return visit.crowded_out and visit.ticket == ticket


def _close_all(room: _Room, error: UserError) -> None:
    for visit in room.visits:
        visit.close(error)
