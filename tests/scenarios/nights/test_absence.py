"""Whoever is out of a night is told so, and gains nothing from it."""

from bot.clock import HOUR, MINUTE
from bot.night.rounds import BREAK
from tests.scenarios.days.steps import ask
from tests.scenarios.nights.steps import Crowd
from tests.scenarios.nights.test_rounds import SHORT, in_round
from tests.scenarios.nights.test_sign_up import skip


def times_told(robot, text):
    return sum(text in message.text for message in robot.private)


async def test_whoever_is_removed_is_told_once_whether_or_not_they_are_at_a_table(stage):
    crowd = await Crowd.gather(stage, 6).sign_up(SHORT)
    ann, bob, cid, dee, *_ = crowd
    await stage.do(ann.command("/kick Bob"))
    await stage.do(ann.command("/go"))
    await stage.do(ann.command("/kick Cid"))
    await crowd.play_until(lambda: ann.standings)
    await stage.do(ann.command("/kick Dee"))
    await stage.wait(BREAK)
    assert [times_told(robot, "removed") for robot in (bob, cid, dee)] == [1, 1, 1]


async def test_those_who_signed_up_hear_that_a_planned_night_is_off(stage):
    crowd = await Crowd.gather(stage, 3).sign_up("/night at=21 zone=Rome")
    ann, bob, cid = crowd
    await stage.do(cid.press("🚪"))
    await skip(stage, 12 * HOUR + 30 * MINUTE)
    assert [times_told(robot, "Too few came") for robot in (ann, bob, cid)] == [1, 1, 0]


async def test_a_weekly_night_outlasts_a_host_who_cannot_come_this_week(stage):
    crowd = await Crowd.gather(stage, 2).sign_up("/night at=21 zone=Rome weekly", first=1)
    ann, bob = crowd
    await stage.do(ann.press("🚪"))
    await stage.do(bob.press("🪑"))
    assert "Signed up (1): Bob" in crowd.said[0]
    await stage.do(ann.command("/stop"))
    assert crowd.said[0].endswith("The game night was stopped")


async def test_leaving_a_nights_table_leaves_the_night_so_that_signing_up_again_holds(stage):
    crowd = await Crowd.gather(stage, 4).begin(SHORT)
    bob = crowd.robots[1]
    await stage.do(bob.command("/new async", bob.dm))
    await stage.do(bob.command("/leave", bob.dm))
    question = bob.private[-1]
    label = next(button.label for button in question.buttons if "Round 1" in button.label)
    await stage.do(bob.press(label, question))
    answer = await stage.do(bob.press("🪑", bob.public[-1]))
    await crowd.play_until(in_round(crowd, 2))
    assert "4 people" in crowd.said[-1]
    assert answer.text == "You are in from the next round."


async def test_the_league_gives_nothing_for_a_round_that_someone_missed(stage):
    crowd = await Crowd.gather(stage, 4).begin("/night merda rounds=1 hands=1 clock=10s")
    *present, _ = crowd
    for robot in present:
        crowd.pick(robot)
    await stage.wait(10_500)
    await crowd.play_until(lambda: crowd.ladder, present)
    league = await ask(stage, present[0], "/league")
    assert "Ann" in league
    assert "Dee" not in league


async def test_a_stopped_night_promises_no_next_round(stage):
    crowd = await Crowd.gather(stage, 3).begin(SHORT)
    ann, bob, _ = crowd
    crowd.pick(bob)
    await stage.do(ann.command("/stop"))
    assert "stopped" in bob.private[-1].text
    assert not times_told(bob, "next round")
