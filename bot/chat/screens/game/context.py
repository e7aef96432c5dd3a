"""All that a game's screen may be made from: one reader's view, names and language."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.model.table import Table
from bot.present.rules import forfeit_of
from bot.text.formatting import heading
from bot.text.games import cry_word
from bot.text.words import Words, words_in
from core.view import View

_MOST_NAMED = 4


@dataclass(frozen=True, slots=True)
class ScreenContext:
    table: str
    view: View
    names: tuple[str, ...]
    unreachable: tuple[int, ...]
    heading: str  # names the table
    words: Words  # the reader's
    table_words: Words  # for calls and letters, which must be the same for everyone
    forfeit: str = ""
    clock_lead: int = 0  # the table's

    def word(self, word: int = 0) -> str:
        return cry_word(self.table_words, self.view.rules.game, word)

    def name(self, player: int | None) -> str:
        return "" if player is None else self.names[player]

    def listed(self, players: Iterable[int]) -> str:
        names = [self.names[player] for player in players]
        more = len(names) - _MOST_NAMED
        return ", ".join(names[:_MOST_NAMED]) + (f" +{more}" if more > 0 else "")


def screen_context(table: Table, view: View, language: str) -> ScreenContext:
    words = words_in(language)
    names = tuple(member.name for member in table.members)
    unreachable = tuple(n for n in view.ring if table.members[n].unreachable)
    title = heading(table, words)
    return ScreenContext(
        table.id,
        view,
        names,
        unreachable,
        title,
        words,
        words_in(table.language),
        forfeit_of(table) if view.ending else "",
        table.clock_lead,
    )
