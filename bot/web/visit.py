"""One open page: who it is, what lets it in, and what it has been shown."""

import asyncio
import contextlib
import hmac
from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.errors import UserError
from bot.model.table import Member, Table
from bot.store.event_limits import id_digest
from bot.table.invites import require_invite
from bot.web import limits, protocol
from bot.web.connection import Connection
from bot.web.refusals import PASSING, explain
from bot.web.showing import PageView, Showing
from bot.web.state import PageState, Viewer, front_state
from bot.web.state.play import Play
from core.view import CryView


class Ticket(NamedTuple):
    """What lets a viewer see a table: a seat's token, the watch code or the invite."""

    table: str
    viewer: Viewer
    secret: str

    @classmethod
    def for_seat(cls, table: Table, member: Member) -> "Ticket":
        return cls(table.id, Viewer("player", member.key), member.seat_token)

    @classmethod
    def to_watch(cls, table: Table) -> "Ticket":
        return cls(table.id, Viewer("watcher"), table.watch_code)

    def check(self, table: Table, now: int) -> None:
        """Asked with each view and inside each change, as a ticket can die at any commit."""
        if self.viewer.role == "player":
            self.member(table)
        elif self.viewer.role == "visitor":
            require_invite(table, self.secret)
        if not table.on_page:
            raise UserError("page-played-in-chat")
        if table.closed:
            raise UserError("page-closed", why=table.closed)
        if table.ended is not None and now >= table.ended + limits.OPEN_AFTER_THE_END:
            raise UserError("page-over")

    def member(self, table: Table) -> Member:
        member = table.member(self.viewer.key)
        if member is None or member.seat_token != self.secret:
            kicked = id_digest(self.viewer.key) in table.kicked
            raise UserError("page-kicked" if kicked else "page-left")
        return member


def same_secret(given: str, kept: str) -> bool:
    return bool(kept) and given.isascii() and hmac.compare_digest(given, kept)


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

    def admit(self, ticket: Ticket, now: int) -> None:
        self.ticket, self.opened_at = ticket, now
        self._picked_in = 0, 0
        self.connection.stopwatch.forget_calls()
        if ticket.viewer.role == "player":
            self.connection.send(protocol.SeatToken(f"{ticket.table}.{ticket.secret}"))
        elif ticket.viewer.role == "watcher":
            self.connection.send(protocol.Watch(f"{ticket.table}.{ticket.secret}"))

    def show(self, showing: Showing) -> None:
        """Send this viewer's state, or close the socket if they may no longer have it."""
        assert self.ticket
        table, now = showing.table, showing.now
        try:
            self.ticket.check(table, now)
        except UserError as error:
            return self.close(error)
        viewer, calls = self.ticket.viewer, {}
        if viewer.role == "player":
            self.language = self.ticket.member(table).language
            calls = {cry.number: self._start_timing(cry, now) for cry in showing.cries}
        return self._send_state(showing.view_for(viewer, self.language), calls)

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
