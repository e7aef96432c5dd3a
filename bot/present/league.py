"""What is told of a league: the top of its season, and its champions."""

from datetime import UTC, datetime

from bot.clock import SECOND
from bot.league.league import League, PastSeason, Row
from bot.text.formatting import listed, points_text
from bot.text.symbols import CHAMPION
from bot.text.words import Words

_ROWS_SHOWN, _NAMES_SHOWN = 10, 3


def league_title(words: Words, now: int) -> str:
    return words("league-title", month=_month(words, now))


def shown_rows(league: League, viewer: str) -> list[Row]:
    return [row for n, row in enumerate(league.rows()) if n < _ROWS_SHOWN or row.person == viewer]


def past_champions(words: Words, league: League) -> list[str]:
    return [
        f"{CHAMPION} {_month(words, season.began)} · {_names(season)}"
        for season in league.past
        if season.champions
    ]


def who_won(words: Words, season: PastSeason) -> str:
    return words(
        "league-won",
        names=_names(season),
        count=len(season.champions),
        month=_month(words, season.began),
        points=points_text(words, season.champions[0].points),
    )


def _names(season: PastSeason) -> str:
    return listed([row.name for row in season.champions], _NAMES_SHOWN)


def _month(words: Words, at: int) -> str:
    day = datetime.fromtimestamp(at // SECOND, UTC)
    return f"{words.items('league-months')[day.month - 1]} {day.year}"
