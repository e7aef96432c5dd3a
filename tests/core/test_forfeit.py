"""A forfeit is the one option whose value is the host's own text."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.text.game_options import typed_setup, vocabulary
from core.options import Problem, Setup, Trouble, parse_setup, switches


def read(text, base=None):
    return parse_setup(text, base or Setup("tappo"), vocabulary())


@pytest.mark.parametrize(
    ("typed", "forfeit", "rest"),
    [
        ("forfeit", "on", "tappo"),
        ("porco penitenza 3 bots", "on", "porco bots=3"),
        ("Prenda: Sí, async", "on", "tappo async"),
        ('forfeit=""', "on", "tappo"),
        ("gage=non, porco", None, "porco"),
        ('forfeit="Pays the Pizza" async', "Pays the Pizza", "tappo async"),
        (
            "merda penitenza=“offre il caffè, 1,50€” mani=“3”",
            "offre il caffè, 1,50€",
            "merda hands=3",
        ),
        ("gage\u00a0: «\u00a0paie l'apéro\u00a0» burro", "paie l'apéro", "burro"),
        ("forfeit='does Ann's dishes' burro", "does Ann's dishes", "burro"),
        ('—forfeit "hands=3 burro"', "hands=3 burro", "tappo"),
        ('forfeit="sings "Volare" twice" turns', "sings ”Volare” twice", "tappo turns"),
        ('forfeit="never closed', "never closed", "tappo"),
        ("forfeit=pizza async", "pizza", "tappo async"),
        ("forfeit=washes the spoons hands=3", "washes the spoons", "tappo hands=3"),
        ("Penitenza: paga da bere, A turno: sì", "paga da bere", "tappo turns"),
        ("forfeit=no phone for an hour", "no phone for an hour", "tappo"),
        ("forfeit=pays the pizza\nasync", "pays the pizza", "tappo async"),
        ('forfeit="one" forfeit="two"', "two", "tappo"),
    ],
)
def test_a_forfeit_is_kept_as_it_was_typed(typed, forfeit, rest):
    setup = read(typed)
    assert setup.get("forfeit") == forfeit
    assert read("forfeit=off", setup).text() == rest


@pytest.mark.parametrize("forfeit", ["eternal silence", "no questions", "wash spoons", "Sing live"])
def test_its_second_word_never_switches_a_rule(forfeit):
    assert read(f"web forfeit={forfeit}").kind == Trouble.forfeit_unclear
    assert read(f'web forfeit="{forfeit}"').text() == f'tappo web forfeit="{forfeit}"'


@pytest.mark.parametrize("language", ["en", "it", "fr", "es"])
@pytest.mark.parametrize(
    "forfeit",
    [
        *("ja", "nein", "Sim!", "jeder", "cada um", "an"),
        *("sing aleman", "speak German", "parla tedesco", "sing, deutsch", "say, italienisch"),
        *("pizza, reihum", "canta, ao vivo", "drink, leicht", "say the word zeit: twice"),
    ],
)
def test_a_word_of_a_later_language_is_only_text_to_those_who_do_not_speak_it(language, forfeit):
    for typed in (f"forfeit={forfeit}", f"prenda: {forfeit}", f'forfeit="{forfeit}"'):
        setup = typed_setup(f"{typed} bots=2", Setup("tappo"), language=language)
        assert dict(setup.options) == {"forfeit": forfeit, "bots": "2"}


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("de", "forfeit=ja", "forfeit"),
        ("de", "forfeit=Pizza, reihum", 'turns forfeit="Pizza"'),
        ("de", "forfeit=sim, reihum", 'turns forfeit="sim"'),
        ("pt", "prenda=cada um", "forfeit=each"),
        ("pt", "prenda=pizza, reihum", 'forfeit="pizza, reihum"'),
        ("en", "strafe=ja, reihum", "turns forfeit"),
        ("en", 'forfeit="pizza" reihum', 'turns forfeit="pizza"'),
        ("en", "forfeit=pizza zeit=45s", 'clock=45s forfeit="pizza"'),
        ("en", "forfeit=oui", "forfeit"),
        ("en", "forfeit=pizza, a turno", 'turns forfeit="pizza"'),
        ("de", "forfeit=pizza, a turno", 'turns forfeit="pizza"'),
    ],
)
def test_the_writers_own_words_and_the_first_four_languages_are_options(language, typed, meant):
    assert typed_setup(typed, Setup("tappo"), language=language).text() == f"tappo {meant}"


def test_it_has_80_characters_at_most():
    assert read(f'forfeit="{"é" * 80}"').get("forfeit") == "é" * 80
    assert read(f'forfeit="{"é" * 81}"') == Problem(
        Trouble.forfeit_too_long, option="forfeit", high="80"
    )


def test_a_mistake_after_it_is_still_refused():
    assert read('forfeit="pays" hnds').nearest == read("forfeit=pays up hnds=3").nearest == "hands"


def test_it_outlasts_a_change_of_game_and_its_switch_takes_it_away():
    setup = read("ship", read('forfeit="pays"'))
    assert setup.text() == 'ship forfeit="pays"'
    [switch] = [each for each in switches(setup, 4, ()) if each.name == "forfeit"]
    assert read(switch.next, setup) == Setup("ship")


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"\"“”»'=, \n", "ship", "gage=", "no", "x"]), max_size=12))
def test_whatever_it_holds_a_chats_stored_setup_reads_back(pieces):
    setup = read(f"forfeit=\u2018{''.join(pieces)}\u2019 bots=2")
    assume(isinstance(setup, Setup))
    assert read(setup.text()) == setup
