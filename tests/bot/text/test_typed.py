"""Each language's words for options, units, yes and no."""

import pytest

from bot.game_options import vocabulary
from bot.text.words import LANGUAGES, words_in
from core.options import Setup, parse_setup
from core.options.catalogue import OPTIONS
from core.options.spelling import UNIT_SECONDS

every_language = pytest.mark.parametrize("words", [*map(words_in, LANGUAGES)], ids=LANGUAGES)


def read(text):
    return parse_setup(text, Setup("merda"), vocabulary())


@every_language
def test_each_name_of_an_option_means_that_option(words):
    for name in OPTIONS:
        for spelt in words.items(f"typed-option.{name}"):
            assert read(f"{spelt}=?").option == name, spelt


@every_language
def test_each_unit_has_its_length(words):
    for unit in UNIT_SECONDS:
        for spelt in words.items(f"typed-unit.{unit}"):
            assert read(f"clock=6 {spelt}").get("clock") == f"6{unit}", spelt


@every_language
def test_yes_and_no_are_not_confused(words):
    assert {read(f"turns={yes}").get("turns") for yes in words.items("typed-yes")} == {"on"}
    assert {read(f"bluff={no}").get("bluff") for no in words.items("typed-no")} == {"off"}


def test_no_name_of_an_option_hides_a_stored_word():
    stored = [word for option in OPTIONS.values() for word in option.words]
    for word in (*stored, *LANGUAGES, "on", "off"):
        assert vocabulary().standardize(word) == word
