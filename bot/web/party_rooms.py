"""This process's open pages, by party: takes each to its table, and stores who is here."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

import structlog

from bot.clock import SECOND, Cancel
from bot.errors import UserError
from bot.party.joining import renew_short_code
from bot.party.lookup import parties
from bot.party.record import HOST_WAIT, Party
from bot.store.connection import STORE_ERRORS
from bot.store.formats import Unreadable
from bot.table.documents import Gone
from bot.table.services import Services
from bot.web.rooms import Rooms
from bot.web.tickets import Ticket
from bot.web.visit import Visit

log = structlog.get_logger()

# A page counts as open for this long, so that those of a process that dies do not for ever.
_HERE_FOR, _RENEW_BEFORE = 45 * SECOND, 15 * SECOND


@dataclass(slots=True)
class _Room:
    party: Party
    visits: dict[Visit, Ticket] = field(default_factory=dict)  # by what let each in
    gone: set[str] = field(default_factory=set)  # people whose page here has closed
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    cancel_alarm: Cancel = lambda: None

    @property
    def here(self) -> set[str]:
        return {ticket.viewer.key for ticket in self.visits.values()} & self.party.people.keys()

    def close_all(self, error: UserError) -> None:
        for visit in self.visits:
            visit.close(error)


class PartyRooms:
    def __init__(self, services: Services, rooms: Rooms) -> None:
        self._services = services
        self._tables = rooms
        self._parties = parties(services)
        self._rooms: dict[str, _Room] = {}
        self._room_of: dict[Visit, _Room] = {}
        self._parties.watchers.append(self._show)

    async def enter(self, visit: Visit, ticket: Ticket, party: Party) -> None:
        """A visitor enters again once they have joined."""
        ticket.check_party(party, self._services.clock.now())
        if visit.connection.closed:
            return
        if (room := self._rooms.get(party.id)) is None:
            room = self._rooms[party.id] = _Room(party)
            catch_up = partial(self._catch_up, room)
            self._tables.announcements.follow(self._parties.channel(party.id), self._hear, catch_up)
        elif party.revision > room.party.revision:
            room.party = party
        room.visits[visit], self._room_of[visit] = ticket, room
        await self._update(room)

    def leave(self, visit: Visit) -> None:
        if room := self._room_of.pop(visit, None):
            room.gone.add(room.visits.pop(visit).viewer.key)
            self._update_soon(room)

    def show_again(self, visit: Visit) -> None:
        if room := self._room_of.get(visit):
            self._update_soon(room)

    def _show(self, party: Party) -> None:
        if (room := self._rooms.get(party.id)) and party.revision > room.party.revision:
            room.party = party
            self._update_soon(room)

    def _hear(self, announced: bytes) -> None:
        try:
            self._show(self._parties.decode(announced))
        except Unreadable:
            log.warning("announced party cannot be read")

    def _catch_up(self, room: _Room) -> None:
        self._services.tasks.spawn(self._update(room, reload=True))

    def _update_soon(self, room: _Room) -> None:
        self._services.tasks.spawn(self._update(room))

    async def _update(self, room: _Room, *, reload: bool = False) -> None:
        async with room.turn:
            room.cancel_alarm()
            try:
                if reload:  # for what was stored while we were not subscribed
                    await self._reload(room)
                await self._note_presence(room)
                for visit in [*room.visits]:
                    await self._place(room, visit)
            except Gone:
                room.close_all(UserError("table-gone"))
            except STORE_ERRORS:
                room.close_all(UserError("page-paused"))
            if room.visits:
                alarm = partial(self._update_soon, room)
                room.cancel_alarm = self._services.clock.call_at(self._next_change(room), alarm)
            elif not room.gone and self._rooms.get(room.party.id) is room:
                del self._rooms[room.party.id]
                self._tables.announcements.unfollow(self._parties.channel(room.party.id))

    async def _reload(self, room: _Room) -> None:
        known, party = room.party, await self._parties.read(room.party.id)
        if party is None:
            raise Gone
        if room.party is known or party.revision > room.party.revision:
            room.party = party

    async def _note_presence(self, room: _Room) -> None:
        """If another process also has a page of someone who went, it hears and marks them again."""
        now, here, people = self._services.clock.now(), room.here, room.party.people
        gone, room.gone = (room.gone & people.keys()) - here, set()
        if now >= room.party.ends:
            return

        def note(party: Party) -> None:
            for key in (here | gone) & party.people.keys():
                party.people[key].here_until = now + _HERE_FOR if key in here else now

        if gone or any(people[key].here_until <= now + _RENEW_BEFORE for key in here):
            await self._parties.change(room.party.id, note)
        if here and now >= room.party.short_code_ends:
            await renew_short_code(self._services, room.party)

    async def _place(self, room: _Room, visit: Visit) -> None:
        party, now = room.party, self._services.clock.now()
        if (ticket := room.visits.get(visit)) is None or visit.connection.closed:
            return
        try:
            ticket.check_party(party, now)
            if (ticket := ticket.placed(party)) != visit.ticket:
                await self._move(visit, ticket, party)
            if visit.show_party(party, self._services.page_url, now):
                self._tables.show_again(visit)
        except UserError as error:
            visit.close(error)

    async def _move(self, visit: Visit, ticket: Ticket, party: Party) -> None:
        tables = self._services.tables
        # Standings can expire while a later lobby keeps their party going.
        if (table := await tables.read(ticket.table) or await tables.read(party.table)) is None:
            raise UserError("table-gone")
        if not table.on_page:
            raise UserError("page-played-in-chat")
        if (ticket := ticket.at(table)) != visit.ticket:
            self._tables.enter(visit, ticket, table)

    def _next_change(self, room: _Room) -> int:
        """When the mere passing of time changes something."""
        party, now = room.party, self._services.clock.now()
        times = [party.ends, party.short_code_ends]
        for key, person in party.staying.items():
            times.append(person.here_until - (_RENEW_BEFORE if key in room.here else 0))
            if key == party.host:
                times.append(person.here_until + HOST_WAIT)
        return min((at for at in times if at > now), default=now + _RENEW_BEFORE)
