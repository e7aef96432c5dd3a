"""What a page shows of its party. It is sent apart from the table, so moves never carry it."""

from typing import Literal

from msgspec import Struct

from bot.model.page_links import link_to
from bot.party.record import Party, Person
from bot.present.party import place_in_line, points_figure, welcome
from bot.text.words import Words
from bot.web.state.lobby import Invite, invite_of
from bot.web.state.seats import Viewer

Doing = Literal["here", "ready", "playing", "in-line", "sitting-out"]


class ShownPerson(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    number: int  # for `Remove`
    seat: int = 0  # their `ShownSeat.number` in the lobby
    host: bool = False
    you: bool = False
    away: bool = False
    doing: Doing
    points: str = ""


class PartyState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    stage: Literal["lobby", "game", "over"]
    people: tuple[ShownPerson, ...]  # best first
    games: int  # that have given points
    note: str = ""
    visitor: bool = False
    guest: bool = False
    hosting: bool = False  # the viewer has the host's powers
    coming: int = 0  # who will be dealt in besides those in the lobby
    closed: bool = False
    invite_on_screens: bool = False
    invite: Invite | None = None
    short_code: str = ""
    watch: str = ""


def party_state(
    party: Party, viewer: Viewer, words: Words, page_url: str, now: int, *, holds_invite: bool
) -> PartyState:
    staying, key = party.staying, viewer.key
    hosting = party.has_host_powers(key, now, on_page=True)
    guest = key in staying and staying[key].member.guest
    if key:
        # A group's members bring friends to the group, and only its host brings in others.
        invites = hosting or guest or not party.group
    else:
        invites = viewer.role == "watcher" and (holds_invite or party.invite_on_screens)
    invites = invites and bool(party.invite) and (bool(key) or not party.closed)
    best_first = sorted(staying.values(), key=lambda person: -person.points)
    people = tuple(_shown(party, person, key, words, now) for person in best_first)
    return PartyState(
        stage=party.stage,
        people=people,
        games=party.games,
        note=_note(party, viewer, words, hosting=hosting),
        visitor=viewer.role == "visitor",
        guest=guest,
        hosting=hosting,
        coming=sum(person.doing == "here" and not person.away for person in people),
        closed=party.closed,
        invite_on_screens=party.invite_on_screens,
        invite=invite_of(link_to(page_url, "join", party.invite), party.invite)
        if invites
        else None,
        short_code=party.short_code if invites and now < party.short_code_ends else "",
        watch=link_to(page_url, "watch", f"{party.id}.{party.watch_code}") if key else "",
    )


def _shown(party: Party, person: Person, viewer: str, words: Words, now: int) -> ShownPerson:
    key, doing = person.member.key, _doing(party, person)
    return ShownPerson(
        name=person.member.name,
        number=person.number,
        seat=person.member.number if doing == "ready" else 0,
        host=key == party.host,
        you=key == viewer,
        away=person.here_until <= now,
        doing=doing,
        points=points_figure(words, person.points) if party.games else "",
    )


def _doing(party: Party, person: Person) -> Doing:
    if party.is_seated(person.member.key):
        return "ready" if party.stage == "lobby" else "playing"
    if person.member.key in party.line:
        return "in-line"
    return "sitting-out" if person.sitting_out or party.stage == "game" else "here"


def _note(party: Party, viewer: Viewer, words: Words, *, hosting: bool) -> str:
    if viewer.role == "visitor":
        return welcome(party, words)
    if viewer.key in party.line:
        return place_in_line(party, viewer.key, words)
    if viewer.key and _doing(party, party.people[viewer.key]) == "sitting-out":
        return words("party-sitting-out")
    if hosting and viewer.key != party.host:
        return words("party-host-away", name=party.people[party.host].member.name)
    return ""
