"""One reader's sight of one table: all that a game's screen may be made from."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from adapters.screen import Line, Moment
from bot.clock import HOUR, MINUTE, SECOND
from bot.screens.games import cry_word, game_title
from bot.screens.words import Words, words_in
from bot.tables.table import Table
from core.view import View

_MOST_NAMED = 4


@dataclass(frozen=True, slots=True)
class Scene:
    table: str
    view: View
    names: tuple[str, ...]
    unreachable: tuple[int, ...]
    heading: str  # names the table
    words: Words  # the reader's
    table_words: Words  # for calls and letters, which must be the same for everyone

    def word(self, word: int = 0) -> str:
        return cry_word(self.table_words, self.view.rules.game, word)

    def name(self, player: int | None) -> str:
        return "" if player is None else self.names[player]

    def listed(self, players: Iterable[int]) -> str:
        names = [self.names[player] for player in players]
        more = len(names) - _MOST_NAMED
        return ", ".join(names[:_MOST_NAMED]) + (f" +{more}" if more > 0 else "")


def heading(table: Table, words: Words) -> str:
    """The game, the group or else the host, and a tag that tells two such tables apart."""
    host = None if table.home or not table.host else table.member(table.host)
    parts = (
        game_title(words, table.setup.game),
        host.name if host else table.title,
        table.id[:3].upper(),
    )
    return " · ".join(filter(None, parts))


def scene(table: Table, view: View, language: str) -> Scene:
    words = words_in(language)
    names = tuple(member.name for member in table.members)
    unreachable = tuple(n for n in view.ring if table.members[n].unreachable)
    title = heading(table, words)
    return Scene(table.id, view, names, unreachable, title, words, words_in(table.language))


def seconds(words: Words, ms: int) -> str:
    return words("seconds", seconds=round(ms / SECOND, 2))


def duration(words: Words, ms: int) -> str:
    for unit, size in (("days", 24 * HOUR), ("hours", HOUR), ("minutes", MINUTE)):
        if ms % size == 0:
            return words("duration", unit=unit, count=ms // size)
    return words("duration", unit="seconds", count=ms // SECOND)


def until_line(words: Words, at: int) -> Line:
    when = datetime.fromtimestamp(at / SECOND, UTC)
    fallback = words("moment", day=when.day, month=when.month, time=f"{when:%H:%M}")
    return "⏰ ", words("until"), " ", Moment(at, fallback)
