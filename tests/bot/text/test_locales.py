"""Every language says all that English does, and all of it formats."""

import re
from ast import Constant, JoinedStr, Tuple, iter_child_nodes, parse, walk
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast

import bot
from adapters.discord.menu import MAX_DESCRIPTION
from adapters.events import LINE_LENGTH
from bot.chat.screens.menus import command_menu
from bot.text.games import RUDE_GAMES, game_title
from bot.text.names import NAME_LENGTH, safe_name
from bot.text.symbols import FINISH, LOSER
from bot.text.words import LANGUAGES, LOCALE, Words, words_in
from core.games import GAMES
from core.options import fold
from tests.bot.text.messages import PLURAL_FORMS, cases, entries, patterns, variables

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_translation = pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))


def texts(language, files="*.ftl", **given):
    words = words_in(language)
    return [
        (key, words(key, **details))
        for key, pattern in patterns(language, files).items()
        for details in cases(pattern, **given)
    ]


def beside_english(language, measure):
    english, other = patterns("en"), patterns(language)
    shared = english.keys() & other.keys()
    return {key: measure(other[key]) for key in shared}, {k: measure(english[k]) for k in shared}


def test_no_language_is_lost():
    assert set(LANGUAGES) >= {"en", "it", "fr", "es", "de", "pt"}


@every_language
def test_the_files_hold_no_junk_and_no_message_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    names = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ast.Message))
    assert [name for name, count in names.items() if count > 1] == []


@every_translation
@pytest.mark.parametrize("file", sorted(file.name for file in LOCALE.glob("en/*.ftl")))
def test_a_translation_has_the_english_messages_and_attributes(language, file):
    assert set(patterns(language, file)) == set(patterns("en", file))


@every_translation
def test_a_translation_has_the_english_variables_and_variants(language):
    def choices(pattern):
        # How many forms a number takes is each language's own affair.
        return {
            name: {key for key in keys - PLURAL_FORMS if isinstance(key, str)}
            for name, keys in variables(pattern).items()
        }

    translated, english = beside_english(language, choices)
    assert translated == english


@every_translation
def test_a_translation_names_the_same_commands_and_typed_options(language):
    def typed(language):
        found = {}
        for key, text in texts(language):
            found.setdefault(key, set()).update(re.findall(r"(?<!\w)/[a-z]+|\w+=\w+", text))
        return found

    assert typed(language) == typed("en")


@every_language
def test_every_variant_formats_to_finished_text(language):
    assert [key for key, text in texts(language) if not text or re.search("[{}]", text)] == []


@every_language
def test_no_message_uses_the_symbols_of_the_loser_and_the_finish(language):
    assert [key for key, text in texts(language) if LOSER in text or FINISH in text] == []


@every_language
def test_only_the_games_that_polite_mode_hides_are_rude(language):
    rude = {
        key.partition(".")[0]
        for key, text in texts(language)
        if re.search(r"\b(mi?erd[ae]|shit|scheiss)", fold(text))
    }
    assert rude - {"default-game", "own-games"} == {f"game-{game}" for game in RUDE_GAMES}


@every_language
def test_a_reply_fits_the_answer_to_a_button(language):
    title = max((game_title(words_in(language), game) for game in GAMES), key=len)
    wide = safe_name("😀" * NAME_LENGTH)  # two units a character
    replies = texts(
        language,
        "replies.ftl",
        name=f"{wide} (13)",
        names=", ".join(["W" * NAME_LENGTH + " (13)"] * 3),
        table=f"{title} · {wide} · ABC",
        chat=wide,
        typed=wide,
        games=", ".join(GAMES),
        allowed=", ".join(LANGUAGES),
        option="questions",
        nearest="forgetme",
    )
    assert [
        key
        for key, text in replies
        if "\n" in text or len(text.encode("utf-16-le")) // 2 > LINE_LENGTH
    ] == []


@every_language
def test_menu_descriptions_fit_both_platforms(language):
    words = words_in(language)
    keys = [key for key in patterns(language) if key.startswith(("command-", "parameter-"))]
    assert len(keys) > len(command_menu())
    assert [key for key in keys if not 3 <= len(words(key)) <= MAX_DESCRIPTION] == []


def test_french_has_a_no_break_space_beside_its_double_punctuation():
    # A colon between digits is a time's, and needs none.
    unspaced = "(?<!\u00a0)(?:[;!?»]|:(?![0-9]))|«(?!\u00a0)"
    assert [key for key, text in texts("fr") if re.search(unspaced, text)] == []


def test_no_screen_adds_that_punctuation_in_code():
    found = [
        (file.name, part.value)
        for file in (Path(bot.__file__).parent / "chat" / "screens").rglob("*.py")
        for node in walk(parse(file.read_text(encoding="utf-8")))
        if isinstance(node, JoinedStr | Tuple)  # text put together, or a line of spans
        for part in iter_child_nodes(node)
        if isinstance(part, Constant) and re.search("[:;!?]( |$)", str(part.value))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("language", "expected"), [("en", "0.50 s"), ("it", "0,50 s"), ("fr", "0,50\u00a0s")]
)
def test_times_are_written_as_the_language_writes_numbers(language, expected):
    assert words_in(language)("seconds", seconds=0.5) == expected


def test_a_gap_in_a_translation_is_filled_with_english(tmp_path, monkeypatch):
    english = words_in("en")("hand-pick", to="Ann")
    (tmp_path / "it").mkdir()
    (tmp_path / "it/table.ftl").write_text("button-slap = Batti\n")
    monkeypatch.setattr("bot.text.words.LOCALE", tmp_path)
    words = Words("it")
    assert words("button-slap") == "Batti"
    assert words("hand-pick", to="Ann") == english


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ("game-tappo = Turacciolo", "game-tappo.call"),
        ("game-tappo =\n  .call = TURACCIOLO!", "game-tappo"),
        ("game-tappo = { no-such-message }", "game-tappo"),
        ("game-tappo = { $misspelt }", "game-tappo"),
    ],
)
def test_so_is_a_message_that_is_half_written(tmp_path, monkeypatch, written, key):
    english = words_in("en")(key)
    (tmp_path / "it").mkdir()
    (tmp_path / "it/games.ftl").write_text(written)
    monkeypatch.setattr("bot.text.words.LOCALE", tmp_path)
    assert Words("it")(key) == english


def test_a_message_may_use_others_and_terms(tmp_path, monkeypatch):
    (tmp_path / "it").mkdir()
    (tmp_path / "it/all.ftl").write_text("a = { b.c } { -d }\n# Why.\nb =\n  .c = uno\n-d = due")
    monkeypatch.setattr("bot.text.words.LOCALE", tmp_path)
    assert Words("it")("a") == "uno due"


@pytest.mark.parametrize("key", ["no-such-message", "game-tappo.nothing", "typed-unit"])
def test_a_gap_in_english_is_a_bug(key):
    with pytest.raises(LookupError):
        words_in("it")(key)
