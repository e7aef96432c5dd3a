"""Sitting down, getting up and starting. Each raises `Refused` or changes the table."""

import secrets

from adapters.abilities import Abilities
from bot.refused import Refused
from bot.screens.games import RUDE_GAMES
from bot.screens.rules import nearest_rules, refusal
from bot.screens.symbols import COMPUTER
from bot.screens.words import words_in
from bot.store.guards import blind
from bot.tables.playing import play
from bot.tables.table import Member, Parting, Table
from core.commands import Leave, Stop
from core.games import GAMES
from core.options import Problem, Setup, player_range, rules_for
from core.step import start

MOST_WAITING = 13  # expected in a lobby, or queued for a rematch
_MOST_KICKED = 50


def fresh_seed() -> bytes:
    return secrets.token_bytes(16)


def require_lobby(table: Table) -> None:
    if table.closed:
        raise Refused("lobby-is-closed")
    if table.game:
        raise Refused("refusal-game_over" if table.over else "already-started")


def require_seat(table: Table) -> None:
    most = GAMES[table.setup.game].max_players
    if len(table.seated) + table.computers >= most:
        raise Refused("table-full", most=most)


def check_newcomer(table: Table, key: str, *, remote: bool) -> None:
    require_lobby(table)
    require_welcome(table, key)
    if (known := table.member(key)) and known.dm:
        raise Refused("already-seated")
    require_seat(table)
    if remote and (option := _chat_option(table.setup)):
        raise Refused("needs-group", option=option)


def sit(table: Table, member: Member) -> None:
    """Seat a member or, while they have no DM, expect them."""
    check_newcomer(table, member.key, remote=member.remote)
    others = [other for other in table.members if other.key != member.key]
    if member.dm is None and sum(other.dm is None for other in others) >= MOST_WAITING:
        raise Refused("too-many-waiting")
    member.number = table.next_serial()
    if any(other.name == member.name for other in others):
        member.name += f" ({member.number})"
    table.members = [*others, member]
    table.canvas(member.key).parting = None


def check_latecomer(table: Table, key: str) -> None:
    require_welcome(table, key)
    if table.member(key):
        raise Refused("already-seated")


def queue(table: Table, member: Member) -> None:
    check_latecomer(table, member.key)
    others = [other for other in table.queue if other.key != member.key]
    if len(others) >= MOST_WAITING:
        raise Refused("too-many-waiting")
    table.queue = [*others, member]


def get_up(table: Table, key: str, now: int, *, kicked: bool = False) -> None:
    player = table.player(key)
    if player is None and not table.queued(key):
        raise Refused("not-seated")
    table.queue = [member for member in table.queue if member.key != key]
    if player is None:
        return
    member = table.members[player]
    if kicked:
        table.kicked = [*table.kicked, blind(key)][-_MOST_KICKED:]
    if member.dm and member.dm.private:
        table.canvas(key).parting = Parting(member.dm, member.language, kicked)
    if table.game:
        play(table, Leave(now, player))
        member.left = True
    else:
        del table.members[player]
        if not table.people and not table.closed:
            table.closed = "empty"
    if table.host == key:
        table.host = next((member.key for member in table.seated or table.people), "")


def stop(table: Table, now: int) -> None:
    if table.over:
        raise Refused("refusal-game_over")
    if table.game:
        play(table, Stop(now))
    else:
        table.closed = "stopped"


def check_setup(table: Table) -> None:
    """Refuse what this table could not play, however many more sat down."""
    setup = table.setup
    if table.polite and setup.game in RUDE_GAMES:
        raise Refused("polite-mode")
    people = max(len(table.seated), bool(table.host))  # a host is about to sit
    players = max(people + table.computers, player_range(setup)[0])
    if isinstance(problem := rules_for(setup, players), Problem):
        raise refusal(problem)
    if not table.live and (shut := [m.name for m in table.seated if m.dm and m.dm.only_for]):
        raise Refused("async-needs-dms", names=", ".join(shut[:3]))
    if option := _chat_option(setup):
        if table.home is None or any(member.remote for member in table.members):
            raise Refused("needs-group", option=option)
        require_listening(setup, table.abilities)


def require_listening(setup: Setup, can: Abilities) -> None:
    option = _chat_option(setup)
    if option and not (can.reads_messages if option == "questions" else can.sees_messages):
        lack = "message_content" if "message_content" in can.lacks else "admin"
        raise Refused("cannot-listen", option=option, lack=lack)


def begin(table: Table, now: int) -> None:
    require_lobby(table)
    people = table.seated
    players, fewest = len(people) + table.computers, player_range(table.setup)[0]
    expected = [member for member in table.people if member.dm is None]
    if expected and (players < fewest or table.host in [member.key for member in expected]):
        raise Refused("still-expected", names=", ".join(member.name for member in expected[:3]))
    if players < fewest:
        raise Refused("too-few", count=players, fewest=fewest)
    check_setup(table)
    names = words_in(table.language).items("computer-names")[: table.computers]
    table.members = people + [Member("", f"{COMPUTER} {name}") for name in names]
    computers = [not member.key for member in table.members]
    rules = nearest_rules(table.setup, players)
    table.game = start(rules, computers, fresh_seed(), now)
    table.invite, table.invite_links, table.invite_bots, table.panel = None, (), (), False


def require_welcome(table: Table, key: str) -> None:
    if blind(key) in table.kicked:
        raise Refused("still-kicked")


def _chat_option(setup: Setup) -> str | None:
    """The house rule, if any, that is played by talking in the group."""
    return next((name for name in ("talk", "questions") if setup.get(name)), None)
