"""A league's season, its champions, and its admins' buttons."""

from datetime import UTC, datetime

from adapters.screen import Bold, Button, Line, Screen
from bot.chat import payloads
from bot.chat.pictures.subjects import Entry, StandingsPicture
from bot.chat.screens.buttons import control, in_rows
from bot.clock import SECOND
from bot.league.league import BEST_GAMES, League, PastSeason, Row
from bot.text.words import Words

_TITLE, _CHAMPION, _END = "🏅", "🏆", "⏹️"
_ROWS_SHOWN, _NAMES_SHOWN = 10, 3


def league_screen(words: Words, league: League, viewer: str, now: int, *, admin: bool) -> Screen:
    buttons: list[Button] = []
    if league.off:
        lines: list[Line] = [(words("league-off"),)]
    else:
        lines = [(f"{_TITLE} ", Bold(_title(words, now)))]
        lines += [_row_line(words, row) for row in _shown(league, viewer)]
        lines += [] if league.entrants else [(words("stats-none"),)]
        lines += [(), (words("league-how", best=BEST_GAMES),)]
        if champions := _champion_lines(words, league):
            lines.append(champions[0])
            press = payloads.League(league.id, "champions")
            buttons.append(control(_CHAMPION, words("league-champions"), press))
    if admin:
        if league.entrants and not league.off:
            buttons.append(control(_END, words("league-end"), payloads.League(league.id, "end")))
        switch = payloads.League(league.id, "on" if league.off else "off")
        buttons.append(control("🔌", words("league-switch", to=switch.ask), switch))
    return Screen(tuple(lines), in_rows(buttons, 1))


def league_picture(words: Words, league: League, viewer: str, now: int) -> StandingsPicture:
    entries = (
        Entry(row.name, row.place, _points(words, row), round(row.points * 10), place=row.place)
        for row in _shown(league, viewer)
    )
    return StandingsPicture(_title(words, now), tuple(entries))


def champions_screen(words: Words, league: League) -> Screen:
    return Screen(((Bold(words("league-champions")),), *_champion_lines(words, league)))


def end_question_screen(words: Words, league: League) -> Screen:
    end = control(_END, words("league-end"), payloads.EndSeason(league.id, league.began))
    return Screen(((words("league-end-question"),),), ((end,),))


def announcement_screen(words: Words, season: PastSeason) -> Screen:
    """Silent, since a month ends in the middle of somebody's night."""
    won = words(
        "league-won",
        names=_names(season),
        count=len(season.champions),
        month=_month(words, season.began),
        points=_points(words, season.champions[0]),
    )
    return Screen(((f"{_CHAMPION} ", Bold(won)), (words("league-begins"),)), silent=True)


def _shown(league: League, viewer: str) -> list[Row]:
    return [row for n, row in enumerate(league.rows()) if n < _ROWS_SHOWN or row.person == viewer]


def _row_line(words: Words, row: Row) -> Line:
    games = words("stats-games", count=row.games)
    return (f"{row.place}. {row.name} · {_points(words, row)} · {games}",)


def _champion_lines(words: Words, league: League) -> list[Line]:
    return [
        (f"{_CHAMPION} {_month(words, season.began)} · {_names(season)}",)
        for season in league.past
        if season.champions
    ]


def _names(season: PastSeason) -> str:
    names = [row.name for row in season.champions]
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + (f" +{more}" if more > 0 else "")


def _points(words: Words, row: Row) -> str:
    return words("league-points", points=row.points)


def _title(words: Words, now: int) -> str:
    return words("league-title", month=_month(words, now))


def _month(words: Words, at: int) -> str:
    day = datetime.fromtimestamp(at // SECOND, UTC)
    return f"{words.items('league-months')[day.month - 1]} {day.year}"
