"""One open page: who it is, what lets it in, and what it has been shown."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from msgspec.structs import replace

from bot.errors import UserError
from bot.party.record import Party
from bot.text.words import words_in
from bot.web import limits, protocol
from bot.web.connection import Connection
from bot.web.refusals import PASSING, explain
from bot.web.showing import PageView, Showing
from bot.web.state import PageState, front_state
from bot.web.state.night import NightScreen, NightState
from bot.web.state.party import PartyState, party_state
from bot.web.state.play import Play
from bot.web.tickets import Ticket
from core.view import CryView


class Visit:
    def __init__(self, connection: Connection, address: str, language: str) -> None:
        self.connection = connection
        self.address = address
        self.language = language
        self.greeted = False
        self.ticket: Ticket | None = None  # none on the front page
        self.opened_at = 0
        self.crowded_out = False  # closed to make room for another
        self._picked_in = 0, 0  # the hand and the pass
        self._turns, self._waiting = asyncio.Lock(), 0
        self._shown: tuple[PageState, dict[int, str]] | None = None
        self._rules: tuple[str, ...] = ()
        self._party: PartyState | None = None
        self._night: NightState | None = None

    @contextlib.asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """All but moves are handled one at a time, as each may change who the visitor is."""
        if self._waiting >= limits.MOST_WAITING_ACTIONS:
            raise UserError("try-again")
        self._waiting += 1
        try:
            async with self._turns:
                yield
        finally:
            self._waiting -= 1

    def seat(self) -> Ticket:
        if self.ticket is None or self.ticket.viewer.role != "player":
            raise UserError("page-players-only")
        return self.ticket

    def person(self) -> Ticket:
        """Someone in the party may have no seat at the table that they see."""
        if self.ticket is None or not self.ticket.viewer.key:
            raise UserError("page-players-only")
        return self.ticket

    def admit(self, ticket: Ticket, now: int) -> None:
        self.ticket, self.opened_at = ticket, now
        self._picked_in = 0, 0
        self.connection.stopwatch.forget_calls()
        if ticket.viewer.key:
            self.connection.send(protocol.SeatToken(ticket.link))
        elif ticket.viewer.role == "watcher":
            self.connection.send(protocol.Watch(ticket.link, ticket.invite))

    def show(self, showing: Showing) -> None:
        """Send this viewer's state, or close the socket if they may no longer have it."""
        assert self.ticket
        table, now = showing.table, showing.now
        try:
            self.ticket.check(table, now)
        except UserError as error:
            # Only their party or night knows whether they have gone or sit out, and it will say.
            return None if self.ticket.outlasts_table and table.on_page else self.close(error)
        viewer, calls = self.ticket.viewer, {}
        if table.game is None and self._party and self._party.hosting:
            viewer = replace(viewer, hosting=True)
        if viewer.role == "player":
            self.language = self.ticket.member(table).language
            calls = {cry.number: self._start_timing(cry, now) for cry in showing.cries}
        return self._send_state(showing.view_for(viewer, self.language), calls)

    def show_party(self, party: Party, page_url: str, now: int) -> bool:
        """Returns whether that changes what they may do at the table."""
        assert self.ticket
        before, words = self._party, words_in(self.language)
        holds_invite = self.ticket.invite == party.invite
        state = party_state(
            party, self.ticket.viewer, words, page_url, now, holds_invite=holds_invite
        )
        if state != before:
            self._party = state
            self.connection.send(protocol.PartyNews(state))
        return state.hosting != bool(before and before.hosting)

    def show_night(self, state: NightState, rules: tuple[str, ...]) -> None:
        assert self.ticket
        if state != self._night:
            self._night = state
            self.connection.send(protocol.NightNews(state))
        if not self.ticket.table:
            screen = NightScreen(self.language)
            self._send_state(PageView(screen, rules, screen), {})

    def show_front(self) -> None:
        front = front_state(self.language)
        self._send_state(PageView(front, (), front), {})

    def shows_call(self, call_id: str) -> bool:
        return self._shown is not None and call_id in self._shown[1].values()

    def note_pick(self, pick: protocol.Pick) -> bool:
        """Whether it is this page's first in the pass that it shows."""
        state, turn = self._shown and self._shown[0], (pick.hand, pick.pass_number)
        if not (isinstance(state, Play) and (state.hand, state.pass_number) == turn):
            return False
        first, self._picked_in = turn != self._picked_in, turn
        return first

    def refuse(self, error: UserError) -> None:
        self.connection.send(protocol.Refused(error.message, explain(error, self.language)))

    def close(self, error: UserError) -> None:
        text = explain(error, self.language)
        self.connection.send(protocol.Closed(error.message, text, error.message in PASSING))
        self.connection.close()

    def _start_timing(self, cry: CryView, now: int) -> str:
        """A page opened after a cry is timed from the cry, or reloading would be a way out."""
        missed = max(0, now - cry.at) if cry.at is not None and cry.at < self.opened_at else 0
        return self.connection.stopwatch.start(cry.number, self.connection.ticks() - missed)

    def _send_state(self, view: PageView, calls: dict[int, str]) -> None:
        if (view.lasting, calls) != self._shown or view.rules != self._rules:
            rules = None if view.rules == self._rules else view.rules
            self.connection.send(protocol.State(view.state, calls, rules))
            self._shown, self._rules = (view.lasting, calls), view.rules
