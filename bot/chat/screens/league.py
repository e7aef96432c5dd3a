"""A league's season, its champions, and its admins' buttons."""

from adapters.screen import Bold, Button, Line, Screen
from bot.chat import payloads
from bot.chat.pictures.subjects import Entry, StandingsPicture
from bot.chat.screens.buttons import control, in_rows, plain_lines
from bot.league.league import BEST_GAMES, League, PastSeason, Row
from bot.present.league import league_title, past_champions, shown_rows, who_won
from bot.text.formatting import points_text
from bot.text.symbols import CHAMPION
from bot.text.words import Words

_TITLE, _END = "🏅", "⏹️"


def league_screen(words: Words, league: League, viewer: str, now: int, *, admin: bool) -> Screen:
    buttons: list[Button] = []
    if league.off:
        lines: list[Line] = [(words("league-off"),)]
    else:
        lines = [(f"{_TITLE} ", Bold(league_title(words, now)))]
        lines += [_row_line(words, row) for row in shown_rows(league, viewer)]
        lines += [] if league.entrants else [(words("stats-none"),)]
        lines += [(), (words("league-how", best=BEST_GAMES),)]
        if champions := past_champions(words, league):
            lines.append((champions[0],))
            press = payloads.League(league.id, "champions")
            buttons.append(control(CHAMPION, words("league-champions"), press))
    if admin:
        if league.entrants and not league.off:
            buttons.append(control(_END, words("league-end"), payloads.League(league.id, "end")))
        switch = payloads.League(league.id, "on" if league.off else "off")
        buttons.append(control("🔌", words("league-switch", to=switch.ask), switch))
    return Screen(tuple(lines), in_rows(buttons, 1))


def league_picture(words: Words, league: League, viewer: str, now: int) -> StandingsPicture:
    entries = (
        Entry(
            row.name,
            row.place,
            points_text(words, row.points),
            round(row.points * 10),
            place=row.place,
        )
        for row in shown_rows(league, viewer)
    )
    return StandingsPicture(league_title(words, now), tuple(entries))


def champions_screen(words: Words, league: League) -> Screen:
    champions = plain_lines(*past_champions(words, league))
    return Screen(((Bold(words("league-champions")),), *champions))


def end_question_screen(words: Words, league: League) -> Screen:
    end = control(_END, words("league-end"), payloads.EndSeason(league.id, league.began))
    return Screen(((words("league-end-question"),),), ((end,),))


def announcement_screen(words: Words, season: PastSeason) -> Screen:
    """Silent, since a month ends in the middle of somebody's night."""
    won = who_won(words, season)
    return Screen(((f"{CHAMPION} ", Bold(won)), (words("league-begins"),)), silent=True)


def _row_line(words: Words, row: Row) -> Line:
    games = words("stats-games", count=row.games)
    return (f"{row.place}. {row.name} · {points_text(words, row.points)} · {games}",)
