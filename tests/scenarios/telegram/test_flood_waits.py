"""Telegram holds a send for up to 8 s, or refuses a chat's sends for minutes."""

import pytest

from bot.clock import MINUTE, SECOND
from bot.model.messages import CLAIM
from tests.fakes.platform import Fault
from tests.fakes.robot import cards_on, word_of
from tests.scenarios.faults.phases import BOB, CALL, CID, QUICK, SLOW, Call, Passing
from tests.scenarios.party import Party


async def rested(stage, story):
    """Each chat has its whole budget."""
    story = await story.reached(stage)
    await stage.wait(4 * SECOND)
    return story


def notices(messages):
    return [line for m in messages for line in m.text.split("\n") if line.startswith("🐢")]


async def test_a_held_lobby_is_posted_once_and_counted(strict):
    party = Party.gather(strict, 2)
    ann, bob = party
    strict.platform.flood(party.group, 8)
    await strict.do(ann.command("/new"))
    await strict.wait(10 * SECOND)
    await strict.do(bob.press("🪑"))
    [lobby] = ann.public
    assert "• Bob" in lobby.text
    assert 'tappo_held_total{platform="telegram"} 1.0' in (await strict.app.scrape()).decode()


async def test_a_held_hand_is_posted_once_and_costs_no_time(strict):
    party = await Party.gather(strict, 3).sit("/new merda clock=10s")
    ann, bob, _ = party
    strict.platform.flood(bob.dm, 8)
    await strict.do(ann.press("▶️"))
    await strict.wait(17 * SECOND)
    assert len(list(filter(cards_on, bob.dm.messages))) == 1
    assert "pass 1" in bob.hand.text


async def test_a_racer_whose_call_is_held_is_timed_from_its_arrival(strict):
    story = await rested(strict, Call)
    strict.platform.flood(story.cid.dm, 8)
    await strict.do(story.move())
    await story.until(story.result)
    assert [(t.player, t.ms) for t in (await story.result()).times] == [(CID, QUICK), (BOB, SLOW)]
    assert [word_of(message) for message in story.cid.dm.messages].count(CALL) <= 1
    assert (await story.game()).last_cry == 1


async def test_a_racer_who_gives_up_on_a_held_call_for_the_groups_does_not_lose(strict):
    story = await rested(strict, Call)
    strict.platform.flood(story.cid.dm, 8)
    await strict.do(story.move())
    await strict.wait(SLOW)
    await strict.do(story.slap(story.bob))
    await strict.wait(3 * SECOND)
    await strict.do(story.cid.slap(story.cid.public[-1]))
    await strict.wait(5 * SECOND)
    assert (await story.result()).loser is None


async def test_a_crash_during_a_hold_is_made_good_within_a_claim(strict):
    story, never = await rested(strict, Passing), strict.platform.pause
    strict.platform.flood(story.bob.dm, 8)
    strict.platform.pause = lambda seconds: never(3600)
    await strict.do(story.move())
    await strict.wait(4 * SECOND)
    await strict.kill(strict.processes[0])
    await strict.start()
    await strict.wait(CLAIM - 1)
    assert "pass 1" in story.bob.hand.text
    await strict.wait(1)
    await strict.wait(0)  # a sweep
    assert "pass 2" in story.bob.hand.text


@pytest.mark.parametrize("seconds", [2, 9], ids=["hold", "429"])
async def test_only_that_dm_slows_down_and_only_for_a_while(strict, seconds):
    story = await rested(strict, Passing)
    strict.platform.flood(story.bob.dm, seconds)
    await strict.do(story.move())
    await strict.wait(10 * SECOND)
    await strict.do(story.ann.command("/stop"))
    await strict.wait(20 * SECOND)

    async def answers_in_ten_seconds(robot):
        before = len(robot.private)
        for _ in range(6):
            robot.command("/games", robot.dm)
        await strict.wait(10 * SECOND)
        count = len(robot.private) - before
        await strict.wait(10 * SECOND)
        return count

    assert [await answers_in_ten_seconds(robot) for robot in (story.bob, story.cid)] == [4, 6]
    await strict.wait(10 * MINUTE)
    assert await answers_in_ten_seconds(story.bob) == 6


async def test_a_slowed_dm_gets_its_call_at_once(strict):
    story = await rested(strict, Call)
    await strict.app.budgets.slow_down("telegram", str(story.bob.dm.id), MINUTE)
    for _ in range(2):
        await strict.do(story.bob.command("/games", story.bob.dm))
    await strict.wait(1100)
    await strict.do(story.ann.press("🎭", story.ann.hand))
    await strict.do(story.move())
    assert word_of(story.bob.cry) == CALL


async def test_a_short_wait_is_announced_and_waited_out(strict):
    story = await rested(strict, Passing)
    strict.platform.flood(story.bob.dm, 30)
    await strict.do(story.move())
    waiting = ["🐢 My messages to Bob are being held up, so I have stopped the clock."]
    assert notices(story.ann.public) == notices(story.ann.private) == waiting
    await strict.wait(35 * SECOND)
    assert notices(story.ann.public + story.ann.private + story.bob.dm.messages) == []
    await story.finish()


async def test_a_table_is_told_of_a_long_wait_and_plays_on_at_no_cost_to_its_player(
    strict, monkeypatch
):
    monkeypatch.setattr(Passing, "line", "/new merda hands=30 clock=5m")
    story = await rested(strict, Passing)
    others = Party(strict, [story.ann, story.cid], CALL)
    strict.platform.flood(story.bob.dm, 137)
    back = strict.clock.now() + 137 * SECOND
    await strict.do(story.move())
    for messages in (story.ann.public, story.cid.private):
        [notice] = notices(messages)
        assert notice.startswith("🐢 My messages aren't reaching Bob.")
    await strict.do(others.pick_all())
    assert (await story.game()).pass_number == 3
    while (await story.game()).hand < 3:
        await others.turn()
        await strict.wait(SECOND)
    bob = (await story.game()).players[BOB]
    assert (bob.missed, bob.losses, bob.away) == (0, 0, False)
    await strict.wait(back - strict.clock.now())
    await strict.wait(10 * SECOND)
    assert notices(story.ann.public + story.cid.private) == []
    assert (await story.game()).players[BOB].missed == 0
    assert "Hand 3" in story.bob.hand.text
    results = [m.text.split("\n")[1] for m in story.bob.private if "End of" in m.text]
    assert results == ["End of hand 1", "End of hand 2"]


async def test_a_dm_that_keeps_failing_is_announced_in_seconds_and_played_for_in_a_minute(strict):
    story = await rested(strict, Passing)
    strict.platform.fault = lambda name, place: Fault(502) if place is story.bob.dm else None
    await strict.do(story.move())
    await strict.do(Party(strict, [story.ann, story.cid]).pick_all())
    await strict.wait(10 * SECOND)
    assert "stopped the clock" in notices(story.ann.public)[0]
    assert (await story.game()).pass_number == 2
    await strict.wait(30 * SECOND)
    assert (await story.game()).pass_number == 3
    await story.nobody_missed_a_move()


async def test_nobody_is_played_for_when_no_hand_gets_through(strict):
    story = await rested(strict, Passing)
    for robot in story.party:
        strict.platform.flood(robot.dm, 137)
    await strict.do(story.move())
    await strict.wait(136 * SECOND)
    assert "stopped the clock" in notices(story.ann.public)[0]
    await story.finish()
