"""A party as it is stored. The names under which fields are stored never change."""

from typing import Literal

from msgspec import Struct, field

from bot.clock import SECOND
from bot.errors import UserError
from bot.model.document import Document
from bot.model.table import WEB, Member
from bot.store.event_limits import id_digest
from bot.table.invites import Invitation
from bot.table.member_names import distinct_name

MOST_PEOPLE = 50
MOST_IN_LINE = 30
MOST_REMOVED = 100
HOST_WAIT = 30 * SECOND  # with no page open, before the others have the host's powers


class Person(Struct, omit_defaults=True):
    member: Member  # as their latest table knew them
    number: int  # never reused in this party
    active_at: int  # when they last came in, sat down or finished a game
    here_until: int  # a page of theirs is open until then, as far as we know
    table: str = ""  # where they sit, or sat until its end
    points: float = 0
    has_sat: bool = False
    sitting_out: bool = False
    left: bool = False  # their points are kept, in case they come back


class Removal(Struct, frozen=True, omit_defaults=True):
    seat_token: str = ""  # by which a page that was closed at the time is told
    in_group: bool = False


class Party(Document, kw_only=True, omit_defaults=True):
    kind = "party"

    ends: int = 0
    group: str = ""  # its `chat_key`
    host: str = ""
    locked: bool = False
    closed: bool = False  # to newcomers
    people: dict[str, Person] = field(default_factory=dict)  # by key, oldest first
    line: list[str] = field(default_factory=list)  # who have asked for a seat and have none yet
    removed: dict[str, Removal] = field(default_factory=dict)  # by the digest of their key
    serial: int = 0

    invitation: Invitation | None = None
    short_code: str = ""
    short_code_ends: int = 0
    watch_code: str = ""
    watch_code_replaced: bool = False
    invite_on_screens: bool = False  # whoever has the 📺 link is shown the invite

    # What it last saw of its latest table, which is the only one that can be open.
    table: str = ""
    stage: Literal["lobby", "game", "over"] = "over"
    seats: int = 0  # that the game takes
    free_seats: int = 0
    last_game: str = ""  # the table whose standings are the latest
    last_game_on_page: bool = False

    games: int = 0  # that gave points
    counted: list[str] = field(default_factory=list)  # the latest of those

    def kept_until(self) -> int:
        return self.ends

    def forget(self, person: str) -> None:
        self.people.pop(person, None)
        self._note_departure(person)
        # An account's removal stands, or erasing would be a way back in.
        if person.startswith(f"{WEB}:"):
            self.removed.pop(id_digest(person), None)

    @property
    def staying(self) -> dict[str, Person]:
        return {key: person for key, person in self.people.items() if not person.left}

    @property
    def invite(self) -> str:
        return self.invitation.code if self.invitation else ""

    def person(self, key: str) -> Person:
        self.require_not_removed(key)
        if (person := self.people.get(key)) is None or person.left:
            raise UserError("not-seated")
        return person

    def is_seated(self, key: str) -> bool:
        """In the lobby, or in the game that is on."""
        person = self.people.get(key)
        return self.stage != "over" and person is not None and person.table == self.table

    def is_removed(self, key: str) -> bool:
        return id_digest(key) in self.removed

    def has_host_powers(self, key: str, now: int, *, on_page: bool) -> bool:
        """An absent host's go to those who have had a seat, so not to a stranger who just came."""
        if key == self.host:
            return True
        person, host = self.people.get(key), self.people.get(self.host)
        if not (on_page and host and person and person.has_sat and not person.left):
            return False
        return now >= host.here_until + HOST_WAIT

    def seats_for_line(self) -> int:
        """How many of those in line the next lobby seats. Whoever opens it needs a seat too."""
        return self.free_seats if self.stage == "lobby" else self.seats - 1

    def require_not_removed(self, key: str) -> None:
        if self.is_removed(key):
            raise UserError("still-kicked")

    def require_welcome(self, key: str, *, invited: bool = True) -> None:
        """A group's own members are not counted: the longest idle make way for them."""
        self.require_not_removed(key)
        if key in self.staying:
            return
        if self.closed or (invited and len(self.removed) >= MOST_REMOVED):
            raise UserError("party-closed")
        if invited and len(self.staying) >= MOST_PEOPLE:
            raise UserError("party-full", most=MOST_PEOPLE)

    def require_room_in_line(self, key: str) -> None:
        if key not in self.line and len(self.line) >= MOST_IN_LINE:
            raise UserError("party-line-full", most=MOST_IN_LINE)

    def add(self, member: Member, now: int) -> Person:
        """Or bring back. A guest keeps the name and the token that the party has for them."""
        if (person := self.people.get(member.key)) is None:
            self.serial += 1
            person = self.people[member.key] = Person(member, self.serial, now, now)
        elif member.guest and not person.left:
            member.name, member.seat_token = person.member.name, person.member.seat_token
        person.member, person.active_at = member, now
        person.left = person.sitting_out = False
        self.host = self.host or member.key
        return person

    def join_line(self, key: str) -> None:
        self.person(key).sitting_out = False
        if key not in self.line and not self.is_seated(key):
            self.require_room_in_line(key)
            self.line.append(key)

    def rename(self, key: str, name: str) -> None:
        others = [person.member for other, person in self.staying.items() if other != key]
        self.person(key).member.name = distinct_name(name, others)

    def sit_out(self, key: str) -> None:
        if self.stage == "game" and self.is_seated(key):
            raise UserError("under-way")
        self.person(key).sitting_out = True
        self.leave_line(key)

    def leave(self, key: str) -> None:
        person = self.person(key)
        person.left = True
        if not person.member.guest:  # a guest's can still erase their name
            person.member.seat_token = ""
        self._note_departure(key)

    def remove(self, key: str) -> None:
        if person := self.people.pop(key, None):
            member = person.member
            self.removed[id_digest(key)] = Removal(member.seat_token, in_group=not member.remote)
            self._note_departure(key)

    def leave_line(self, key: str) -> None:
        self.line = [other for other in self.line if other != key]

    def _note_departure(self, key: str) -> None:
        self.leave_line(key)
        if key == self.host:
            staying = self.staying
            self.host = min(staying, key=lambda other: not staying[other].has_sat, default="")
            self.locked = False
