"""Which pictures reach whom, and that none holds up a game."""

import io
import threading

import pytest
from PIL import Image

from bot.chat.pictures import paint as painting
from tests.fakes.platform import Fault
from tests.scenarios.days.steps import call, latest, play_over_days, race
from tests.scenarios.groups.steps import prefer
from tests.scenarios.live.steps import next_deal
from tests.scenarios.party import Party
from tests.scenarios.stage import eventually, every_platform


@pytest.fixture
def party(stage):
    return Party.gather(stage, 4, "SPOONS!")


def pictured(messages):
    return [message for message in messages if message.picture]


async def live_race(party):
    _, *racers = await call(party)
    for robot in racers:
        await party.stage.wait(300)
        await party.stage.do(robot.slap(robot.cry))
    await next_deal(party)


@every_platform
async def test_an_async_hand_is_a_picture_with_the_same_cards_in_text(stage, party):
    await party.start("/new spoons async")
    for robot in party:
        assert Image.open(io.BytesIO(robot.hand.picture)).format == "PNG"
        assert all(card.label in robot.hand.text for card in robot.cards)
    assert len({robot.hand.picture for robot in party}) == 4
    assert pictured(party.group.messages) == []


@every_platform
async def test_a_pick_keeps_the_picture_and_a_pass_changes_it(stage, party):
    await party.start("/new spoons async")
    ann = party.robots[0]
    dealt = ann.hand.picture
    await stage.do(party.pick(ann))
    assert ann.hand.edits and ann.hand.picture == dealt
    await stage.do(party.pick_all())
    assert ann.hand.picture not in (None, dealt)


@every_platform
async def test_a_live_hand_has_a_picture_only_for_who_asks(stage, party):
    ann, *others = party
    assert "always" in (await prefer(stage, ann, "🖼️")).button("🖼️").label
    await party.start("/new spoons")
    (picture,) = pictured(ann.private)
    dealt = picture.picture
    await stage.do(party.pick_all())
    assert pictured(ann.private) == [picture] and picture.picture != dealt
    assert all(card.label in picture.text for card in ann.cards)
    assert ann.hand.picture is None
    assert not any(pictured(robot.private) for robot in others)


async def test_text_only_means_no_picture_from_deal_to_standings(stage, party):
    ann, bob, *_ = party
    assert "text only" in (await prefer(stage, ann, "🖼️", times=2)).button("🖼️").label
    await party.start("/new spoons async hands=1")
    await play_over_days(party)
    assert ann.standings and pictured(ann.dm.messages) == []
    assert [m.text.startswith("🏁") for m in pictured(bob.private)] == [False, True]


@every_platform
async def test_text_only_takes_effect_in_a_running_game(stage, party):
    await party.start("/new spoons async")
    ann = party.robots[0]
    await prefer(stage, ann, "🖼️", times=2)
    await stage.do(party.pick_all())
    assert "pass 2" in latest(ann).text and latest(ann).picture is None


@every_platform
async def test_each_live_race_has_a_photo_finish_and_the_game_its_standings(stage, party):
    await party.start("/new spoons hands=2")
    await party.play_out()
    first, last, standings = pictured(party.robots[0].public)
    assert "End of hand 1" in first.text and not first.buttons
    assert "End of hand 2" in last.text and "💥" in last.text
    assert standings.text.startswith("🏁") and standings.button("🔁")


async def test_an_async_result_is_a_photo_finish_in_the_group_and_each_dm(stage, party):
    await party.start("/new spoons async")
    _, *racers = await call(party)
    for robot in racers:
        await race(party, robot)
    for messages in (racers[0].public, *(robot.private for robot in party)):
        assert [m.picture is not None for m in messages if "💥" in m.text] == [True]


async def test_a_picture_still_being_painted_delays_no_pass_and_no_call(stage, party, monkeypatch):
    for robot in party:
        await prefer(stage, robot, "🖼️")
    await party.sit("/new spoons")
    painted, paint = threading.Event(), painting.paint
    monkeypatch.setattr(painting, "paint", lambda subject: painted.wait(60) and paint(subject))
    try:
        party.robots[0].press("▶️")
        for number in range(1, 20):
            shown = f"pass {number}"
            await eventually(lambda s=shown: all(r.hand and s in r.hand.text for r in party))
            if party.holders:
                break
            party.pick_all()
        caller = party.holders[0]
        caller.slap(caller.hand)
        await eventually(lambda: all(robot.cry for robot in party if robot is not caller))
        assert number > 1 and not any(pictured(robot.private) for robot in party)
    finally:
        painted.set()
    await stage.settle()
    assert all(pictured(robot.private) for robot in party)


async def test_a_game_goes_on_in_text_where_painting_fails(stage, party, monkeypatch, logs):
    def broken(subject):
        raise OSError("no font")

    monkeypatch.setattr(painting, "paint", broken)
    await party.start("/new spoons async")
    logs.clear()
    assert all(robot.cards and robot.hand.picture is None for robot in party)


@pytest.mark.parametrize("platform_name", ["telegram"])
async def test_a_photo_finish_that_keeps_failing_delays_nothing(stage, party):
    stage.platform.fault = lambda name, place: Fault(502) if name == "sendPhoto" else None
    await party.start("/new spoons")
    await live_race(party)
    await live_race(party)
    assert len(party.results) == 2 and all("Hand 3" in robot.hand.text for robot in party)


@pytest.mark.parametrize("platform_name", ["discord"])
@pytest.mark.parametrize("from_the_start", [True, False])
async def test_a_chat_that_refuses_pictures_gets_the_text(stage, party, from_the_start):
    if from_the_start:
        party.group.denied.add("attach")
    await party.start("/new spoons hands=2")
    party.group.denied.add("attach")
    standings = await party.play_out()
    public = party.robots[0].public
    assert standings in public and len(party.results) == 2
    assert pictured(public) == []
