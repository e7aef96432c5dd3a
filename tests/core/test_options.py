import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.game_options import vocabulary
from core.games import GAMES
from core.options import (
    Problem,
    Setup,
    Trouble,
    Vocabulary,
    fold,
    parse_setup,
    player_range,
    rules_for,
    switches,
)
from tests.core.table import LANGUAGES, rules

STORED = Vocabulary(LANGUAGES)


def read(text, base="tappo"):
    """With every language's words."""
    return parse_setup(text, parse_setup(base, Setup("tappo"), STORED), vocabulary())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", "tappo"),
        ("  MÈRDA ", "merda"),
        ("Kilo  de Merde async", "merde async"),
        ("turns, my ship sails", "ship turns"),
        ("bouchon grab = hands", "tappo grab=hands"),
        ("merde grab: spoons", "merde grab=spoons"),
        ("pig talk=yes,bluff=no", "porco talk bluff=off"),
        ("merda scecco sciacquone domande", "merda ciuccio flush=king questions"),
        ("merda acquatica=50 kg jokers", "merda jokers=25 pool=50"),
        ("merde pool=1,000", "merde pool=1000"),
        ("donkey bots 3 level hard lang=IT", "burro bots=3 level=hard lang=it"),
        ("«Merda!» 3 bots", "merda bots=3"),
        ("merda 2 bots 5 manos nivel hard", "merda hands=5 bots=2 level=hard"),
        ("merda piscina=50 faroles=no délai=45s", "merda clock=45s pool=50 bluff=off"),
        ("merda async tempo=1,5h", "merda async clock=90m"),
        ("merda jokers 3 bots", "merda jokers=25 bots=3"),
        ("merda jokers 50 bots 3", "merda jokers=50 bots=3"),
        ("merda Chasse d’eau, tour à tour", "merda turns flush=king"),
        ("[merda] mani=3 jolly", "merda hands=3 jokers=25"),
        ("async clock=2 giorni", "tappo async clock=2d"),
        ("async clock=1,5h", "tappo async clock=90m"),
        ("async clock 6 heures", "tappo async clock=6h"),
        ("clock=120s", "tappo clock=2m"),
        ("clock=45", "tappo clock=45s"),
        ("clock=10 minutes", "tappo clock=10m"),
        ("clock=1h30m", "tappo clock=90m"),
        ("async hands=all", "tappo async hands=all"),
        ("live clock=20s hands=all grab=corks bluff bots=0 level=normal turns=off", "tappo"),
        ("async clock=12h hands=5", "tappo async"),
        ("spoons deck=french", "spoons"),
    ],
)
def test_options_are_read_as_people_type_them(typed, meant):
    assert read(typed).text() == meant
    assert parse_setup(meant, Setup("tappo"), STORED) == read(typed)


@pytest.mark.parametrize(
    ("base", "typed", "meant"),
    [
        ("merda flush turns", "jokers turns=off", "merda jokers=25 flush=king"),
        ("merda async flush ciuccio", "spoons", "spoons async"),
        ("merda deck=latin ciuccio", "spoons", "spoons deck=latin ciuccio"),
        ("tappo deck=sicilian bots=9", "ship", "ship"),
        ("tappo async", "live", "tappo"),
    ],
)
def test_typed_options_lie_over_the_base(base, typed, meant):
    assert read(typed, base).text() == meant


