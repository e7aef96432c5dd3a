"""One commit, as each viewer sees it. All who watch in one language share a view."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.model.table import Table
from bot.text.games import game_title
from bot.text.words import words_in
from bot.web.state import Notice, PageState, Viewer, page_rules
from bot.web.state.lobby import lobby_state
from bot.web.state.play import Clock, Play, PlayStates
from core.secrecy import view


class PageView(NamedTuple):
    state: PageState
    rules: tuple[str, ...]
    lasting: PageState  # the same while only time passes, as a page counts down by itself


class Showing:
    def __init__(self, table: Table, now: int, previous: "Showing | None" = None) -> None:
        """Most commits are one pick, so most of what `previous` worked out is still true."""
        self.table = table
        self.now = now
        self.cries = view(table.game, None).cries if table.game and table.game.cry_numbers else ()
        self._beside_game: Table = table.beside_game()
        if previous and previous._beside_game != self._beside_game:
            previous = None
        self._rules: dict[str, tuple[str, ...]] = {}  # by language, as are the games
        self._games: dict[str, PlayStates] = {}
        self._earlier_games: dict[str, PlayStates] = {}
        if previous and previous.table.game and table.game:
            self._rules, self._earlier_games = previous._rules, previous._games
        self._views: dict[tuple[Viewer, str], PageView] = {}

    def view_for(self, viewer: Viewer, language: str) -> PageView:
        if (known := self._views.get((viewer, language))) is None:
            if language not in self._rules:
                self._rules[language] = page_rules(self.table, language)
            state = self._state(viewer, language)
            known = PageView(state, self._rules[language], self._with_deadline(state))
            self._views[viewer, language] = known
        return known

    def _state(self, viewer: Viewer, language: str) -> PageState:
        table, words = self.table, words_in(language)
        if viewer.role == "visitor" and (table.game or table.closed):
            return Notice(words.language, game_title(words, table.setup.game))
        if table.closed:
            return Notice(words.language, words("page-closed", why=table.closed))
        if table.game is None:
            return lobby_state(table, viewer, words)
        if language not in self._games:
            earlier = self._earlier_games.pop(language, None)
            self._games[language] = PlayStates(table, table.game, language, self.now, earlier)
        states, player = self._games[language], viewer.seat_at(table)
        return states.public if player is None else states.for_player(player)

    def _with_deadline(self, state: PageState) -> PageState:
        if isinstance(state, Play) and state.clock and state.clock.left:
            return replace(state, clock=Clock(self.now + state.clock.left, state.clock.length))
        return state
