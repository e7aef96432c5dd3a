"""What one viewer's page shows. `static/types.d.ts` describes the same shapes to the page."""

from msgspec import Struct

from bot.model.table import Table
from bot.present.rules import rules_of, rules_told
from bot.text.words import words_in
from bot.web.state.front import Front
from bot.web.state.front import front_state as front_state
from bot.web.state.labels import page_words as page_words
from bot.web.state.lobby import Lobby
from bot.web.state.night import NightScreen
from bot.web.state.play import Play
from bot.web.state.seats import Viewer as Viewer


class Notice(Struct, frozen=True, tag_field="screen", tag="notice"):
    """There is nothing to show but why."""

    language: str
    text: str


PageState = Front | Lobby | Play | NightScreen | Notice


def page_rules(table: Table, language: str) -> tuple[str, ...]:
    return rules_told(words_in(language), words_in(table.language), rules_of(table), can_type=False)
