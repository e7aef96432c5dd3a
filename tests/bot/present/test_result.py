"""After any hand, its loser can say what they did wrong."""

import pytest

from bot.chat.screens.game.result import finish_picture, result_lines
from bot.present.context import view_context
from bot.present.result import outcome_of
from bot.text.words import LANGUAGES
from core.commands import StepAway
from tests.page import moments
from tests.page.moments import Moment


def context_of(moment, language="en"):
    return view_context(moment.table, moment.view(0), language)


def told(moment, language="en"):
    return outcome_of(context_of(moment, language), moment.result)


def press(moment, player, ms, *, right):
    cry = moment.view().cries[-1]
    choice = next(n for n, word in enumerate(cry.choices) if (word == 0) == right)
    moment.slap(
        player, max(0, cry.at + ms - moment.now), cry=cry.number, measured=ms, choice=choice
    )


def burro_after_a_wrong_word(right_after):
    moment = Moment("burro").called(1)
    press(moment, 0, 300, right=False)
    press(moment, 2, 400, right=True)
    press(moment, 3, 600, right=True)
    if right_after:
        press(moment, 0, right_after, right=True)
    moment.wait(2_000)
    return moment


@pytest.mark.parametrize(
    ("right_after", "why"),
    [
        (500, "1.00 s · pressed a wrong word, and lost by the 0.50 s that it added."),
        (None, "pressed a wrong word, and did not get to the right one."),
    ],
)
def test_a_wrong_word_is_named_as_the_cause(right_after, why):
    assert told(burro_after_a_wrong_word(right_after)).why == f"{why} The call was BURRO!"


def test_a_wrong_word_is_not_blamed_when_its_player_was_slowest_anyway():
    why = told(burro_after_a_wrong_word(900)).why
    assert why == "1.40 s · slowest, on top of the stack. That includes 0.50 s for a wrong word."


def test_a_slap_without_its_word_is_told_so():
    moment = Moment("burro").called(1).answered(2, 3)
    moment.slap(0, cry=1, measured=400)
    moment.wait(2_000)
    assert told(moment).why.endswith("A slap only counts with the word.")


def test_a_late_slap_is_not_said_never_to_have_come():
    moment = Moment("porco").called(1).answered(2, 3)
    moment.slap(0, after=900, cry=1, measured=1_300)
    outcome = told(moment)
    assert outcome.lanes[-1].figure == "not in time"
    assert outcome.why.endswith("The last player has only 0.50 s more than the one before.")
    assert finish_picture(context_of(moment), moment.result).entries[-1].figure == "not in time"


def test_the_bots_own_call_is_named():
    moment = moments.waiting(3, "en")
    while not moment.game.cries:
        moment.next_deadline()
    assert told(moment.answered(0, 1, 2)).called == "Everyone had a set, so the bot called."


def test_nobody_called_in_a_hand_that_a_bluff_ended():
    assert told(moments.bluffed("merda", "en").answered(3)).called == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_everyone_is_told_the_same_of_a_result(language):
    moment = Moment("merda").lost_by(0)
    watching = view_context(moment.table, moment.view(), language)
    assert told(moment, language) == outcome_of(watching, moment.result)


def stood_in_for():
    """A computer calls for Bruno, and another is too slow for Chloé."""
    moment = Moment("porco").give_set(1)
    for player in (1, 2):
        moment.do(StepAway(moment.now, player))
    while not moment.game.cries:
        moment.next_deadline()
    moment.game = moment.game.with_seat(2, due=moment.now + 7_000)
    moment.answered(0, 3).wait(2_000)
    return moment


def test_a_stand_ins_call_and_race_are_shown_as_its_own():
    moment = stood_in_for()
    outcome, context = told(moment), context_of(moment)
    assert outcome.called == "Bruno (🤖) made the call."
    assert [lane.player for lane in outcome.lanes if lane.stand_in] == [2]
    assert result_lines(context, moment.result)[-2][-1].endswith("was playing for Chloé.")
    assert finish_picture(context, moment.result).entries[-1].name == "Computer for Chloé"
