"""Telegram posts twice what is sent again after a lost reply."""

import pytest

from bot.clock import SECOND
from tests.fakes.platform import Fault
from tests.fakes.robot import cards_on, word_of
from tests.scenarios.faults.phases import CALL, Call
from tests.scenarios.party import Party


@pytest.fixture
def platform_name():
    return "telegram"


def lose_a_reply(stage, place):
    faults = [Fault(lose_reply=True)]
    stage.platform.fault = lambda name, to: (
        faults.pop() if faults and to is place and name.startswith("send") else None
    )


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_the_copy_of_a_hand_that_is_pressed_counts_and_goes(stage, pace):
    party = await Party.gather(stage).sit(f"/new merda {pace}")
    ann, bob, _ = party
    lose_a_reply(stage, bob.dm)
    await stage.do(ann.press("▶️"))
    await stage.wait(SECOND)
    if pace == "async":  # the first message was the question about their night
        lose_a_reply(stage, bob.dm)
        await stage.do(bob.command("/hand", bob.dm))
        await stage.wait(SECOND)
    unknown, known = [message for message in bob.private if cards_on(message)][-2:]
    await stage.do(bob.press(cards_on(unknown)[0].label, unknown))
    assert (unknown.deleted, known.deleted) == (True, False)
    [table] = await stage.tables()
    assert table.game.seat(1).pick is not None


async def test_the_copy_that_we_know_stays_when_it_is_pressed(stage):
    party = await Party.gather(stage).sit("/new merda")
    ann, bob, _ = party
    lose_a_reply(stage, bob.dm)
    await stage.do(ann.press("▶️"))
    await stage.wait(SECOND)
    await stage.do(bob.pick(bob.cards[0]))
    assert len([message for message in bob.private if cards_on(message)]) == 2


async def test_a_copy_stays_for_as_long_as_it_is_the_only_one(stage):
    party = await Party.gather(stage).sit("/new merda")
    ann, bob, _ = party
    lose_a_reply(stage, bob.dm)
    await stage.do(ann.press("▶️"))
    only = bob.hand
    await stage.do(bob.pick(bob.cards[0]))
    assert not only.deleted
    await stage.wait(SECOND)
    assert only.deleted
    assert bob.cards


async def test_a_second_lobby_goes_when_somebody_joins_by_it(stage):
    ann, bob, _ = party = Party.gather(stage)
    lose_a_reply(stage, party.group)
    await stage.do(ann.command("/new merda"))
    await stage.wait(SECOND)
    unknown, _ = ann.public
    await stage.do(bob.press("🪑", unknown))
    [lobby] = ann.public
    assert lobby is not unknown
    assert "Bob" in lobby.text


async def test_a_second_call_stays_until_the_race_is_over(stage):
    story = await Call.reached(stage)
    lose_a_reply(stage, story.bob.dm)
    await stage.do(story.move())
    await stage.wait(SECOND)
    unknown, _ = [message for message in story.bob.private if word_of(message) == CALL]
    await stage.do(story.bob.slap(unknown))
    assert not unknown.deleted
    await stage.do(story.cid.slap(story.cid.cry))
    await stage.wait(5 * SECOND)
    assert not any(map(word_of, story.bob.private))


async def test_a_reply_with_one_of_the_tables_buttons_is_not_taken_for_a_copy(stage):
    party = await Party.gather(stage).sit("/new merda")
    ann, bob, _ = party
    lose_a_reply(stage, bob.dm)
    await stage.do(ann.press("▶️"))
    await stage.wait(SECOND)
    listing = (await stage.do(bob.command("/games", bob.dm))).message
    await stage.do(stage.platform.press(bob.user, listing, listing.buttons[0]))
    assert not listing.deleted
