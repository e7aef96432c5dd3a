"""A table's heading, points, lists of names, times and durations, as screens print them."""

from bot.clock import HOUR, MINUTE, SECOND
from bot.model.table import NightRound, Table
from bot.text.games import game_title
from bot.text.words import Words


def heading(table: Table, words: Words) -> str:
    """The game, the group or else the host, and a tag that tells two such tables apart."""
    host = None if table.home or not table.host else table.member(table.host)
    parts = (
        game_title(words, table.setup.game),
        host.name if host else table.title,
        _place_in_night(table.night, words) if table.night else table.id[:3].upper(),
    )
    return " · ".join(filter(None, parts))


def _place_in_night(place: NightRound, words: Words) -> str:
    if not place.table:
        return words("night-title")
    final = "yes" if place.is_final else "no"
    return words("night-table", final=final, round=place.round, table=place.table)


def points_text(words: Words, points: float) -> str:
    return words("league-points", points=round(points, 1))


def listed(names: list[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" +{len(names) - most}" if len(names) > most else "")


def seconds(words: Words, ms: int) -> str:
    return words("seconds", seconds=round(ms / SECOND, 2))


def duration(words: Words, ms: int) -> str:
    for unit, size in (("days", 24 * HOUR), ("hours", HOUR), ("minutes", MINUTE)):
        if ms % size == 0:
            return words("duration", unit=unit, count=ms // size)
    return words("duration", unit="seconds", count=ms // SECOND)
