from datetime import UTC, datetime

import pytest

from adapters.screen import MAX_TEXT, plain_text
from bot.chat.screens.league import champions_screen, league_screen
from bot.league.league import League
from bot.text.names import NAME_LENGTH
from bot.text.words import LANGUAGES, words_in

TELEGRAM_CAPTION = 1024


def at(*moment):
    return int(datetime(*moment, tzinfo=UTC).timestamp()) * 1000


NOW = at(2027, 1, 15)


def test_only_the_ten_best_games_count():
    league = League(id="g", used_at=NOW)
    for points in (0, 5, *[10] * 9, 2.5):
        league.add("ann", "Ann", points, NOW)
    [row] = league.rows()
    assert (row.points, row.games) == (95, 12)


@pytest.mark.parametrize(
    ("began", "ends"),
    [
        ((2027, 1, 31, 23), (2027, 2, 1)),
        ((2028, 2, 1), (2028, 3, 1)),
        ((2027, 12, 9), (2028, 1, 1)),
    ],
)
def test_a_season_is_a_calendar_month(began, ends):
    league = League(id="g", used_at=NOW)
    league.add("ann", "Ann", 10, at(*began))
    league.catch_up(at(*ends) - 1)
    assert league.past == []
    league.catch_up(at(*ends))
    assert len(league.past) == 1 and league.rows() == []


def test_the_last_twelve_champions_are_kept_and_no_points_make_none():
    league = League(id="g", used_at=NOW)
    for season in range(14):
        league.add(str(season), "Ann", 10 if season < 13 else 0, NOW)
        league.end_season(NOW)
    assert [int(season.champions[0].person) for season in league.past] == [*range(12, 0, -1)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_crowd_with_long_names_fits_under_the_picture(language):
    league, words = League(id="g", used_at=NOW), words_in(language)
    for _ in range(13):
        league.end_season(NOW)
        for person in range(200):
            league.add(str(person), "W" * NAME_LENGTH, 99.9, NOW)
    text = plain_text(league_screen(words, league, "199", NOW, admin=True))
    assert text.count("\n1. ") == 11 and len(text) <= TELEGRAM_CAPTION
    assert len(plain_text(champions_screen(words, league))) <= MAX_TEXT
