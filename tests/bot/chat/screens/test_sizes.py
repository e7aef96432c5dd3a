"""The largest screens fit both platforms, uncut, in every language."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from adapters.abilities import Abilities
from adapters.discord import markup as discord_markup
from adapters.discord import render as discord
from adapters.events import Chat
from adapters.screen import (
    MAX_BUTTONS,
    MAX_PAYLOAD_BYTES,
    MAX_ROW,
    MAX_TEXT,
    Button,
    Screen,
    plain_text,
)
from adapters.telegram import markup as telegram
from bot.chat.commands import games
from bot.chat.commands.chat_settings import MOST_CHANNELS
from bot.chat.payloads import Leave
from bot.chat.requests.request import Request
from bot.chat.screens import menus
from bot.chat.screens.chat_settings import settings_screen
from bot.chat.screens.game.cry import sealed_screen
from bot.chat.screens.game.hand import hand_screen
from bot.chat.screens.game.pile import pile_screen
from bot.chat.screens.game.result import result_lines, standings_screen
from bot.chat.screens.lobby import lobby_screen
from bot.chat.screens.menus import rules_screen
from bot.model.records import Board, ChatSettings, Preferences, Tally
from bot.model.table import Member, Table, table_id
from bot.present.context import view_context
from bot.table.lookup import MOST_TABLES
from bot.table.seats import offer_page
from bot.text.formatting import heading
from bot.text.game_options import nearest_rules, typed_setup
from bot.text.games import game_title
from bot.text.names import NAME_LENGTH, safe_name
from bot.text.words import LANGUAGES, words_in
from core.games import GAMES
from core.options import Setup, player_range
from core.secrecy import view
from core.standings import standings
from core.step import start
from core.view import Drawn, Result, Time

TELEGRAM_TEXT = 4096
MERDA = "merda grab=spoons turns courts=8-9-10 jokers=1000 flush=both questions pool=10000"
MERDA += f' forfeit="{"*" * 80}"'
SETUPS = [
    f"{MERDA} hands=200 level=hard",
    f"{MERDA} async clock=7d deck=latin ciuccio score=cards bluff=off",
    "porco talk turns grab=spoons",
    "burro ciuccio",
    "ship turns questions pool=10000 async",
]
NAMES = {"markdown": "*_~|" * NAME_LENGTH, "emoji": "😀" * NAME_LENGTH}

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=range(len(SETUPS)))


@pytest.fixture(params=NAMES)
def name(request):
    return safe_name(NAMES[request.param])


def assert_fits(screen):
    buttons = [button for row in screen.buttons for button in row]
    assert len(plain_text(screen)) <= MAX_TEXT
    assert len(buttons) <= MAX_BUTTONS
    assert all(len(row) <= MAX_ROW for row in screen.buttons)
    assert all(len(button.payload.encode()) <= MAX_PAYLOAD_BYTES for button in buttons)

    assert len(telegram.html(screen).encode("utf-16-le")) // 2 <= TELEGRAM_TEXT

    fields = discord.new_message(screen).fields
    # Text that was cut short runs right up to the limit.
    assert len(fields["content"]) < discord_markup.MAX_CONTENT - 2
    assert len(fields["components"]) <= discord.MAX_ROWS
    assert all(len(button.label) <= discord.MAX_LABEL for button in buttons)


def full_table(text, name, language, number=0):
    setup = typed_setup(f"{text} lang={language}", Setup("tappo"))
    members = [
        Member(
            f"discord:{n}",
            name,
            n,
            language,
            Chat("discord", str(n)),
            remote=True,
            edits_are_free=True,
        )
        for n in range(player_range(setup)[1])
    ]
    return Table(
        id=table_id(str(number)),
        setup=setup,
        host=members[0].key,
        expires=0,
        home=Chat("discord", "group"),
        title=name,
        members=members,
        abilities=Abilities(sees_reactions=False),
    )


def dealt(table):
    players = len(table.members)
    table.game = start(nearest_rules(table.setup, players), [False] * players, b"seed", 0)
    return table


def late_context(table, viewer):
    """Late in a game: the pile is nearly all drawn, and a race of everyone has just ended."""
    game, players = dealt(table).game, len(table.members)
    seen, cards = view(game, viewer), view(game, 0).own.cards
    drawn = [Drawn(card, 11) for card in game.pile[1:]]
    result = Result(
        hand=len(drawn) + 1,
        passes=39,
        reason="slowest",
        caller=0,
        cards=cards[: game.rules.set_of.size],
        times=tuple(Time(player, 7_990) for player in range(1, players)),
        loser=players - 1,
        losses=2,
        kilos=1_044,
        drew=drawn[0] if drawn else None,
    )
    laden = tuple(
        replace(player, losses=2, kilos=1_044, drawn=tuple(drawn[n::players]))
        for n, player in enumerate(seen.players)
    )
    seen = replace(seen, hand=result.hand + 1, players=laden, result=result, overdue=True)
    return view_context(table, seen, table.language)


@every_setup
@pytest.mark.parametrize("panel", [0, 1, 2])
def test_a_full_lobby(language, name, setup, panel):
    table = full_table(setup, name, language)
    table.panel, table.lists_games, table.invite = panel > 0, panel == 2, "23456789AB"
    table.invite_links = (f"https://t.me/{'b' * 32}?start=join-{table.invite}",)
    assert_fits(lobby_screen(table, words_in(language), in_dm=True))


@pytest.mark.parametrize("panel", [False, True])
def test_a_full_web_lobby_and_its_rules(language, name, panel):
    setup = f"{MERDA} questions=off web silent hands=200 level=hard"
    table, words = full_table(setup, name, language), words_in(language)
    offer_page(table, f"https://{'a' * 60}.example/play")
    table.panel, table.invite, table.home = panel, "23456789AB", None
    table.invite_links = (f"https://t.me/{'b' * 32}?start=join-{table.invite}",)
    assert_fits(lobby_screen(table, words, in_dm=True))
    rules = nearest_rules(table.setup, 13)
    assert_fits(rules_screen(heading(table, words), words, language, table.setup, rules))


def test_a_lobby_whose_players_are_still_expected(language, name):
    table = full_table(SETUPS[0], name, language)
    table.members[1:] = [Member(member.key, name) for member in table.members[1:]]
    assert_fits(lobby_screen(table, words_in(language), in_dm=False))


def test_a_lobby_with_every_button(language, name):
    table = full_table(SETUPS[0], name, language)
    table.members, table.offers_computers, table.locked = table.members[:1], True, True
    assert_fits(lobby_screen(table, words_in(language), in_dm=False))


@every_setup
def test_the_pile_and_a_result(language, name, setup):
    seen = late_context(full_table(setup, name, language), None)
    assert_fits(Screen(tuple(result_lines(seen, seen.view.result))))
    assert_fits(pile_screen(seen, Button("🎴", "hand"), reactions=False))


@every_setup
def test_a_guests_hand_late_in_a_game(language, name, setup):
    table = full_table(setup, name, language)
    seen, member = late_context(table, 0), table.members[0]
    assert_fits(hand_screen(seen, seen.view.own, member, coached=False))


def test_every_seats_set_and_a_first_hand_over_days(language, name):
    table = dealt(full_table("merda async", name, language))
    seen = view(table.game, 0)
    member = table.members[0]
    own = seen.own
    assert_fits(hand_screen(view_context(table, seen, language), own, member, coached=False))
    shown = replace(seen, shown=tuple((player, own.cards) for player in seen.ring))
    assert_fits(sealed_screen(view_context(table, shown, language), opening=False))


@every_setup
def test_the_standings_and_the_rules(language, name, setup):
    table, words = dealt(full_table(setup, name, language)), words_in(language)
    rows = tuple(
        replace(row, place=n, kilos=2_576, losses=2, slaps=(7_990,), bluffs_landed=10)
        for n, row in enumerate(standings(table.game), start=1)
    )
    over = replace(view(table.game, 0), ending="stalled", standings=rows)
    assert_fits(standings_screen(view_context(table, over, language), coached=True))
    assert_fits(rules_screen(heading(table, words), words, language, table.setup, table.game.rules))


async def test_the_most_tables_that_a_person_may_sit_at(language, name, monkeypatch):
    words = words_in(language)
    game = max(GAMES, key=lambda game: len(game_title(words, game)))
    tables = [dealt(full_table(f"{game} turns", name, language, n)) for n in range(MOST_TABLES)]
    waiting = view(tables[0].game, None).waiting
    idle = next(m for n, m in enumerate(tables[0].members) if n not in waiting)

    async def look_up_tables(services, key):
        return tables, 2

    monkeypatch.setattr(games, "look_up_tables", look_up_tables)
    request = SimpleNamespace(services=None, key=idle.key, words=words)
    listed = (await games.games_command(request, "")).screen
    assert len(listed.lines) > MOST_TABLES
    assert_fits(listed)
    assert_fits(Request.which_table(request, tables, Leave).screen)


def test_the_records(language, name):
    tally = Tally(name, 9_999, 9_999, 999_999, 7_990, [7_990], 9_999, 9_999)
    board = Board(games=99_999, tallies={str(n): tally for n in range(300)})
    assert_fits(menus.stats_screen(words_in(language), name, tally, board))


def test_help_privacy_and_settings(language):
    words = words_in(language)
    assert_fits(menus.help_screen(words, polite=False, web=True))
    assert_fits(menus.privacy_screen(words, web=True))
    assert_fits(menus.preferences_screen(words, Preferences()))
    for text in SETUPS:
        for page in ("main", "rules", "games"):
            setup = typed_setup(text, Setup("tappo"))
            assert_fits(settings_screen(words, ChatSettings(), setup, page=page))
            server = ChatSettings(channels=tuple(str(10**18 + n) for n in range(MOST_CHANNELS)))
            assert_fits(settings_screen(words, server, setup, page=page, scope="server"))
