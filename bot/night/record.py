"""A game night as it is stored. The names under which fields are stored never change."""

from typing import Literal

from msgspec import Struct, field

from adapters.events import Chat
from bot.clock import DAY
from bot.errors import UserError
from bot.model.document import Document
from bot.model.records import DEFAULT_LANGUAGE
from bot.model.table import WEB, Member, NightRound, Table, table_id
from bot.store.event_limits import id_digest
from core.options import Setup

SIGN_UP = "sign-up"  # the slot of that message

_MOST_PEOPLE = 200
_MOST_KICKED = 500
_KEPT = 3 * DAY  # once it is over, or past a step that no process came to take
_KEPT_IF_WEEKLY = 30 * DAY  # unattended, since it has the next one to open


class Entrant(Struct, omit_defaults=True):
    member: Member  # as they sit at each table. Their `number` is never reused in this night
    status: Literal["in", "missed", "left", "kicked"] = "in"
    points: float = 0
    last_round: int = 0  # that they played in
    last_place: int = 0  # in that round; 0 if it ranked nobody
    last_table: int = 0  # 1 is the top table
    slaps: int = 0
    slaps_ms: int = 0  # all of them together
    has_link: bool = False  # they were given their 🎴 as they signed up
    came_back: bool = False  # they have pressed 🪑 again during this round
    needs_notice: bool = False  # they were removed while at no table, which would have told them


class Seating(Struct, omit_defaults=True):
    """One table of a round."""

    people: list[int]
    ended: int | None = None  # set in the commit that counts its points


class Schedule(Struct, frozen=True, omit_defaults=True):
    rounds: int = 3
    at: int | None = None  # None: when someone presses ▶️
    zone: str = "+0000"
    weekly: bool = False


