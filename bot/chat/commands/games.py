"""/games and /stats: the tables that a person is at, and how their games have gone."""

from adapters.screen import Bold, Line, Screen
from bot.chat import payloads
from bot.chat.commands.hand import show_hand
from bot.chat.commands.party import party_that_waits
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.buttons import control
from bot.chat.screens.menus import next_game_screen, stats_screen
from bot.errors import UserError
from bot.model.table import Table
from bot.model.turns import is_awaited
from bot.table.boards import board_of
from bot.table.lookup import look_up_tables
from bot.text.formatting import heading
from bot.text.symbols import HAND, JOIN, WAITING
from core.secrecy import view


async def games_command(request: Request, _: str) -> Reply:
    tables, unreadable = await look_up_tables(request.services, request.key)
    if not (tables or unreadable):
        if party := await party_that_waits(request):
            return party
        raise UserError("no-tables")
    words = request.words
    lines: list[Line] = [(Bold(words("games-title")),)]
    rows = []
    for state, symbol in {"you": "👉", "others": WAITING, "lobby": JOIN, "out": "❌"}.items():
        for table in tables:
            if _state(table, request.key) == state:
                title = heading(table, words)
                lines.append((f"{symbol} {title} · {words('games-state', state=state)}",))
                rows.append((control(HAND, title, payloads.ShowHand(table.id)),))
    if unreadable:
        lines.append((words("games-unreadable", tables=unreadable),))
    return Reply(Screen(tuple(lines), tuple(rows)), Visibility.PRIVATE)


async def show_what_waits(request: Request) -> Reply:
    """For someone who writes in their own words, as they do not know what to do."""
    tables, _ = await look_up_tables(request.services, request.key)
    tables = [table for table in tables if _state(table, request.key) != "out"]
    meant = [table for table in tables if _state(table, request.key) == "you"] or tables
    if len(meant) == 1:
        return await show_hand(request, payloads.ShowHand(meant[0].id))
    if meant:
        return await games_command(request, "")
    if party := await party_that_waits(request):
        return party
    return Reply(next_game_screen(request.words, request.words("nothing-waits")), Visibility.HERE)


def _state(table: Table, key: str) -> str:
    if table.game is None:
        return "lobby"
    player = table.player(key)
    seen = view(table.game, player)
    if seen.own is None:
        return "out"
    away = player is not None and seen.players[player].away
    return "you" if (away or is_awaited(seen)) and not table.paused_at else "others"


async def stats_command(request: Request, _: str) -> Reply:
    stores = request.services.stores
    mine = (await stores.records.get(request.key)).tally
    board = await board_of(request.services, request.group) if request.group else None
    server = bool(request.event.chat.server)
    screen = stats_screen(request.words, request.name, mine, board, server=server)
    return Reply(screen, Visibility.HERE)