@pytest.mark.parametrize(
    ("typed", "kind", "details"),
    [
        ("x" * 301, "too_long", {"high": "300"}),
        ("tapo", "unknown_game", {"typed": "tapo", "nearest": "tappo"}),
        ("z" * 99, "unknown_game", {"typed": "z" * 30}),
        ("merda flsh", "unknown_option", {"typed": "flsh", "nearest": "flush"}),
        ("canasta", "unknown_game", {"nearest": ""}),
        ("asyn", "unknown_option", {"nearest": "async"}),
        ("tappo nobluff", "unknown_option", {"nearest": "bluff=off"}),
        ("tappo tiempoo=5", "unknown_option", {"nearest": "tiempo"}),
        ("tappo figur", "unknown_option", {"nearest": "figure"}),
        ("tappo hardd", "unknown_option", {"nearest": "level=hard"}),
        (
            "grab=forks",
            "bad_value",
            {"typed": "forks", "allowed": "corks, spoons, counters, hands, cards"},
        ),
        ("lang=xx", "bad_value", {"allowed": ", ".join(vocabulary().languages)}),
        ("merda hands", "no_value", {"option": "hands"}),
        ("tappo acquatica", "not_for_game", {"option": "pool"}),
        ("porco francese", "unknown_option", {"nearest": "deck=french / lang=fr"}),
        ("porco sicilano", "unknown_option", {"nearest": "deck=sicilian"}),
        ("async clock=2 weeks", "out_of_range", {"typed": "2 weeks"}),
        ("async clock=1:30", "bad_value", {"typed": "1:30"}),
        ("async clock=1h90", "bad_value", {"typed": "1h90"}),
        ("hands=\u22123", "out_of_range", {"typed": "-3"}),
        ("carte=facile", "bad_value", {"option": "deck", "typed": "facile"}),
        ("💩", "unknown_game", {"typed": "💩"}),
        ("async délai 12", "bad_value", {"allowed": "12s, 12m, 12h"}),
        ("clock=soon", "bad_value", {"typed": "soon"}),
        ("clock=4s", "out_of_range", {"low": "5s", "high": "7d"}),
        ("clock=169h", "out_of_range", {"typed": "169h"}),
        ("hands=0", "out_of_range", {"low": "1"}),
        ("ship bots=7", "out_of_range", {"high": "6"}),
        ("tappo talk", "not_for_game", {"option": "talk", "allowed": "porco"}),
        ("merde flush", "not_for_game", {"allowed": "merda"}),
        ("burro pool=9", "not_for_game", {"allowed": "merda, merde, ship"}),
        (
            "ship deck=latin",
            "not_for_game",
            {"allowed": "tappo, porco, merda, burro, spoons, chancho, schlafmütze, dorminhoco"},
        ),
        ("burro deck=sicilian", "not_for_game", {"allowed": "tappo, porco, merda"}),
        ("spoons ciuccio", "needs_latin", {"option": "ciuccio"}),
        ("merda deck=sicilian courts=8-9-10", "conflict", {"other": "deck=sicilian"}),
        ("merda deck=sicilian flush=both", "conflict", {"option": "flush=both"}),
        ("merda burro", "conflict", {"option": "burro", "other": "merda"}),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(typed, kind, details):
    problem = read(typed)
    assert problem.kind == kind
    assert {field: getattr(problem, field) for field in details} == details


@pytest.mark.parametrize(
    ("typed", "players", "kind", "span"),
    [
        ("tappo", 2, Trouble.too_few, (3, 13)),
        ("tappo", 14, Trouble.too_many, (3, 13)),
        ("ship", 8, Trouble.too_many, (3, 7)),
        ("tappo deck=latin", 11, Trouble.pack_too_small, (3, 10)),
        ("merda ciuccio", 11, Trouble.pack_too_small, (3, 10)),
        ("merda deck=sicilian flush=seven", 5, Trouble.sicilian_size, (3, 4)),
    ],
)
def test_sizes_are_checked(typed, players, kind, span):
    problem = rules_for(read(typed), players)
    assert (problem.kind, int(problem.low), int(problem.high)) == (kind, *span)
    assert player_range(read(typed)) == span


def test_each_pace_has_its_own_defaults():
    paces = [rules(text) for text in ("live", "async", "async clock=7d hands=9")]
    assert [(pace.live, pace.clock, pace.hands) for pace in paces] == [
        *((True, 20_000, None), (False, 43_200_000, 5), (False, 604_800_000, 9))
    ]


@pytest.mark.parametrize(
    ("base", "text", "expected"),
    [
        ("clock=45s", "async", "tappo async"),
        ("async clock=1d", "live", "tappo"),
        ("async clock=1d", "pace=off", "tappo"),
        ("async clock=1d", "merda async", "merda async clock=1d"),
        ("clock=45s", "live hands=2", "tappo clock=45s hands=2"),
        ("clock=45s", "async clock=2h", "tappo async clock=2h"),
    ],
)
def test_a_clock_is_inherited_only_at_its_own_pace(base, text, expected):
    base = parse_setup(base, Setup("tappo"), STORED)
    assert parse_setup(text, base, STORED).text() == expected


def test_games_are_found_by_any_of_their_names():
    assert fold("  Kílo \t DE\u200b merde ") == "kilo de merde"

    def named(text, names):
        return parse_setup(text, Setup("tappo"), Vocabulary(games=names))

    assert named("Cuillères", {"cuilleres": "spoons"}) == Setup("spoons")
    assert named("cuiller", {"cuillères": "spoons"}).nearest == "spoons"
    assert named("MIERDA flush", {"Mierda": "merda"}) == Setup("merda", (("flush", "king"),))


@pytest.mark.parametrize(
    "typed", ["pig", "mani=3", "clock=2min", "clock=2g", "turns=yes", "merda pool=50kg"]
)
def test_the_core_has_no_words_but_the_stored_ones(typed):
    assert isinstance(read(typed), Setup)
    assert isinstance(parse_setup(typed, Setup("tappo"), STORED), Problem)


def offered(text, players=4):
    return {switch.name: switch for switch in switches(read(text), players, LANGUAGES)}


def test_only_switches_that_apply_are_offered():
    common = {"pace", "clock", "hands", "grab", "turns", "forfeit", "bluff", "level", "lang"}
    assert set(offered("ship")) == common | {"questions", "pool"}
    assert set(offered("porco", 1)) == common | {"deck", "ciuccio", "talk"}
    assert set(offered("porco", 11)) == common | {"talk"}
    assert "courts" not in offered("merda deck=sicilian")


@pytest.mark.parametrize(
    ("text", "players", "name", "cycle"),
    [
        ("tappo", 4, "deck", "latin french sicilian"),
        ("tappo", 5, "deck", "latin french"),
        ("tappo", 4, "pace", "live async"),
        ("tappo", 4, "bluff", "on off"),
        ("tappo async", 4, "hands", "5 10 all 3"),
        ("merda", 4, "courts", "8-9-10 10"),
        ("merda", 12, "courts", "10 8-9-10"),
        ("merda deck=sicilian", 4, "flush", "off seven"),
    ],
)
def test_a_switch_goes_round_and_comes_back(text, players, name, cycle):
    now = text
    for value in cycle.split():
        switch = offered(now, players)[name]
        assert switch.value == value
        now = read(switch.next, now).text()
    assert now == text


def test_a_lobby_that_outgrew_its_pack_can_switch_out_of_it():
    assert read(offered("tappo deck=latin", 11)["deck"].next, "tappo deck=latin").text() == "tappo"


@pytest.mark.parametrize("game", GAMES)
def test_every_switch_is_short_and_leads_to_rules(game):
    for switch in offered(game).values():
        assert len(switch.next.encode()) < 24
        assert not isinstance(rules_for(read(switch.next, game), 4), Problem)


PIECES = "merda kilo de clock hands pool bots lang deck flush async off 0 5 -1 9e9 1.5h ² = : ,"
PIECES += ' forfeit forfeit= " “ » — w 1h a'


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", " "]) | st.text(max_size=3)).map("".join))
def test_any_text_is_a_problem_or_a_setup_that_reads_back(text):
    found = read(text)
    if not isinstance(found, Problem):
        assert parse_setup(found.text(), Setup("ship"), STORED) == found


def test_over_days_a_clock_needs_its_unit():
    assert parse_setup("async clock=12", Setup("tappo"), STORED) == Problem(
        Trouble.bad_value, "12", option="clock", allowed="12s, 12m, 12h"
    )
