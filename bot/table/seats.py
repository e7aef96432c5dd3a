"""Sitting, leaving and dealing. Each raises `UserError` or changes the table."""

import secrets

from msgspec.structs import replace

from bot.clock import DAY, HOUR, MINUTE
from bot.errors import UserError
from bot.model.messages import Departure
from bot.model.table import Member, Table
from bot.store.event_limits import id_digest
from bot.table.member_names import computer_names, give_name, own_name
from bot.table.playing import play
from bot.table.setups import chat_option, check_setup
from bot.text.game_options import nearest_rules
from bot.text.symbols import COMPUTER
from core.commands import Leave
from core.games import GAMES
from core.options import player_range
from core.step import start

_CLOCK_WHEN_ALONE = HOUR  # on the page, where a slow pick holds up nobody else
_MOST_EXPECTED = 13  # in a lobby
_MOST_KICKED = 50
_TOKEN_BYTES = 16

LIVE_LOBBY_LIFE, ASYNC_LOBBY_LIFE = 30 * MINUTE, 3 * DAY


def fresh_seed() -> bytes:
    return secrets.token_bytes(16)


def new_seat_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def offer_page(table: Table, page_url: str) -> None:
    """Before anyone sits, whatever the pace: a lobby can still be switched to the page."""
    if page_url:
        table.page_url, table.watch_code = page_url, secrets.token_urlsafe(_TOKEN_BYTES)


def follow_page(table: Table, page_url: str) -> None:
    """Whoever runs the bot may have moved the page since the table was opened."""
    if table.page_url and page_url:
        table.page_url = page_url


def require_page(table: Table, page_url: str) -> None:
    if table.on_page and not page_url:
        raise UserError("web-off")


def require_lobby(table: Table) -> None:
    if table.closed:
        raise UserError("lobby-is-closed")
    if table.game:
        raise UserError("refusal-game_over" if table.over else "already-started")


def require_seat(table: Table) -> None:
    most = GAMES[table.setup.game].max_players
    if len(table.seated) + table.computers >= most:
        raise UserError("table-full", most=most)


def check_newcomer(table: Table, key: str, *, remote: bool) -> None:
    require_lobby(table)
    require_not_kicked(table, key)
    if (known := table.member(key)) and known.dm:
        raise UserError("already-seated")
    require_seat(table)
    if remote and (option := chat_option(table.setup)):
        raise UserError("needs-group", option=option)


def sit(table: Table, member: Member, seat_token: str = "") -> None:
    """Seat a member or, while they have no DM, expect them."""
    check_newcomer(table, member.key, remote=member.remote)
    others = [other for other in table.members if other.key != member.key]
    if member.dm is None and sum(other.dm is None for other in others) >= _MOST_EXPECTED:
        raise UserError("too-many-waiting")
    member.number, member.opened_page = table.next_serial(), False
    member.seat_token = seat_token or (new_seat_token() if table.page_url else "")
    give_name(table, member, member.name)
    table.members = [*others, member]
    table.chat_state(member.key).departure = None


def carried_over(member: Member) -> Member:
    """A person from a finished table, ready to sit at the next."""
    return replace(
        member, name=own_name(member), asked=0, unreachable=False, ready=False, left_party=False
    )


def get_up(table: Table, key: str, now: int, *, kicked: bool = False) -> None:
    player = table.player(key)
    if player is None and not table.queued(key):
        raise UserError("not-seated")
    table.queue = [member for member in table.queue if member.key != key]
    if player is None:
        return
    member = table.members[player]
    if not member.guest:  # a guest's no longer opens the seat, but can still erase their name
        member.seat_token = ""
    _note_departure(table, member, kicked=kicked)
    if table.game:
        play(table, Leave(now, player))
        member.left = True
    else:
        del table.members[player]
        if not table.people and not table.closed:
            table.closed = "empty"
    if table.host == key:
        hand_over(table, now)


def turn_away(table: Table, member: Member) -> None:
    """Remove someone who waits for a seat, or whose game is over, and tell them so."""
    if played := table.member(member.key):
        played.left = True
    _note_departure(table, member, kicked=True)


def _note_departure(table: Table, member: Member, *, kicked: bool) -> None:
    if kicked:
        table.kicked = [*table.kicked, id_digest(member.key)][-_MOST_KICKED:]
    if member.dm and member.dm.private and not member.guest:
        departure = Departure(member.dm, member.language, kicked, member.quiet_hours)
        table.chat_state(member.key).departure = departure


def hand_over(table: Table, now: int) -> None:
    """Make a host of whoever has sat the longest."""
    table.host = next((member.key for member in table.seated or table.people), "")
    table.locked, table.host_seen = False, now


def missing_players(table: Table) -> int:
    return max(0, player_range(table.setup)[0] - len(table.seated) - table.computers)


def too_few(table: Table) -> UserError:
    """Why a lobby cannot start yet."""
    if expected := [member.name for member in table.people if member.dm is None]:
        return UserError("still-expected", names=", ".join(expected[:3]))
    players = len(table.seated) + table.computers
    return UserError("too-few", count=players, fewest=players + missing_players(table))


def begin(table: Table, now: int) -> None:
    require_lobby(table)
    people = table.seated
    expected = [member.key for member in table.people if member.dm is None]
    if missing_players(table) or table.host in expected or (expected and not people):
        raise too_few(table)
    check_setup(table)
    names = computer_names(table)
    table.members = people + [Member("", f"{COMPUTER} {name}") for name in names]
    computers = [not member.key for member in table.members]
    rules = nearest_rules(table.setup, len(table.members))
    if table.on_page and len(people) == 1 and not (table.setup.get("clock") or rules.passing.count):
        rules = replace(rules, clock=_CLOCK_WHEN_ALONE)
    if table.has_head_start:
        rules = replace(rules, head_starts=tuple(member.head_start for member in table.members))
    table.game = start(rules, computers, fresh_seed(), now)
    if table.on_page and not all(member.opened_page for member in people):
        table.waiting_since = now
    table.invite, table.invite_links, table.invite_bots, table.panel = None, (), (), False


def require_not_kicked(table: Table, key: str) -> None:
    if id_digest(key) in table.kicked:
        raise UserError("still-kicked")


def lobby_life(table: Table) -> int:
    return LIVE_LOBBY_LIFE if table.live else ASYNC_LOBBY_LIFE
