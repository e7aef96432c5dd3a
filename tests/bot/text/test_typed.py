"""Each language's words for options, values, units, yes and no."""

from pathlib import Path

import pytest

from bot.present.rules import option_label
from bot.text.game_options import NAMED_VALUES, vocabulary
from bot.text.games import game_title
from bot.text.symbols import FULL, SHORT
from bot.text.words import LANGUAGES, language_names, words_in
from core.games import GAMES
from core.options import Setup, parse_setup
from core.options.catalogue import OPTIONS, PAGE_ONLY
from core.options.spelling import UNIT_SECONDS

every_language = pytest.mark.parametrize("words", [*map(words_in, LANGUAGES)], ids=LANGUAGES)


def read(text):
    return parse_setup(text, Setup("merda"), vocabulary())


def test_whatever_could_once_be_typed_still_means_the_same():
    lines = Path(__file__).with_name("typed_words.tsv").read_text(encoding="utf-8").splitlines()
    recorded = [line.split("\t") for line in lines if not line.startswith("#")]
    meant = {typed: meaning for meaning, spellings in recorded for typed in spellings.split(", ")}
    now = {typed: read(typed) for typed in meant}
    assert len(meant) > 400
    assert {typed: s.text() if isinstance(s, Setup) else s for typed, s in now.items()} == meant


@every_language
def test_each_name_of_an_option_means_that_option(words):
    for name in OPTIONS:
        for spelt in words.items(f"typed-option.{name}"):
            assert read(f"{spelt}={'?' * 81}").option == name, spelt


@every_language
def test_each_unit_has_its_length(words):
    for unit in UNIT_SECONDS:
        for spelt in words.items(f"typed-unit.{unit}"):
            assert read(f"clock=6 {spelt}").get("clock") == f"6{unit}", spelt


@every_language
def test_yes_and_no_are_not_confused(words):
    assert {read(f"turns={yes}").get("turns") for yes in words.items("typed-yes")} == {"on"}
    assert {read(f"bluff={no}").get("bluff") for no in words.items("typed-no")} == {"off"}


@every_language
def test_each_name_of_a_value_means_that_value(words):
    for name, option in OPTIONS.items():
        for value in set(option.words) & set(NAMED_VALUES):
            for spelt in words.items(f"typed-value.{value}"):
                assert read(f"{name}={spelt}") == read(f"{name}={value}"), spelt
    for spelt in language_names(words.language):
        assert read(f"lang={spelt}").get("lang") == words.language


def test_no_value_that_may_stand_alone_is_hidden_by_a_game_or_an_option():
    known = vocabulary()
    names = {*known.game_phrases.meanings, *known.option_phrases.meanings}
    assert names & set(known.lone_values.meanings) == set()


@every_language
@pytest.mark.parametrize("name", sorted(set(OPTIONS) - {"bots"}))
def test_whatever_an_options_button_shows_can_be_typed(words, name):
    paced = (("pace", "web"),) if name in PAGE_ONLY else ()
    option, base = OPTIONS[name], Setup("porco" if name in ("talk", "forfeit") else "merda", paced)
    numbers = {"clock": ("45s", "2m", "12h", "3d"), "pool": ("off", "1000"), "lang": LANGUAGES}
    for value in numbers.get(name) or (*option.steps, *option.words, *option.unlisted):
        meant = parse_setup(f"{name}={value} bots=2", base, vocabulary())
        assert isinstance(meant, Setup)
        label = option_label(words, name, value)
        for typed in (f"{label} 2 bots", f"bots=2, {label}", f"{label.upper()}, bots: 2"):
            assert parse_setup(typed, base, vocabulary()) == meant, typed


@every_language
def test_so_can_the_buttons_for_the_game_and_its_length(words):
    for game in GAMES:
        assert read(words("option-game", value=game_title(words, game))) == Setup(game)
    short, full = f"{SHORT} {words('button-short-game')}", f"{FULL} {words('button-full-game')}"
    assert read(short).text() == "merda hands=5"
    assert read(f"{short} async").text() == "merda async hands=3"
    assert read(f"hands=3 {full}").text() == "merda"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((week, "7d") for week in ("1 week", "1w", "a week", "una settimana", "1 semaine")),
        *((time, "90m") for time in ("1h 30m", "1 h 30 min", "1h30", "1 h 30", "1,5 ore")),
        *((time, "90m") for time in ("1 hour and 30 minutes", "an hour and a half", "1h, 30m")),
        *(
            (time, "90m")
            for time in ("un\u2019ora e mezza", "une heure et demie", "1 hora y media")
        ),
        *((time, "30m") for time in ("half an hour", "mezz'ora", "une demi-heure", "media hora")),
        ("1 día y 12 horas", "36h"),
        ("2 min. 30 sec.", "150s"),
        ("“2 giorni”", "2d"),
    ],
)
def test_a_duration_may_take_several_words(typed, meant):
    assert read(f"async clock={typed}").text() == f"merda async clock={meant}"
    assert read(f"tempo {typed} 3 bots async").text() == f"merda async clock={meant} bots=3"
    assert read(f"async clock={typed} a turno").text() == f"merda async clock={meant} turns"


@pytest.mark.parametrize(
    "pair", ['""', "''", "“”", "„“", "„”", "«»", "»«", "\u2018\u2019", "\u201a\u2018", "``", "「」"]
)
def test_quotes_of_any_kind_change_nothing(pair):
    for typed in ("{}burro{} hands=3", "burro hands={}3{}", "{}burro hands=3{}"):
        assert read(typed.format(*pair)).text() == "burro hands=3"


@pytest.mark.parametrize("dash", ["-", "--", "—", "\u2013", "\u2011", "\u2212"])
def test_nor_do_dashes(dash):
    assert read(f"burro {dash}hands=3 {dash} {dash}async").text() == "burro async hands=3"
    assert read(f"deck=french courts=8{dash[0]}9{dash[0]}10").get("courts") == "8-9-10"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("lang=italiano", "merda lang=it"),
        ("lang=es-419", "merda lang=es"),
        *((typed, "schlafmütze") for typed in ("schlafmuetze", "schlafmutze", "SCHLAFMÜTZE")),
        ("merda carte=siciliane livello=facile", "merda deck=sicilian level=easy"),
        ("porco siciliano", "porco deck=sicilian"),
        ("cochon en différé difficile", "porco async level=hard"),
        ("burro baraja francesa 2 robots fáciles", "burro deck=french bots=2 level=easy"),
        ("mazzo francese lingua francese", "merda deck=french lang=fr"),
        ("punti carte presa tappi 1 mano english", "merda hands=1 grab=corks score=cards lang=en"),
        ("«\u00a0merde\u00a0» piscine\u202f: 1\u202f000 kilos", "merde pool=1000"),
        ("jolly 30 chili di merda", "merda jokers=30"),
        ("async=no hard=yes", "merda level=hard"),
        ("merda acquatica", "merda pool=50"),
        ("acquatica=sì siciliana", "merda deck=sicilian pool=30"),
        ("acquatica 3 bots", "merda pool=50 bots=3"),
        ("piscine kilo de merde", "merde pool=500"),
        ("ship pool", "ship pool=500"),
    ],
)
def test_options_are_read_in_the_players_own_words(typed, meant):
    assert read(typed).text() == meant
