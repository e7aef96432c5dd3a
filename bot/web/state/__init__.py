"""What one viewer's page shows. `static/types.d.ts` describes the same shapes to the page."""

from msgspec import Struct

from bot.model.table import Table
from bot.present.rules import rules_of, rules_told
from bot.text.words import words_in
from bot.web.state.front import Front
from bot.web.state.front import front_state as front_state
from bot.web.state.labels import page_words as page_words
from bot.web.state.lobby import Lobby, lobby_state
from bot.web.state.play import Play, PlayStates
from bot.web.state.seats import Viewer as Viewer


class Notice(Struct, frozen=True, tag_field="screen", tag="notice"):
    """There is nothing to show but why."""

    language: str
    text: str


PageState = Front | Lobby | Play | Notice


class PageStates:
    """What each viewer is shown of one revision of a table."""

    def __init__(self, table: Table, now: int) -> None:
        self._table, self._now = table, now
        self._games: dict[str, PlayStates] = {}  # by language

    def of(self, viewer: Viewer, language: str) -> PageState:
        table, words = self._table, words_in(language)
        if table.closed:
            return Notice(words.language, words("page-closed", why=table.closed))
        if table.game is None:
            return lobby_state(table, viewer, words)
        if viewer.role == "visitor":
            return Notice(words.language, words("invite-started"))
        if language not in self._games:
            self._games[language] = PlayStates(table, table.game, language, self._now)
        states, player = self._games[language], viewer.seat_at(table)
        return states.public if player is None else states.for_player(player)


def page_state(table: Table, viewer: Viewer, language: str, now: int) -> PageState:
    return PageStates(table, now).of(viewer, language)


def page_rules(table: Table, language: str) -> tuple[str, ...]:
    return rules_told(words_in(language), words_in(table.language), rules_of(table), can_type=False)
