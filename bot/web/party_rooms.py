"""This process's open pages, by party: takes each to its table, and stores who is here."""

from bot.clock import SECOND
from bot.errors import UserError
from bot.party.joining import renew_short_code
from bot.party.lookup import parties
from bot.party.record import HOST_WAIT, Party
from bot.table.services import Services
from bot.web.document_rooms import DocumentRooms, Room
from bot.web.rooms import Rooms
from bot.web.tickets import Ticket
from bot.web.visit import Visit

# A page counts as open for this long, so that those of a process that dies do not for ever.
_HERE_FOR, _RENEW_BEFORE = 45 * SECOND, 15 * SECOND


class PartyRooms(DocumentRooms[Party]):
    def __init__(self, services: Services, rooms: Rooms) -> None:
        super().__init__(services, rooms, parties(services))

    def _check(self, visit: Visit, ticket: Ticket, document: Party) -> None:
        ticket.check_party(document, self._services.clock.now())

    async def _bring_up_to_date(self, room: Room[Party], gone: set[str]) -> None:
        await self._note_presence(room, gone)
        for visit in [*room.visits]:
            await self._place(room, visit)

    async def _note_presence(self, room: Room[Party], gone: set[str]) -> None:
        """If another process also has a page of someone who went, it hears and marks them again."""
        now, here, people = self._services.clock.now(), _here(room), room.document.people
        gone = (gone & people.keys()) - here
        if now >= room.document.ends:
            return

        def note(party: Party) -> None:
            for key in (here | gone) & party.people.keys():
                party.people[key].here_until = now + _HERE_FOR if key in here else now

        if gone or any(people[key].here_until <= now + _RENEW_BEFORE for key in here):
            await self._documents.change(room.document.id, note)
        if here and now >= room.document.short_code_ends:
            await renew_short_code(self._services, room.document)

    async def _place(self, room: Room[Party], visit: Visit) -> None:
        party, now = room.document, self._services.clock.now()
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

    def _next_change(self, room: Room[Party]) -> int:
        party, now = room.document, self._services.clock.now()
        times, here = [party.ends, party.short_code_ends], _here(room)
        for key, person in party.staying.items():
            times.append(person.here_until - (_RENEW_BEFORE if key in here else 0))
            if key == party.host:
                times.append(person.here_until + HOST_WAIT)
        return min((at for at in times if at > now), default=now + _RENEW_BEFORE)


def _here(room: Room[Party]) -> set[str]:
    return {ticket.viewer.key for ticket in room.visits.values()} & room.document.people.keys()
