"""Each game's own words: its names, its call, the look-alikes and the letters."""

import re
from difflib import SequenceMatcher

import pytest

from bot.text.game_options import typed_setup
from bot.text.games import (
    cry_word,
    game_emoji,
    game_id,
    game_title,
    offered_games,
    other_names,
    spelling,
)
from bot.text.words import LANGUAGES, words_in
from core.games import GAMES
from core.options import Setup, fold
from core.options.catalogue import OPTIONS
from core.rules import Lives
from core.view import BLUFF_WORDS

every_game = pytest.mark.parametrize("game", GAMES)
every_language = pytest.mark.parametrize("words", [*map(words_in, LANGUAGES)], ids=LANGUAGES)


def punctuation(word):
    return re.sub(r"\w+", "_", word.replace("…", ""))  # a word may be broken off


@every_game
@every_language
def test_a_call_has_six_distinct_look_alikes(words, game):
    call, bluffs = cry_word(words, game), words.items(f"game-{game_id(game)}.bluffs")
    assert len(bluffs) == BLUFF_WORDS
    assert len({fold(word) for word in (call, *bluffs)}) == BLUFF_WORDS + 1
    for bluff in bluffs:
        assert call.isupper() and bluff.isupper()
        assert punctuation(bluff) == punctuation(call)
        assert abs(len(bluff) - len(call)) <= 2
        assert SequenceMatcher(None, fold(bluff), fold(call)).ratio() >= 0.5, bluff
        assert fold(call) not in fold(bluff)


@every_game
@every_language
def test_each_of_a_games_names_opens_that_game(words, game):
    for name in (game_title(words, game), *other_names(words, game)):
        another = Setup("spoons" if game == "tappo" else "tappo")
        assert typed_setup(name, another) == Setup(game), name


@every_game
@every_language
def test_a_game_has_one_emoji_in_every_language(words, game):
    assert game_emoji(words, game) == game_emoji(words_in("en"), game)


@every_language
def test_each_loss_spells_more_of_the_word(words):
    for game, preset in GAMES.items():
        lives = preset.rules.penalty
        if isinstance(lives, Lives) and lives.count > 1:
            stages = words.items(f"game-{game_id(game)}.letters")
            assert len(set(stages)) == lives.count
            assert stages == sorted(stages, key=len)
            assert all(stages[-1].startswith(stage) for stage in stages)
    assert spelling(words, "burro", 5) == "BURRO"
    assert len({spelling(words, "spoons", losses) for losses in range(1, 6)}) == 5


@every_language
def test_there_are_a_dozen_forfeits_to_draw(words):
    assert len(set(words.items("forfeits"))) == 12


@every_language
def test_every_computer_has_a_name_of_its_own(words):
    assert len(set(words.items("computer-names"))) >= OPTIONS["bots"].span[1]


@pytest.mark.parametrize(
    ("language", "game", "call"),
    [
        ("en", "spoons", "MERDA!"),
        ("it", "merda", "MERDA!"),
        ("fr", "merde", "MERDE\u00a0!"),
        ("es", "burro", "¡MIERDA!"),
        ("de", "schlafmütze", "SCHEISSE!"),
        ("pt", "dorminhoco", "MERDA!"),
    ],
)
def test_a_language_has_its_own_game_and_its_own_merda(language, game, call):
    assert words_in(language)("default-game") == game
    assert cry_word(words_in(language), "merda") == call


@every_language
def test_the_readers_own_games_are_offered_first(words):
    offered, own = offered_games(words, polite=False), words.items("own-games")
    assert sorted(offered) == sorted(GAMES)
    assert offered[: len(own)] == own
    assert offered[0] == words("default-game")


@every_game
def test_a_chats_default_is_read_back_as_the_game_that_was_stored(game):
    assert typed_setup(Setup(game).text(), Setup("merde")) == Setup(game)
