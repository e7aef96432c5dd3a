"""A league, as a page shows it when asked."""

from msgspec import Struct

from bot.league.league import BEST_GAMES, League
from bot.present import league as present
from bot.text.formatting import points_text
from bot.text.words import Words


class LeagueRow(Struct, frozen=True, kw_only=True, omit_defaults=True):
    place: int
    name: str
    games: str
    points: str
    you: bool = False


class LeagueState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    rows: tuple[LeagueRow, ...]
    note: str
    champions: tuple[str, ...]  # latest first
    began: int  # for `League.began`
    off: bool = False
    switch: str = ""  # the words for switching it on or off, if the viewer is its admin


def league_state(
    league: League, viewer: str, words: Words, now: int, *, admin: bool
) -> LeagueState:
    rows = (
        LeagueRow(
            place=row.place,
            name=row.name,
            games=words("stats-games", count=row.games),
            points=points_text(words, row.points),
            you=row.person == viewer,
        )
        for row in present.shown_rows(league, viewer)
    )
    return LeagueState(
        title=present.league_title(words, now),
        rows=() if league.off else tuple(rows),
        note=words("league-off") if league.off else words("league-how", best=BEST_GAMES),
        champions=tuple(present.past_champions(words, league)),
        began=league.began,
        off=league.off,
        switch=words("league-switch", to="on" if league.off else "off") if admin else "",
    )