class GameNight(Document, kw_only=True):
    kind = "night"

    setup: Setup
    schedule: Schedule
    host: str
    seed: bytes
    expires: int  # if it has not begun by then
    home: Chat | None = None  # None if it was opened on the page
    opened: bool = False  # until it has claimed its chat, nothing is sent
    title: str = ""
    admins_forfeit: bool = False
    page_url: str = ""
    watch_code: str = ""
    invite: str = ""
    entrants: list[Entrant] = field(default_factory=list)
    kicked: list[str] = field(default_factory=list)  # digests of their keys
    serial: int = 0
    rounds: list[list[Seating]] = field(default_factory=list)  # drawn so far, top table first
    skips_reminder: bool = False
    reminded: int = 0  # the last `Member.number` to be reminded, once that is due
    fits: int | None = None  # how many the send budget had room for, when it refused a start
    waiting_since: int | None = None  # in this round, for the tables that are still playing
    ending: Literal["played", "stopped", "empty"] | None = None
    ended: int = 0
    first_at: int = 0  # of a weekly series, whose hour all the others keep
    empty_before: bool = False  # nobody came to the one before
    step_at: int | None = None  # when it next needs a step, or the claim on that step runs out
    post_at: int | None = None  # the same, for its messages
    edit_at: int = 0  # its sign-up is not edited again before then
    # By slot: the message's id and its digest.
    posted: dict[str, tuple[str | None, int]] = field(default_factory=dict)
    post_failures: int = 0
    reposts: int = 0  # of its sign-up

    @property
    def language(self) -> str:
        return self.setup.get("lang") or DEFAULT_LANGUAGE

    @property
    def on_page(self) -> bool:
        return self.setup.get("pace") == "web"

    @property
    def only_waits(self) -> bool:
        """For its time. Meanwhile its chat can play ordinary tables."""
        return self.schedule.at is not None and not self.rounds

    @property
    def people(self) -> list[Entrant]:
        """Those who will be seated in the next round."""
        return [entrant for entrant in self.entrants if entrant.status == "in"]

    @property
    def tables(self) -> dict[str, Seating]:
        """The latest round's, by id. An id follows from its place, so none can be dealt twice."""
        latest = self.rounds[-1] if self.rounds else []
        return {table_id(f"{self.name}:{len(self.rounds)}:{n}"): s for n, s in enumerate(latest)}

    @property
    def next_id(self) -> str:
        return table_id(f"after:{self.name}")

    @property
    def nobody_came(self) -> bool:
        return not any(entrant.last_round for entrant in self.entrants)

    @property
    def has_next(self) -> bool:
        """Whether next week's follows, once it is over."""
        given_up = self.ending == "stopped" or (self.nobody_came and self.empty_before)
        return bool(self.schedule.weekly and self.ending and self.host and not given_up)

    def entrant(self, key: str) -> Entrant | None:
        return next((each for each in self.entrants if key and each.member.key == key), None)

    def has(self, key: str) -> bool:
        """They are in, or are only sitting out."""
        entrant = self.entrant(key)
        return entrant is not None and entrant.status in ("in", "missed")

    def was_kicked(self, key: str) -> bool:
        return id_digest(key) in self.kicked

    def require_on(self) -> None:
        if self.ending:
            raise UserError("night-over")

    def require_sign_up(self) -> None:
        self.require_on()
        if self.rounds:
            raise UserError("night-under-way")

    def check_newcomer(self, key: str) -> None:
        self.require_on()
        if self.was_kicked(key):
            raise UserError("night-kicked")
        entrant = self.entrant(key)
        if entrant and entrant.status == "in":
            raise UserError("night-already-in")
        if len(self.rounds) == self.schedule.rounds:
            raise UserError("night-last-round")
        if entrant is None and sum(e.status != "kicked" for e in self.entrants) >= _MOST_PEOPLE:
            raise UserError("night-full", most=_MOST_PEOPLE)

    def table_of(self, entrant: Entrant) -> str | None:
        """In the latest round."""
        number = entrant.member.number
        return next((id_ for id_, seating in self.tables.items() if number in seating.people), None)

    def empty_table(self, id_: str = "", number: int = 0) -> Table:
        """With no number, it stands for the whole night in a heading or a link."""
        round_ = len(self.rounds) if number else 0
        return Table(
            id=id_ or self.id,
            setup=self.setup,
            host="",
            expires=0,
            title=self.title,
            admins_forfeit=self.admins_forfeit,
            page_url=self.page_url,
            watch_code=self.watch_code,
            owner=self.name,
            for_group=self.home,
            quiet=True,
            night=NightRound(self.id, round_, self.schedule.rounds, number),
        )

    def take_out(self, entrant: Entrant, status: Literal["left", "kicked"]) -> None:
        """Their entry stays if points may be yet to come, or to tell them of their removal."""
        entrant.status, number = status, entrant.member.number
        has_sat = any(number in seating.people for round_ in self.rounds for seating in round_)
        if not has_sat and (status == "left" or len(self.entrants) > 2 * _MOST_PEOPLE):
            self.entrants.remove(entrant)
        if self.host == entrant.member.key:
            # A group's weekly night must not end because its host cannot come this week.
            stays = self.home and self.schedule.weekly and status == "left"
            self.host = next((each.member.key for each in self.people), self.host if stays else "")

    def kick(self, entrant: Entrant) -> None:
        table = self.table_of(entrant)
        is_playing = table is not None and self.tables[table].ended is None
        entrant.needs_notice = entrant.status != "left" and not is_playing
        self.kicked = [*self.kicked, id_digest(entrant.member.key)][-_MOST_KICKED:]
        self.take_out(entrant, "kicked")

    def post_soon(self, now: int) -> None:
        """What its chats should hold has changed. A send that is under way will look again."""
        if self.opened and self.post_at in (None, self.edit_at):
            self.post_at = now

    def repost_sign_up(self) -> None:
        self.posted.pop(SIGN_UP, None)
        self.reposts += 1

    def move_to(self, home: Chat) -> None:
        """Its group has a new id, under which the old messages cannot be edited."""
        if self.home != home:
            self.home = home
            self.repost_sign_up()

    def stop(self, now: int) -> None:
        self.ending, self.ended, self.step_at = "stopped", now, now

    def wake_at(self) -> int | None:
        return min((at for at in (self.step_at, self.post_at) if at is not None), default=None)

    def kept_until(self) -> int:
        if self.step_at is None:
            return self.ended + _KEPT
        return self.step_at + (_KEPT_IF_WEEKLY if self.schedule.weekly else _KEPT)

    def forget(self, person: str) -> None:
        # An account's kick stands while the night does, or erasing would be a way back in.
        if self.ending or person.startswith(f"{WEB}:"):
            self.kicked = [digest for digest in self.kicked if digest != id_digest(person)]
        if self.host == person:
            self.host = next((e.member.key for e in self.people if e.member.key != person), "")
        if entrant := self.entrant(person):
            self.take_out(entrant, "kicked" if entrant.status == "kicked" else "left")
            # Their row stays, with no name, so that nobody else is called champion in their place.
            entrant.member = Member("", "…", entrant.member.number)
            self.post_soon(self.revision)
