"""An anonymous admin's reaction comes in the group's name."""

import pytest

from tests.scenarios.faults.phases import BOB, CALL, CID, QUICK, Call
from tests.scenarios.party import Party

WARNING = "You are an anonymous admin"


@pytest.fixture
async def story(strict):
    party = Party.gather(strict, 3, CALL)
    strict.platform.make_anonymous_admin(party.robots[BOB].user, party.group)
    story = await Call.reached(strict, party)
    await strict.wait(4000)
    return story


def warned(party):
    return [robot.name for robot in party for m in robot.private if WARNING in m.text]


async def test_they_alone_are_warned_and_before_their_first_hand(story):
    assert warned(story.party) == ["Bob"]
    assert story.bob.private[-1] is story.bob.hand
    assert not any(WARNING in message.text for message in story.group.messages)


async def test_someone_who_turns_anonymous_in_a_game_is_warned(strict, story):
    await strict.do(strict.platform.make_anonymous_admin(story.cid.user, story.group))
    assert warned(story.party) == ["Bob", "Cid"]


@pytest.mark.parametrize(
    ("target", "loser"), [("call", None), ("pile", None), ("chatter", BOB), (None, BOB)]
)
async def test_their_reaction_in_a_race_keeps_them_from_losing_it(strict, story, target, loser):
    messages = {"pile": story.bob.public[-1], "chatter": story.cid.say("Ready?")}
    await strict.do(story.move())
    messages["call"] = story.bob.public[-1]
    await strict.wait(QUICK)
    if target:
        await strict.do(story.bob.react(messages[target]))
    await strict.do(story.slap(story.cid))
    await strict.wait(1000)
    assert (await story.result()).loser == loser


async def test_an_onlookers_reaction_costs_them_nothing_and_excuses_nobody_else(strict, story):
    await strict.do(story.bob.react(story.bob.public[-1]))
    await strict.do(story.move())
    await strict.wait(QUICK)
    await strict.do(story.slap(story.bob))
    await strict.do(story.bob.react(story.bob.public[-1]))
    await strict.wait(1000)
    assert ((await story.result()).loser, (await story.result()).reason) == (CID, "slowest")
