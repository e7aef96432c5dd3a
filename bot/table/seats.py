"""Setting a table up, sitting, leaving and starting. Each raises `UserError` or changes it."""

import secrets

import msgspec

from adapters.abilities import Abilities
from bot.clock import DAY, HOUR, MINUTE
from bot.errors import UserError
from bot.model.messages import Departure
from bot.model.table import Member, Table
from bot.store.event_limits import id_digest
from bot.table.member_names import give_name
from bot.table.playing import play
from bot.text.game_options import nearest_rules, options_error
from bot.text.games import RUDE_GAMES
from bot.text.symbols import COMPUTER
from bot.text.words import words_in
from core.commands import Leave, Stop
from core.games import GAMES
from core.options import Problem, Setup, player_range, rules_for
from core.step import start

MOST_WAITING = 13  # expected in a lobby, or queued for a rematch
_MOST_KICKED = 50
_TOKEN_BYTES = 16

LIVE_LOBBY_LIFE, ASYNC_LOBBY_LIFE = 30 * MINUTE, 3 * DAY
# A game over days has a host who is not expected to watch its lobby, and who has to sleep.
_HOST_WAIT, _ASYNC_HOST_WAIT = 2 * MINUTE, 12 * HOUR


def fresh_seed() -> bytes:
    return secrets.token_bytes(16)


def new_seat_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def offer_page(table: Table, page_url: str) -> None:
    """Before anyone sits, whatever the pace: a lobby can still be switched to the page."""
    if page_url:
        table.page_url, table.watch_code = page_url, secrets.token_urlsafe(_TOKEN_BYTES)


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
    if remote and (option := _chat_option(table.setup)):
        raise UserError("needs-group", option=option)


def sit(table: Table, member: Member) -> None:
    """Seat a member or, while they have no DM, expect them."""
    check_newcomer(table, member.key, remote=member.remote)
    others = [other for other in table.members if other.key != member.key]
    if member.dm is None and sum(other.dm is None for other in others) >= MOST_WAITING:
        raise UserError("too-many-waiting")
    member.number, member.opened_page = table.next_serial(), False
    member.seat_token = new_seat_token() if table.page_url else ""
    give_name(table, member, member.name)
    table.members = [*others, member]
    table.chat_state(member.key).departure = None


def check_latecomer(table: Table, key: str) -> None:
    require_not_kicked(table, key)
    if table.member(key):
        raise UserError("already-seated")


def queue(table: Table, member: Member) -> None:
    check_latecomer(table, member.key)
    others = [other for other in table.queue if other.key != member.key]
    if len(others) >= MOST_WAITING:
        raise UserError("too-many-waiting")
    table.queue = [*others, member]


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
    if kicked:
        table.kicked = [*table.kicked, id_digest(key)][-_MOST_KICKED:]
    if member.dm and member.dm.private and not member.guest:
        departure = Departure(member.dm, member.language, kicked, member.quiet_hours)
        table.chat_state(key).departure = departure
    if table.game:
        play(table, Leave(now, player))
        member.left = True
    else:
        del table.members[player]
        if not table.people and not table.closed:
            table.closed = "empty"
    if table.host == key:
        hand_over(table, now)


def hand_over(table: Table, now: int) -> None:
    """Make a host of whoever has sat the longest."""
    table.host = next((member.key for member in table.seated or table.people), "")
    table.locked, table.host_seen = False, now


def wait_for_host(table: Table, now: int) -> int:
    """How much longer a lobby's host must stay quiet before the others can do without them."""
    host = table.member(table.host)
    over_days = not table.live and host is not None and host.dm is not None
    seen = table.host_seen or table.expires - lobby_life(table)
    return max(0, seen + (_ASYNC_HOST_WAIT if over_days else _HOST_WAIT) - now)


def missing_players(table: Table) -> int:
    return max(0, player_range(table.setup)[0] - len(table.seated) - table.computers)


def stop(table: Table, now: int) -> None:
    if table.over:
        raise UserError("refusal-game_over")
    if table.game:
        play(table, Stop(now))
    else:
        table.closed = "stopped"


def check_setup(table: Table) -> None:
    """Refuse what this table could not play, however many more sat down."""
    setup = table.setup
    if table.polite and setup.game in RUDE_GAMES:
        raise UserError("polite-mode")
    if table.on_page and not table.page_url:
        raise UserError("web-off")
    if not table.on_page and (guests := [m.name for m in table.seated if m.guest]):
        raise UserError("web-has-guests", names=", ".join(guests[:3]))
    people = max(len(table.seated), bool(table.host))  # a host is about to sit
    players = max(people + table.computers, player_range(setup)[0])
    if isinstance(problem := rules_for(setup, players), Problem):
        raise options_error(problem)
    if not table.live and (shut := [m.name for m in table.seated if m.dm and m.dm.only_for]):
        raise UserError("async-needs-dms", names=", ".join(shut[:3]))
    if option := _chat_option(setup):
        if table.home is None or any(member.remote for member in table.members):
            raise UserError("needs-group", option=option)
        require_message_access(setup, table.abilities)


def require_message_access(setup: Setup, can: Abilities) -> None:
    option = _chat_option(setup)
    if option and not (can.reads_messages if option == "questions" else can.sees_messages):
        lack = "message_content" if "message_content" in can.lacks else "admin"
        raise UserError("cannot-listen", option=option, lack=lack)


def begin(table: Table, now: int) -> None:
    require_lobby(table)
    people = table.seated
    players, fewest = len(people) + table.computers, player_range(table.setup)[0]
    expected = [member for member in table.people if member.dm is None]
    host_expected = any(member.key == table.host for member in expected)
    if expected and (players < fewest or host_expected or not people):
        raise UserError("still-expected", names=", ".join(member.name for member in expected[:3]))
    if players < fewest:
        raise UserError("too-few", count=players, fewest=fewest)
    check_setup(table)
    names = words_in(table.language).items("computer-names")[: table.computers]
    table.members = people + [Member("", f"{COMPUTER} {name}") for name in names]
    computers = [not member.key for member in table.members]
    rules = nearest_rules(table.setup, players)
    table.game = start(rules, computers, fresh_seed(), now)
    if table.on_page and not all(member.opened_page for member in people):
        table.waiting_since = now
    table.invite, table.invite_links, table.invite_bots, table.panel = None, (), (), False


def require_not_kicked(table: Table, key: str) -> None:
    if id_digest(key) in table.kicked:
        raise UserError("still-kicked")


def lobby_life(table: Table) -> int:
    return LIVE_LOBBY_LIFE if table.live else ASYNC_LOBBY_LIFE


def learn_abilities(table: Table, abilities: Abilities | None) -> None:
    if abilities is None:
        return
    table.abilities = msgspec.structs.replace(abilities, emoji=None, anonymous=())
    unnamed = [f"{table.home.platform}:{id}" for id in abilities.anonymous if table.home]
    for member in table.members:
        member.anonymous = abilities.sees_reactions and member.key in unnamed
    wanted = words_in(table.language)(f"game-{table.setup.game}.emoji")
    allowed = (wanted,) if abilities.emoji is None else abilities.emoji
    # If the bot cannot see reactions, offering an emoji to tap would mislead.
    usable = abilities.sees_reactions and allowed and "react" not in abilities.lacks
    table.emoji = (wanted if wanted in allowed else allowed[0]) if usable else None


def _chat_option(setup: Setup) -> str | None:
    """The house rule, if any, that is played by talking in the group."""
    return next((name for name in ("talk", "questions") if setup.get(name)), None)
