"""What the page tells someone who has never played."""

import pytest

from bot.text.words import LANGUAGES
from bot.web.state import front_state
from core.games import GAMES
from tests.page.moments import PLAYER, Moment, lobby, page_state


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_games_look_alike_on_the_front_page(language):
    outlines = {offer.outline for offer in front_state(language).games}
    assert len(outlines) == len(GAMES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_house_rule_has_its_own_explanation(language):
    lobbies = (page_state(lobby(game), PLAYER, language, 0) for game in ("merda", "porco"))
    explained = {option.name: option.help for state in lobbies for option in state.options}
    assert len(set(explained.values())) == len(explained) > 15


def test_burros_first_hand_mentions_bluffs():
    moment = Moment("burro").passed().passed()
    assert "🎭" in page_state(moment.table, PLAYER, "en", moment.now).notes[0]
