"""Everything that a refusal of some options tells the player, and what the switches show."""

import pytest

from core.options import Problem, Setup, Trouble, Vocabulary, parse_setup, rules_for, switches
from tests.core.table import LANGUAGES, read

WORDS = Vocabulary(
    LANGUAGES,
    games={"old pig": "porco", "very old pig": "burro"},
    yes=["Sì"],
    no=["Nö"],
    no_bluff=["Honest"],
)


def parsed(text):
    return parse_setup(text, Setup("tappo"), WORDS)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("async=off", "tappo"),
        ("live=off", "tappo async"),
        ("async=si", "tappo async"),
        ("live=no", "tappo async"),
        ("turns=si bluff=no", "tappo turns bluff=off"),
        ("--turns", "tappo turns"),
        ("ship bots=6", "ship bots=6"),
        pytest.param("porco".ljust(300), "porco", id="the longest text"),
        ("old pig", "porco"),
        ("very old pig", "burro"),
        ("turns level=normal grab=corks hands=all", "tappo turns"),
    ],
)
def test_yes_no_long_names_and_defaults(typed, meant):
    assert parsed(typed).text() == meant


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("tappo 5", Problem(Trouble.unknown_option, "5", nearest="hands=5")),
        ("tappo honest", Problem(Trouble.unknown_option, "honest", nearest="bluff=off")),
        ("tappo handz=3=4", Problem(Trouble.unknown_option, "handz", nearest="hands")),
        ("async=maybe", Problem(Trouble.bad_value, "maybe", option="async", allowed="on")),
        (
            "hands=few",
            Problem(
                Trouble.bad_value, "few", option="hands", allowed="1-200, all", low="1", high="200"
            ),
        ),
        (
            "grab=forks",
            Problem(
                Trouble.bad_value,
                "forks",
                option="grab",
                allowed="corks, spoons, counters, hands, cards",
            ),
        ),
        (
            "async clock=12",
            Problem(Trouble.bad_value, "12", option="clock", allowed="12s, 12m, 12h"),
        ),
        ("hands=201", Problem(Trouble.out_of_range, "201", option="hands", low="1", high="200")),
        ("ship bots=7", Problem(Trouble.out_of_range, "7", option="bots", low="0", high="6")),
        ("talk", Problem(Trouble.not_for_game, "talk", option="talk", allowed="porco")),
        ("spoons ciuccio", Problem(Trouble.needs_latin, option="ciuccio", other="deck=french")),
        ("merda burro", Problem(Trouble.conflict, "burro", option="burro", other="merda")),
    ],
)
def test_a_problem_names_all_that_its_message_needs(typed, problem):
    assert parsed(typed) == problem


@pytest.mark.parametrize(
    ("typed", "players", "kind", "option", "high"),
    [
        ("tappo", 2, Trouble.too_few, "", "13"),
        ("tappo", 14, Trouble.too_many, "", "13"),
        ("tappo deck=sicilian", 5, Trouble.sicilian_size, "deck=sicilian", "4"),
        ("tappo deck=latin", 13, Trouble.pack_too_small, "deck=latin", "10"),
        ("tappo ciuccio", 11, Trouble.pack_too_small, "ciuccio", "10"),
    ],
)
def test_a_wrong_size_names_the_option_to_blame(typed, players, kind, option, high):
    assert rules_for(read(typed), players) == Problem(kind, option=option, low="3", high=high)


def test_the_switches_show_the_defaults_that_are_in_force():
    shown = {switch.name: switch.value for switch in switches(read("merda"), 4, LANGUAGES)}
    assert {name: value for name, value in shown.items() if value != "off"} == {
        "pace": "live",
        "clock": "20s",
        "hands": "all",
        "grab": "hands",
        "deck": "latin",
        "score": "kilos",
        "courts": "8-9-10",
        "bluff": "on",
        "level": "normal",
    }


def test_only_the_clock_takes_a_unit():
    assert parsed("hands=1m").kind == Trouble.bad_value


def test_a_word_is_not_taken_for_a_game_once_there_is_one_or_if_it_has_a_value():
    assert parsed("merd").kind == Trouble.unknown_game
    assert parsed("porco merd").kind == parsed("merd=1").kind == Trouble.unknown_option


@pytest.mark.parametrize(("pace", "step"), [("live", "clock=45s"), ("async", "clock=1d")])
def test_each_pace_has_its_own_steps_for_the_clock(pace, step):
    assert {switch.name: switch.next for switch in switches(read(pace), 4, ())}["clock"] == step
