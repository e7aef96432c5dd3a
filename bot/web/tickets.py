"""What lets a page in, and which of a party's tables it then sees."""

import hmac
from typing import NamedTuple

from bot.errors import UserError
from bot.model.table import Member, Table
from bot.night.record import Entrant, GameNight
from bot.party.record import Party
from bot.store.event_limits import id_digest
from bot.web import limits
from bot.web.state import Viewer
from bot.web.state.night import invite_code


class Ticket(NamedTuple):
    """What lets a viewer see a table: a seat's token, the watch code or the invite."""

    table: str
    viewer: Viewer
    secret: str
    party: str = ""  # its id
    invite: str = ""  # one that a watcher holds as well, and so may be shown
    night: str = ""  # its id. Between rounds, `table` is empty

    @classmethod
    def for_seat(cls, table: Table, member: Member) -> "Ticket":
        return cls(table.id, Viewer("player", member.key), member.seat_token)

    @classmethod
    def to_watch(cls, table: Table) -> "Ticket":
        return cls(table.id, Viewer("watcher"), table.watch_code)

    @property
    def link(self) -> str:
        """ID.SECRET. A party's id lasts longer than a table's."""
        by_party = self.party and self.viewer.role != "player"
        return f"{self.night or (self.party if by_party else self.table)}.{self.secret}"

    @property
    def outlasts_table(self) -> bool:
        return bool(self.party or self.night)

    def check(self, table: Table, now: int) -> None:
        """Asked with each view and inside each change, as a ticket can die at any commit."""
        if self.viewer.role == "player":
            self.member(table)
        if not table.on_page:
            raise UserError("page-played-in-chat")
        if self.outlasts_table:
            return
        if table.closed:
            raise UserError("page-closed", why=table.closed)
        if table.ended is not None and now >= table.ended + limits.OPEN_AFTER_THE_END:
            raise UserError("page-over")

    def check_party(self, party: Party, now: int) -> None:
        key, role = self.viewer.key, self.viewer.role
        if key and party.is_removed(key):
            raise UserError("page-kicked")
        if key and key not in party.staying:
            raise UserError("page-left")
        if now >= party.ends:
            raise UserError("party-over")
        if not party.staying:
            raise UserError("page-closed", why="empty")
        if role == "watcher" and self.secret != party.watch_code:
            raise UserError("page-link-dead")
        if role == "visitor":
            if self.secret != party.invite:
                raise UserError("invite-expired")
            party.require_welcome("")

    def check_night(self, night: GameNight, now: int) -> Entrant | None:
        """Returns who they are in it, if they have signed up."""
        key, me = self.viewer.key, night.entrant(self.viewer.key)
        if not night.on_page:
            raise UserError("page-played-in-chat")
        if key and night.was_kicked(key):
            raise UserError("night-kicked")
        if key and (me is None or me.status == "left"):
            raise UserError("night-left")
        if now >= night.kept_until():
            raise UserError("night-over")
        if self.viewer.role == "visitor" and self.secret != invite_code(night):
            raise UserError("invite-expired")
        return me

    def member(self, table: Table) -> Member:
        member = table.member(self.viewer.key)
        if member is None or member.seat_token != self.secret:
            kicked = id_digest(self.viewer.key) in table.kicked
            raise UserError("page-kicked" if kicked else "page-left")
        return member

    def placed(self, party: Party) -> "Ticket":
        """Whoever has not asked for the next game keeps the standings until it begins."""
        key, standings = self.viewer.key, party.last_game if party.last_game_on_page else ""
        moves_on = party.stage == "game" or self.viewer.role == "visitor" or party.is_seated(key)
        table = party.table if moves_on else standings or party.table
        if not key:
            return self._replace(table=table, party=party.id)
        person = party.people[key]
        sits = person.table == table and person.member.dm is not None
        viewer = Viewer("player" if sits else "waiting", key)
        return Ticket(table, viewer, person.member.seat_token, party.id)

    def at(self, table: Table) -> "Ticket":
        """A person plays only where their token is a seat's."""
        member = table.member(self.viewer.key) if self.viewer.role == "player" else None
        sits = member is not None and member.seat_token == self.secret
        viewer = self.viewer if sits or not self.viewer.key else Viewer("waiting", self.viewer.key)
        return self._replace(table=table.id, viewer=viewer)


def same_secret(given: str, kept: str) -> bool:
    return bool(kept) and given.isascii() and hmac.compare_digest(given, kept)
