"""What a page shows of its game night. It is sent apart from the table, as a party is."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.errors import UserError
from bot.model.page_links import link_to
from bot.model.table import NightRound
from bot.night.pairing import FEWEST
from bot.night.record import Entrant, GameNight
from bot.present import night as present
from bot.text.symbols import CHAMPION
from bot.text.words import Words
from bot.web.state.lobby import Invite, invite_of
from bot.web.state.seats import Viewer

# Each change goes to as many as 200 pages, so the lists are whole only for the host and at the end.
_MOST_PEOPLE, _MOST_RUNGS = 24, 12


class NightScreen(Struct, frozen=True, tag_field="screen", tag="night"):
    """The page is at no table, and shows its `NightState`."""

    language: str


class NightRow(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    number: int  # for `Remove`
    mark: str = ""  # on the ladder: a medal or a place
    figure: str = ""
    you: bool = False
    host: bool = False


class NightState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    stage: Literal["sign-up", "round", "over"]
    round: int
    title: str
    role: str  # as `Viewer.role`
    table: str = ""  # what the table that the page shows is called
    terms: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    count: str = ""
    people: tuple[NightRow, ...] = ()  # newest first
    ladder: tuple[NightRow, ...] = ()
    unlisted: int = 0  # of the sign-up or the ladder
    champion: str = ""
    guest: bool = False
    hosting: bool = False
    may_join: bool = False
    may_start: bool = False
    invite: Invite | None = None
    watch: str = ""
    next: str = ""  # a link to next week's


class NightStates:
    """One revision of a night, in one language. What all may see is worked out only once."""

    def __init__(self, night: GameNight, words: Words, page_url: str) -> None:
        self._night, self._words, self._page_url = night, words, page_url
        rows = present.ladder_rows(night, words)
        self._ladder = tuple(
            NightRow(name=row.name, number=row.number, mark=row.mark, figure=row.figure)
            for row in rows
        )
        self._people = tuple(
            NightRow(name=e.member.name, number=e.member.number, host=e.member.key == night.host)
            for e in reversed(night.entrants)
            if e.status in ("in", "missed")
        )
        self._ties = present.tie_note(rows, words) if night.ending == "played" else ""
        self._why_closed = _why_closed(night, words)
        self._title = present.night_title(night, words)
        self._terms = () if night.rounds else tuple(present.night_terms(night, words))
        self._champion = ", ".join(row.name for row in rows if row.mark == CHAMPION)

    def for_viewer(
        self, viewer: Viewer, me: Entrant | None, table: int, *, holds_invite: bool
    ) -> NightState:
        """`table` is the number of the one that their page shows, or 0."""
        night, hosting = self._night, bool(me) and viewer.key == self._night.host
        # A group's members bring friends to the group, and only its host brings in others.
        invites = (hosting or me.member.guest) if me else holds_invite
        open_to_all = not self._why_closed
        code = invite_code(night)
        state = NightState(
            stage="over" if night.ending else "round" if night.rounds else "sign-up",
            round=len(night.rounds),
            title=self._title,
            role=viewer.role,
            table=self._table_name(table),
            people=_marked(self._people, me) if hosting and not night.ending else (),
            guest=bool(me and me.member.guest),
            hosting=hosting and not night.ending,
            invite=invite_of(link_to(self._page_url, "join", code), code)
            if invites and open_to_all and viewer.role != "visitor"
            else None,
            watch=self._watch_link(night.id) if me else "",
        )
        if viewer.role == "player":
            return state  # so that other tables' news costs a player nothing
        rows = self._ladder if night.rounds else self._people
        if not (night.ending or (hosting and not night.rounds)):
            most = _MOST_RUNGS if night.rounds else _MOST_PEOPLE
            own = (row for row in rows[most:] if me and row.number == me.member.number)
            shown = (*rows[:most], *own)
            state, rows = replace(state, unlisted=len(rows) - len(shown)), shown
        rows, signing_up = _marked(rows, me), state.stage == "sign-up"
        return replace(
            state,
            terms=self._terms if signing_up else (),
            notes=tuple(filter(None, self._notes(viewer, me))),
            count=self._words("night-page-count", count=len(self._people)) if signing_up else "",
            people=rows if signing_up else state.people,
            ladder=rows if night.rounds else (),
            champion=self._champion,
            may_join=open_to_all and (me.status == "missed" if me else viewer.role == "visitor"),
            may_start=signing_up and bool(me) and (hosting or not night.schedule.at),
            next=self._next_link(viewer, me, invites=invites) if night.has_next else "",
        )

    def _notes(self, viewer: Viewer, me: Entrant | None) -> list[str]:
        night, words = self._night, self._words
        played = bool(me and me.last_round)
        place = present.own_place(night, me, words) if played else ""
        if night.ending:
            return [place, present.early_end_note(night, words), self._ties]
        stay = words("night-page-stay") if me and not self._why_closed else ""
        if not night.rounds:
            too_few = len(self._people) < FEWEST
            return [words("night-page-too-few", fewest=FEWEST) if too_few else "", stay]
        playing = sum(seating.ended is None for seating in night.rounds[-1])
        progress = words("night-page-waiting", count=playing) if playing else ""
        if not (playing or self._why_closed):
            progress = words("night-page-break")
        if viewer.role == "visitor":
            return [self._why_closed or words("night-latecomers"), progress]
        if me and me.status == "missed" and not self._why_closed:
            return [words("night-page-missed"), place, progress]
        late = me and (me.came_back or not played) and not self._why_closed
        return [words("night-joined-late") if late else "", place, progress, stay]

    def _table_name(self, number: int) -> str:
        if not number:
            return ""
        at = NightRound(
            self._night.id, len(self._night.rounds), self._night.schedule.rounds, number
        )
        final = "yes" if at.is_final else "no"
        return self._words("night-table", final=final, round=at.round, table=number)

    def _watch_link(self, night_id: str) -> str:
        return link_to(self._page_url, "watch", f"{night_id}.{self._night.watch_code}")

    def _next_link(self, viewer: Viewer, me: Entrant | None, *, invites: bool) -> str:
        night = self._night
        invite = f"{night.next_id}.{night.invite}"
        if viewer.role == "watcher":
            return self._watch_link(night.next_id) + (f"&join={invite}" if invites else "")
        # Someone with an account signs up in their chat.
        as_guest = me is None or me.member.guest
        return link_to(self._page_url, "join", invite) if as_guest else ""


def invite_code(night: GameNight) -> str:
    return f"{night.id}.{night.invite}"


def _marked(rows: tuple[NightRow, ...], me: Entrant | None) -> tuple[NightRow, ...]:
    number = me.member.number if me else 0
    return tuple(replace(row, you=True) if row.number == number else row for row in rows)


def _why_closed(night: GameNight, words: Words) -> str:
    """To newcomers. A full night still takes back those who missed a round."""
    try:
        night.check_newcomer("")
    except UserError as error:
        return "" if error.message == "night-full" else words(error.message, **error.details)
    return ""
