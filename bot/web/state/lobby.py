"""A page before its game starts."""

from functools import lru_cache

import segno
from msgspec import Struct
from msgspec.structs import replace

from bot.model.page_links import invite_link, watch_link
from bot.model.table import Table
from bot.present.lobby import Summary, games_for, lobby_summary
from bot.present.rules import option_label
from bot.table.member_names import computer_names
from bot.text.games import game_title
from bot.text.words import LANGUAGES, Words, words_in
from bot.web.state.seats import ShownSeat, Viewer, You, you_in
from core.options import Setup, switches

# The page cannot leave the page, nor hear a chat.
_NOT_ON_A_PAGE = ("pace", "talk", "questions")


class Choice(Struct, frozen=True, omit_defaults=True):
    """A button that changes the game or one option."""

    name: str
    label: str
    send: str  # for `Switch.text`
    help: str = ""
    chosen: bool = False  # it is not at the game's default


class Invite(Struct, frozen=True):
    link: str
    code: str
    qr: tuple[str, ...]  # rows of 0 and 1


class Lobby(Struct, frozen=True, kw_only=True, tag_field="screen", tag="lobby"):
    language: str
    table: str
    role: str
    you: You | None
    summary: Summary
    seats: tuple[ShownSeat, ...]
    start: str  # what ▶️ says
    locked: bool
    games: tuple[Choice, ...]  # these two are empty for someone who may not change them
    options: tuple[Choice, ...]
    invite: Invite | None
    watch: str


def lobby_state(table: Table, viewer: Viewer, words: Words) -> Lobby:
    people, player = table.seated, viewer.seat_at(table)
    you = None if player is None else you_in(table, player)
    if you and viewer.hosting:
        you = replace(you, host=True)
    players = len(people) + table.computers
    summary = lobby_summary(table, words)
    names = computer_names(table)
    seats = [
        ShownSeat(
            name=member.name,
            number=member.number,
            host=member.key == table.host,
            you=you is not None and member.key == viewer.key,
            status="in" if member.opened_page else "expected",
        )
        for member in people
    ]
    may_set_up = you is not None and (you.host or not table.locked)
    may_invite = you is not None and (you.host or table.home is None)
    games, options = _choices(table.setup, players, table.polite, words) if may_set_up else ((), ())
    count = table.computers + summary.missing
    return Lobby(
        language=words.language,
        table=table.id,
        role=viewer.role,
        you=you,
        summary=summary,
        seats=(*seats, *(ShownSeat(name=name, computer=True) for name in names)),
        start=words("button-go-with-computers", count=count)
        if summary.missing
        else words("button-start"),
        locked=table.locked,
        games=games,
        options=options,
        invite=invite_of(invite_link(table), table.invite) if may_invite and table.invite else None,
        watch=watch_link(table) if you else "",
    )


@lru_cache(maxsize=512)
def _choices(
    setup: Setup, players: int, polite: bool, words: Words
) -> tuple[tuple[Choice, ...], tuple[Choice, ...]]:
    games = tuple(
        Choice(game, game_title(words, game), game) for game in games_for(words, players, polite)
    )
    options = tuple(
        Choice(
            switch.name,
            _label(switch.name, switch.value, words),
            switch.next,
            help=words("page-option", option=switch.name),
            chosen=bool(setup.get(switch.name)),
        )
        for switch in switches(setup, players, LANGUAGES)
        if switch.name not in _NOT_ON_A_PAGE
    )
    return games, options


def _label(option: str, value: str, words: Words) -> str:
    return option_label(words, option, words_in(value)("language") if option == "lang" else value)


@lru_cache(maxsize=2048)  # more than a process has parties, or each would be drawn again in turn
def invite_of(link: str, code: str) -> Invite:
    return Invite(link, code, qr_rows(link))


def qr_rows(link: str) -> tuple[str, ...]:
    # Trying all eight masks would hold the event loop several times as long.
    rows = segno.make_qr(link, error="l", mask=0).matrix
    return tuple("".join(map(str, row)) for row in rows)
