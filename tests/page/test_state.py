"""What each viewer's page is given, and that the page's code expects the same."""

import re

import msgspec
import pytest

from bot.present import cry, result, standings
from bot.present import lobby as summary
from bot.text.words import LANGUAGES
from bot.web import protocol
from bot.web import state as states
from bot.web.files import STATIC
from bot.web.state import (
    Viewer,
    front,
    front_state,
    labels,
    league,
    lobby,
    night,
    page_rules,
    page_words,
    party,
    play,
    seats,
)
from core.games import GAMES
from tests.core.table import NO_SET
from tests.page import moments
from tests.page.moments import PLAYER, VISITOR, WATCHER, Moment, page_state

# The page's scripts have only one of each, so they use the shorter names.
ON_THE_PAGE = {
    "ShownSeat": "Seat",
    "ShownCry": "Cry",
    "CallWarning": "Wait",
    "Rank": "Row",
    "Standings": "Ending",
}


def seen(moment, viewer=PLAYER, language="en"):
    return page_state(moment.table, viewer, language, moment.now)


def player(number):
    return Viewer("player", f"web:{number}")


def cards_in(state):
    return set(map(tuple, re.findall(r'\["(\w+)","(\w*)"\]', protocol.encode(state).decode())))


@pytest.mark.parametrize("game", GAMES)
def test_only_a_hands_owner_is_sent_its_cards(game):
    moment = Moment(game).passed()
    for seat in moment.game.seats:
        held = {(card.rank, card.suit) for card in seat.cards}
        assert cards_in(seen(moment, player(seat.player))) == held
    assert cards_in(seen(moment, WATCHER)) == set()
    assert seen(moment, VISITOR).text


def test_a_rival_learns_that_a_card_was_picked_and_not_which():
    one, other = Moment("merda"), Moment("merda")
    for moment, card in ((one, "2h"), (other, "4s")):
        moment.hold(*NO_SET)
        moment.pick(1, card)
    assert seen(one, player(1)).own.pick != seen(other, player(1)).own.pick
    assert seen(one) == seen(other)
    assert seen(one).waiting == (0, 2, 3)


def test_a_bluff_differs_from_a_call_only_by_its_word():
    call, bluff = Moment("burro").called(1), Moment("burro").give_set(1)
    bluff.bluff(1)
    real, fake = (msgspec.to_builtins(seen(moment)) for moment in (call, bluff))
    assert real["cry"].pop("word") == "BURRO!" != fake["cry"].pop("word")
    assert real == fake
    assert len(real["cry"]["choices"]) == 3
    assert seen(bluff, player(1)).cry.own_bluff


def test_a_silent_table_has_gestures_and_no_words():
    call, feint = (
        seen(Moment("spoons silent").called(1)),
        seen(moments.bluffed("merde silent", "en")),
    )
    assert (call.cry.word, call.cry.feint, call.slapped) == ("", False, (1,))
    assert (feint.cry.word, feint.cry.feint, feint.slapped) == ("", True, ())
    assert feint.cry.caption == "Bruno stops short of the pile."


def test_hands_stack_in_the_order_of_their_slaps():
    assert seen(Moment("tappo", 5).called(1).answered(3, 0)).slapped == (1, 3, 0)


def test_nobody_is_told_to_call_while_a_slap_would_be_a_false_start():
    state = seen(moments.waiting(4, "en"))
    assert (state.phase, state.own.has_set, state.own.prompt) == ("wait", True, "")
    assert "false start" in state.wait.rule


def test_the_card_beside_a_set_is_spare():
    moment = Moment("porco ciuccio", 3)
    moment.hold("Ah Ad Ac As ciuccio", "2h 2d 3c 3s", "3h 3d 2c 2s")
    assert [str(card) for card in seen(moment).own.spare] == ["ciuccio"]


