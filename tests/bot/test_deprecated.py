"""Released calls that have no twin work by their old names."""

import re

import pytest

from core.games import GAMES, Preset
from core.options import Setup

pytestmark = pytest.mark.filterwarnings("ignore:.* has been renamed to :DeprecationWarning")


def read(text, **options):
    from core.options import read_setup

    return read_setup(text, Setup("tappo"), languages=("de", "en"), **options)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("merda async tempo=2 giorni scecco=sì", "merda async clock=2d ciuccio"),
        ("kilo de merde délai=2 minutes tour à tour=oui", "merde clock=2m turns"),
        ("donkey manos=3 faroles=no idioma=de", "burro hands=3 bluff=off lang=de"),
    ],
)
def test_read_setup_knows_every_languages_words(typed, meant):
    assert read(typed).text() == meant


def test_read_setup_knows_the_games_names_that_it_is_given(monkeypatch):
    assert read("asinc").nearest == "async"
    assert read("asinc", names={"Asino": "burro"}).nearest == "burro"
    assert read("pig", names={"pig": "spoons"}) == Setup("porco")
    monkeypatch.setitem(GAMES, "jenny", Preset(rules=GAMES["spoons"].rules, aliases=("jen",)))
    assert read("jen") == Setup("jenny")


def test_a_star_import_brings_read_setup():
    names = {}
    exec("from core.options import *", names)
    assert {"read_setup", "parse_setup", "Setup"} <= set(names)


def test_read_seconds_knows_every_languages_units():
    from core.options.spelling import UNIT_WORD, read_seconds

    assert [read_seconds(text) for text in ("1g", "2heures", "1hora30s", "1x")] == [
        *(86_400, 7200, 3630, None)
    ]
    assert re.fullmatch(UNIT_WORD, "giorni")


async def test_a_script_runs_on_the_client_that_it_is_given(redis):
    from bot.store.script import Script

    assert await Script("return redis.call('INCRBY', KEYS[1], ARGV[1])")(redis, ["n"], 5) == 5
