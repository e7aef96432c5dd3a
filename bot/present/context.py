"""All that may be told to one viewer of a game: their view, the names, and their language."""

from collections.abc import Iterable

from msgspec import Struct

from bot.model.table import Table
from bot.present.rules import Forfeits, forfeits_of
from bot.text.formatting import heading
from bot.text.games import cry_word, set_name, spelling
from bot.text.symbols import COMPUTER
from bot.text.words import Words, words_in
from core.rules import Lives
from core.view import View

_MOST_NAMED = 4


class ViewContext(Struct, frozen=True):
    table: str
    view: View
    names: tuple[str, ...]
    unreachable: tuple[int, ...]
    heading: str  # names the table
    words: Words  # the viewer's
    table_words: Words  # for cries and letters, which must be the same for everyone
    forfeits: Forfeits
    clock_lead: int  # the table's

    @property
    def call_word(self) -> str:
        return self.word(0)

    @property
    def set_name(self) -> str:
        return set_name(self.words, self.view.rules.set_of)

    def word(self, number: int) -> str:
        return cry_word(self.table_words, self.view.rules.game, number)

    def name(self, player: int | None, *, stand_in: bool = False) -> str:
        """With `stand_in`, it is marked as a seat that a computer played."""
        name = "" if player is None else self.names[player]
        return f"{name} ({COMPUTER})" if stand_in else name

    def listed(self, players: Iterable[int]) -> str:
        names = [self.names[player] for player in players]
        more = len(names) - _MOST_NAMED
        return ", ".join(names[:_MOST_NAMED]) + (f" +{more}" if more > 0 else "")

    def letters(self, losses: int | None = None) -> str:
        """What so many losses spell, or else all the letters. Empty in a game that has none."""
        rules = self.view.rules
        if not isinstance(rules.penalty, Lives) or (most := rules.penalty.count) == 1:
            return ""
        return spelling(self.table_words, rules.game, most if losses is None else min(losses, most))

    def score(self, player: int) -> str:
        """Their letters, kilos or cards."""
        penalty, held = self.view.rules.penalty, self.view.players[player]
        if isinstance(penalty, Lives):
            return self.letters(held.losses)
        if penalty.score == "cards":
            return self.words("score-cards", count=len(held.drawn))
        return self.words("score-kilos", kilos=held.kilos)


def view_context(table: Table, view: View, language: str) -> ViewContext:
    words = words_in(language)
    return ViewContext(
        table=table.id,
        view=view,
        names=tuple(member.name for member in table.members),
        unreachable=tuple(n for n in view.ring if table.members[n].unreachable),
        heading=heading(table, words),
        words=words,
        table_words=words_in(table.language),
        forfeits=forfeits_of(table),
        clock_lead=table.clock_lead,
    )