def test_no_card_shows_while_the_table_waits_for_a_player():
    state = seen(moments.gathering("en"))
    assert (state.phase, state.own.cards, state.waiting) == ("gathering", (), (2,))
    assert state.notes == ("⏳ Waiting for Chloé",)
    assert state.seats[2].status == "expected"
    assert state.clock.length == 60_000


def test_a_result_has_its_photo_finish_and_its_flush():
    state = seen(moments.drawing("merda flush=king", "7u Ab Ko", "en"))
    outcome = state.result
    assert (state.phase, outcome.verdict) == ("result", "Massimiliano Esposito loses")
    assert [lane.player for lane in outcome.lanes] == [0, 2, 3]
    assert (str(outcome.drew), outcome.effect) == ("K:coins", "flush")
    assert [str(card) for card in outcome.removed] == ["7:cups", "A:batons"]
    assert state.seats[3].score == "0 kg"


def test_a_splash_puts_its_player_out():
    state = seen(moments.drawing("merda pool=30", "Au Ab Ao", "en"))
    assert (state.result.splash, state.seats[3].status) == (True, "out")


def test_letters_are_spelt_in_the_tables_language():
    state = seen(Moment("porco", language="fr").lost_by(2), language="it")
    assert (state.letters, state.result.letters, state.seats[2].score) == ("COCHON", "CO", "CO")


def test_the_standings_name_their_loser():
    ending = seen(moments.finished("merda hands=2", 4, "en")).ending
    assert ending.verdict == "Massimiliano Esposito loses"
    assert [(row.player, row.loser) for row in ending.rows][-1] == (3, True)
    assert any("Fastest slap" in remark for remark in ending.remarks)


def test_a_lobby_offers_only_what_a_page_can_play():
    state = page_state(moments.lobby("porco"), PLAYER, "en", 0)
    offered = {option.name for option in state.options}
    assert {"silent", "turns", "ciuccio", "bluff"} <= offered
    assert not offered & {"talk", "questions", "pace"}
    assert {game.name for game in state.games} == set(GAMES)


def test_a_locked_lobby_is_set_up_by_its_host_alone():
    table = moments.lobby("porco")
    table.locked = True
    assert page_state(table, PLAYER, "en", 0).options
    assert not page_state(table, player(1), "en", 0).options


@pytest.mark.parametrize("viewer", [WATCHER, VISITOR])
def test_onlookers_get_no_links(viewer):
    state = page_state(moments.lobby("porco"), viewer, "en", 0)
    assert (state.invite, state.watch, state.you, state.games) == (None, "", None, ())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [*GAMES, "spoons silent", "merde silent"])
def test_each_rule_is_a_symbol_and_a_sentence(options, language):
    for line in page_rules(moments.lobby(options), language):
        assert re.fullmatch(r"[^\w ]+ \S.+", line), line
    assert {offer.game for offer in front_state(language).games} == set(GAMES)


def test_the_page_uses_every_label_and_no_other():
    code = "".join(path.read_text() for path in STATIC.rglob("*.js"))
    offered = set(page_words("en").labels)
    assert set(re.findall(r'\blabel\("([\w-]+)"\)', code)) <= offered
    statuses = {"expected", "away", "out", "left"}  # a seat's status names its own label
    assert offered - statuses <= set(re.findall(r'"([\w-]+)"', code))


def test_the_pages_types_have_the_fields_that_are_sent():
    declared = {
        name: set(re.findall(r"^  (\w+)\??:", body, re.MULTILINE))
        for name, body in re.findall(
            r"export interface (\w+) \{(.*?)\n\}", (STATIC / "types.d.ts").read_text(), re.DOTALL
        )
    }
    presented = summary, cry, result, standings
    sent = {
        ON_THE_PAGE.get(name, name): {
            *kind.__struct_fields__,
            *filter(None, [kind.__struct_config__.tag_field]),
        }
        for module in (states, front, labels, league, lobby, night, party, play, seats, *presented)
        for name, kind in vars(module).items()
        if ON_THE_PAGE.get(name, name) in declared and kind.__module__ == module.__name__
    }
    assert declared == sent
