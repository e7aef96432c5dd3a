"""Showing again what there is: a hand, one's tables, the rules, the records."""

from adapters.events import Room
from adapters.screen import Bold, Line, Screen
from bot import payloads
from bot.commands.finding import existing, table_in, tables_of, which_table
from bot.commands.reaching import whisper
from bot.commands.setups import default_setup, typed_setup
from bot.commands.visit import Manner, Reply, Visit
from bot.refused import Refused
from bot.screens.games import game_title
from bot.screens.menus import help_screen, stats_screen
from bot.screens.rules import nearest_rules, rules_screen
from bot.screens.scene import heading
from bot.screens.symbols import HAND, JOIN, WAITING, control
from bot.screens.words import words_in
from bot.store.directory import chat_key
from bot.tables.playing import play
from bot.tables.table import Table
from core.commands import Return
from core.options import Setup
from core.viewing import view


async def hand(visit: Visit, press: payloads.ShowHand | payloads.ShowOrders) -> Reply:
    """Bring a hand back to the bottom of its chat, or turn it to the standing orders and back."""
    ordering = isinstance(press, payloads.ShowOrders)
    dm = visit.event.chat if visit.group is None else None

    def show(table: Table) -> str:
        player = table.player(visit.key)
        if table.over or player is None:
            raise Refused("refusal-game_over" if table.over else "onlooker")
        member = table.members[player]
        if table.game is None and not member.remote:
            raise Refused("not-started")
        play(table, Return(visit.event.at, player))
        if table.game and view(table.game, player).own is None:
            raise Refused("refusal-not_playing")
        if ordering and table.live:
            raise Refused("refusal-no_orders")
        if not (ordering or member.ordering):
            member.asked += 1
        member.ordering = ordering
        if dm and member.dm != dm:
            member.dm = dm
        elif member.unreachable and (corner := whisper(visit, table)):
            member.dm = corner
        return "here" if dm or (member.dm and member.dm.only_for) else "dm"

    where = await visit.change(press.table, show)
    # "Look in your DM" is no use as a DM.
    pointing = where == "dm" and visit.event.room != Room.NONE
    return visit.say("hand-sent", Manner.DISCREET if pointing else Manner.BRIEF, where=where)


async def games(visit: Visit, _: str) -> Reply:
    tables = await tables_of(visit.house, visit.key)
    if not tables:
        raise Refused("no-tables")
    words = visit.words
    lines: list[Line] = [(Bold(words("games-title")),)]
    rows = []
    for state, symbol in {"you": "👉", "others": WAITING, "lobby": JOIN, "out": "❌"}.items():
        for table in tables:
            if _state(table, visit.key) == state:
                title = heading(table, words)
                lines.append((f"{symbol} {title} · {words('games-state', state=state)}",))
                rows.append((control(HAND, title, payloads.ShowHand(table.id)),))
    return Reply(Screen(tuple(lines), tuple(rows)), Manner.PRIVATE)


def _state(table: Table, key: str) -> str:
    if table.game is None:
        return "lobby"
    player = table.player(key)
    seen = view(table.game, player)
    if seen.own is None:
        return "out"
    away = player is not None and seen.players[player].away
    return "you" if away or player in seen.waiting else "others"


async def rules_command(visit: Visit, text: str) -> Reply:
    if not text:
        if visit.group:
            tables = [here] if (here := await table_in(visit.house, visit.group)) else []
        else:
            tables = await tables_of(visit.house, visit.key)
        if len(tables) > 1:
            return which_table(visit, tables, payloads.ShowRules)
        if tables:
            return _table_rules(visit, tables[0])
    base = default_setup(visit.settings, visit.chat_language)
    setup = typed_setup(text, Setup(base.game, ()) if text else base, polite=visit.settings.polite)
    words, title = visit.words, game_title(visit.words, setup.game)
    return Reply(rules_screen(title, words, words, nearest_rules(setup, 4)), Manner.HERE)


async def rules(visit: Visit, press: payloads.ShowRules) -> Reply:
    table = await existing(visit, press.table)
    if not table.member(visit.key):
        raise Refused("onlooker")
    return _table_rules(visit, table)


def _table_rules(visit: Visit, table: Table) -> Reply:
    players = len(table.seated) + table.computers
    told = table.game.rules if table.game else nearest_rules(table.setup, players)
    title = heading(table, visit.words)
    return Reply(rules_screen(title, visit.words, words_in(table.language), told), Manner.HERE)


async def help_command(visit: Visit, text: str) -> Reply:
    if text:
        return await rules_command(visit, text)
    return Reply(help_screen(visit.words, visit.settings.polite), Manner.HERE)


async def privacy(visit: Visit, _: str) -> Reply:
    return visit.say("privacy", Manner.HERE)


async def stats(visit: Visit, _: str) -> Reply:
    directory = visit.house.directory
    mine = (await directory.records.get(visit.key)).tally
    board = await directory.boards.get(chat_key(visit.group)) if visit.group else None
    return Reply(stats_screen(visit.words, visit.name, mine, board), Manner.HERE)
