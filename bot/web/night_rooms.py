"""This process's open pages, by game night: takes each to its table, and back to the ladder."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from bot.clock import SECOND
from bot.errors import UserError
from bot.model.table import Table
from bot.night.lookup import nights
from bot.night.record import Entrant, GameNight
from bot.table.services import Services
from bot.text.words import words_in
from bot.web.capacity import make_room_at_table
from bot.web.document_rooms import DocumentRooms, Room
from bot.web.rooms import Rooms
from bot.web.state import Viewer, page_rules
from bot.web.state.night import NightStates, invite_code
from bot.web.tickets import Ticket
from bot.web.visit import Visit

LINGER = 10 * SECOND  # at a table that has ended, for its last result and its standings


class _Update:
    """What all the pages of one night share, at one moment."""

    def __init__(self, services: Services, night: GameNight) -> None:
        self.night, self.now = night, services.clock.now()
        self._services = services
        self._states: dict[str, NightStates] = {}  # by language, as are the rules
        self._rules: dict[str, tuple[str, ...]] = {}
        self._read: dict[str, Table | None] = {}
        # The tables that are worth looking at, and their numbers.
        self.numbers: dict[str, int] = {}
        self._table_of: dict[int, str] = {}
        for number, (id_, seating) in enumerate(night.tables.items(), 1):
            if self.now < seating.ended + LINGER if seating.ended else not night.ending:
                self.numbers[id_] = number
                self._table_of |= dict.fromkeys(seating.people, id_)

    def table_for(self, viewer: Viewer, me: Entrant | None) -> str:
        """A watcher sees the highest that is still playing."""
        if me:
            return self._table_of.get(me.member.number, "")
        return next(iter(self.numbers), "") if viewer.role == "watcher" else ""

    async def read(self, id_: str) -> Table | None:
        """None until it has been dealt. The night changes again once all its tables are."""
        if id_ and id_ not in self._read:
            table = await self._services.tables.read(id_)
            self._read[id_] = table if table and table.opened else None
        return self._read.get(id_)

    def states(self, language: str) -> NightStates:
        if language not in self._states:
            words, page_url = words_in(language), self._services.page_url
            self._states[language] = NightStates(self.night, words, page_url)
        return self._states[language]

    def rules(self, language: str) -> tuple[str, ...]:
        if language not in self._rules:
            self._rules[language] = page_rules(self.night.empty_table(), language)
        return self._rules[language]


class NightRooms(DocumentRooms[GameNight]):
    def __init__(self, services: Services, rooms: Rooms) -> None:
        super().__init__(services, rooms, nights(services))
        # What each page was last placed by, so that one page's arrival costs the others nothing.
        self._placed_by = WeakKeyDictionary[Visit, tuple[object, ...]]()

    def _check(self, visit: Visit, ticket: Ticket, document: GameNight) -> None:
        ticket.check_night(document, self._services.clock.now())
        if ticket.viewer.key and (room := self._rooms.get(document.id)):
            make_room_at_table(visit, ticket, room.visits)

    async def _bring_up_to_date(self, room: Room[GameNight], gone: set[str]) -> None:
        update = _Update(self._services, room.document)
        night = update.night
        moment = night.revision, len(update.numbers), update.now >= night.kept_until()
        for visit, ticket in [*room.visits.items()]:
            causes = *moment, ticket, visit.language
            if visit.connection.closed or self._placed_by.get(visit) == causes:
                continue
            self._placed_by[visit] = causes
            try:
                await self._place(update, visit, ticket)
            except UserError as error:
                visit.close(error)

    async def _place(self, update: _Update, visit: Visit, ticket: Ticket) -> None:
        night = update.night
        me = ticket.check_night(night, update.now)
        wanted = update.table_for(ticket.viewer, me)
        shown = visit.ticket and visit.ticket.table
        if not wanted or wanted != shown:
            self._move(visit, ticket, await update.read(wanted))
        if visit.ticket is None or visit.connection.closed:
            return
        if me and visit.ticket.viewer.role != "player":
            visit.language = me.member.language
        state = update.states(visit.language).for_viewer(
            visit.ticket.viewer,
            me,
            update.numbers.get(visit.ticket.table, 0),
            holds_invite=ticket.invite == invite_code(night),
        )
        visit.show_night(state, update.rules(visit.language))

    def _move(self, visit: Visit, ticket: Ticket, table: Table | None) -> None:
        if table:
            key = ticket.viewer.key
            seated = ticket._replace(viewer=Viewer("player", key)) if key else ticket
            with suppress(UserError):  # it has all the watchers it can take: they get the ladder
                return self._tables.enter(visit, seated.at(table), table)
        if visit.ticket != ticket and not visit.connection.closed:
            self._tables.leave(visit)
            visit.admit(ticket, self._services.clock.now())
        return None

    def _next_change(self, room: Room[GameNight]) -> int:
        night, now = room.document, self._services.clock.now()
        ends = [s.ended + LINGER for round_ in night.rounds[-1:] for s in round_ if s.ended]
        return min((at for at in (*ends, night.kept_until()) if at > now), default=now + LINGER)
