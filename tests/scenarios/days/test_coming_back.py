"""What a player is told of the time that they were away."""

import pytest

from bot.clock import HOUR, MINUTE
from tests.scenarios.days.steps import call, latest, race
from tests.scenarios.party import Party


async def miss_passes(party, count):
    """Everyone but the last player picks, and that one's time runs out."""
    for _ in range(count):
        await party.stage.do([party.pick(robot) for robot in party.robots[:-1]])
        await party.stage.wait(12 * HOUR)


async def false_slap(stage, robot):
    await stage.wait(MINUTE)
    await stage.do(robot.slap(robot.hand))


async def test_the_next_hand_names_the_card_that_was_passed_for_me(stage):
    party = await Party.gather(stage, 4).start("/new spoons async")
    ann, *_, dee = party
    before = {card.label for card in dee.cards}
    await miss_passes(party, 1)
    (passed,) = before - {card.label for card in dee.cards}
    assert f"Passed for you: {passed}\n" in latest(dee).text
    assert "Passed for you" not in latest(ann).text
    await stage.do(party.pick_all())
    assert "Passed for you" not in latest(dee).text


@pytest.mark.parametrize(
    ("game", "cost"),
    [("spoons", "After that loss you spell S."), ("merda", "That loss drew you ")],
)
async def test_a_call_that_i_never_opened_and_what_it_cost(stage, game, cost):
    party = await Party.gather(stage, 4, f"{game.upper()}!").start(f"/new {game} async")
    _, *racers, absent = await call(party)
    for robot in racers:
        await race(party, robot)
    await stage.wait(12 * HOUR)
    assert f"one hand ended:\n• Hand 1: you lost.\n{cost}" in latest(absent).text
    assert "While you were away" not in latest(racers[0]).text
    await stage.do(party.pick(absent))
    assert "While you were away" not in latest(absent).text


async def test_the_hands_that_a_computer_played_for_me(stage):
    party = await Party.gather(stage, 4).start("/new ship async")
    ann, bob, _, dee = party
    await miss_passes(party, 3)
    await false_slap(stage, ann)
    await false_slap(stage, bob)
    await stage.wait(MINUTE)
    await stage.do([party.pick(robot) for robot in party.robots[:-1]])
    notice = latest(dee)
    await stage.do(dee.press("🪑", notice))
    told = "2 hands ended:\n• Hand 1: Ann lost.\n• Hand 2: Bob lost.\nThat cost you nothing.\n"
    assert latest(dee) is not notice and dee.cards
    assert f"{told}📤 Passed for you: " in latest(dee).text


async def test_a_game_that_ended_without_me(stage):
    party = await Party.gather(stage, 4).start("/new ship async hands=2")
    ann, bob, _, dee = party
    await miss_passes(party, 3)
    await false_slap(stage, ann)
    await false_slap(stage, bob)
    (told,) = (message for message in dee.private if "2 hands ended" in message.text)
    assert told.silent and latest(dee).text[0] == "🏁"
