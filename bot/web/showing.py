"""One commit, as each viewer sees it. All who watch in one language share a view."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.model.table import Table
from bot.web.state import PageState, PageStates, Viewer, page_rules
from bot.web.state.play import Play
from core.secrecy import view


class PageView(NamedTuple):
    state: PageState
    rules: tuple[str, ...]
    lasting: PageState  # the same while only time passes, as a page counts down by itself


class Showing:
    def __init__(self, table: Table, now: int) -> None:
        self.table = table
        self.now = now
        self.cries = view(table.game, None).cries if table.game and table.game.cry_numbers else ()
        self._states = PageStates(table, now)
        self._views: dict[tuple[Viewer, str], PageView] = {}

    def view_for(self, viewer: Viewer, language: str) -> PageView:
        if (viewer, language) not in self._views:
            state = self._states.of(viewer, language)
            rules = page_rules(self.table, language)
            self._views[viewer, language] = PageView(state, rules, self._with_deadline(state))
        return self._views[viewer, language]

    def _with_deadline(self, state: PageState) -> PageState:
        if isinstance(state, Play) and state.clock and state.clock.left:
            return replace(state, clock=replace(state.clock, left=self.now + state.clock.left))
        return state
