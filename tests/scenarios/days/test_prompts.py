"""What an async table sends, and when a phone rings."""

import pytest

from bot.clock import DAY, HOUR, MINUTE
from core.games import GAMES
from tests.fakes.robot import cards_on
from tests.scenarios.days.steps import (
    call,
    hours,
    is_awaited,
    latest,
    play_over_days,
    race,
    rings,
    sealed,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform
from tests.scenarios.test_whole_games import CALLS

HOUSE_RULES = (
    "tappo grab=hands deck=french bluff=off",
    "merda deck=sicilian score=cards",
    "merda ciuccio courts=10 jokers flush=both",
    "spoons turns clock=10m",
    "burro turns",
    "merda pool=1",
)


@pytest.fixture
async def party(stage):
    return await Party.gather(stage, 4, "SPOONS!").start("/new spoons async")


def prompts(robot):
    return [message for message in robot.private if message.buttons and message.text[0] != "🌍"]


@pytest.mark.parametrize("setup", [*GAMES, *HOUSE_RULES])
async def test_every_game_and_house_rule_plays_with_one_prompt_at_a_time(stage, setup):
    party = Party.gather(stage, 3, CALLS[setup.split()[0]])
    await party.start(f"/new {setup} async hands=1")
    most_prompts, settle = 0, stage.settle

    async def settle_and_count():
        nonlocal most_prompts
        await settle()
        most_prompts = max(most_prompts, *(len(prompts(robot)) for robot in party))

    stage.settle = settle_and_count
    standings = await play_over_days(party)
    assert all(robot.name in standings.text for robot in party)
    assert len(party.results) == 1
    assert most_prompts == 1


async def test_computers_play_their_seats_with_nobody_watching(stage):
    party = await Party.gather(stage, 1, "MERDA!").start("/new merda async bots=3 level=hard")
    await stage.wait(MINUTE)
    assert "⏳ Waiting for Ann\n" in party.robots[0].public[-1].text


@every_platform
async def test_a_question_in_the_group_is_answered_hours_later(stage):
    if stage.platform.name == "discord":
        stage.settings = stage.settings.model_copy(update={"discord_message_content": True})
        await stage.restart()
    party = await Party.gather(stage, 4, "MERDA!").start("/new merda async questions")
    _, *racers = await call(party)
    for number, racer in enumerate(racers):
        await race(party, racer, 400 + 100 * number)
    question = await stage.do(racers[-1].say("who is next?"))
    await hours(stage, 2)
    await stage.do(racers[0].say("you are", reply_to=question))
    news = f"{racers[0].name} answered {racers[-1].name}'s question and takes their"
    assert all(any(news in m.text for m in robot.private) for robot in party)


async def test_a_player_who_is_out_talks_their_way_back_in(stage):
    party = await Party.gather(stage, 4).start("/new porco async talk")
    ann, bob, *_ = party
    for _ in range(3):
        await stage.wait(MINUTE)
        await stage.do(ann.slap(ann.hand))
    assert prompts(ann) == []
    bait = await stage.do(ann.say("good morning"))
    await hours(stage, 2)
    cards = [card.label for card in bob.cards]
    await stage.do(bob.say("morning", reply_to=bait))
    assert [card.label for card in ann.cards] == cards and not ann.hand.silent
    assert prompts(bob) == []


async def test_a_player_who_goes_out_hours_after_their_look_is_rung(stage):
    party = await Party.gather(stage, 4, "TAPPO!").start("/new tappo async")
    _, slow, *others = await call(party)
    await race(party, slow, 2000)
    await hours(stage, 3)
    for robot in others:
        await race(party, robot)
    assert "Out of the game" in latest(slow).text and not latest(slow).silent


@every_platform
async def test_someone_whose_dms_are_closed_gets_no_seat(stage):
    party = await Party.gather(stage, 1).sit("/new spoons async")
    shut = stage.platform.add_user("Zed", dm_open=False)
    party.group.members.append(shut)
    lobby = party.robots[0].newest("🪑")
    receipt = await stage.do(stage.platform.press(shut, lobby, lobby.button("🪑")))
    assert receipt.url or receipt.text.startswith("I need to DM you first.")
    assert "• Zed" not in lobby.text


@every_platform
async def test_each_pass_is_a_new_message_that_rings(stage, party):
    before = {robot: len(rings(robot.dm)) for robot in party}
    for number in (2, 3):
        await stage.do(party.pick_all())
        for robot in party:
            assert len(rings(robot.dm)) == before[robot] + number - 1
            assert rings(robot.dm)[-1] is latest(robot)
            assert f"Hand 1, pass {number}" in latest(robot).text


@every_platform
async def test_a_pick_shows_who_is_awaited_and_rings_nobody(stage, party):
    ann, bob, *_ = party
    before = [len(rings(place)) for place in (party.group, *(robot.dm for robot in party))]
    await stage.do(party.pick(ann))
    await stage.do(party.pick(bob))
    assert "✅ You pass" in latest(ann).text
    for message in (latest(ann), latest(bob), ann.public[-1]):
        assert "⏳ Waiting for Cid, Dee\n" in message.text
    assert [len(rings(place)) for place in (party.group, *(r.dm for r in party))] == before


@every_platform
async def test_the_deadline_is_twelve_hours_off_in_the_readers_own_time(stage, party):
    hand = latest(party.robots[0])
    assert "⏰ Deadline:" in hand.text and "20:00" in hand.text  # the stage opens at 08:00 UTC
    assert {"date_time", "time"} & {kind for kind, _ in hand.marked_up}


async def test_one_reminder_at_half_time_for_those_who_are_awaited(stage, party):
    ann, bob, *_ = party
    await stage.do(party.pick(ann))
    before = {robot: len(rings(robot.dm)) for robot in party}
    await stage.wait(6 * HOUR - MINUTE)
    assert {robot: len(rings(robot.dm)) for robot in party} == before
    await stage.wait(MINUTE)
    assert latest(bob).text.startswith("🔔") and prompts(bob) == [latest(bob)]
    await stage.do(party.pick(bob))
    await hours(stage, 5)
    assert [len(rings(robot.dm)) - before[robot] for robot in party] == [0, 1, 1, 1]


async def test_a_sealed_call_has_one_reminder_too(stage, party):
    caller, looker, *sleepers = await call(party)
    await race(party, looker)
    before = {robot: len(rings(robot.dm)) for robot in party}
    await hours(stage, 11)
    extra = {robot: len(rings(robot.dm)) - before[robot] for robot in party}
    assert extra == {caller: 0, looker: 0} | dict.fromkeys(sleepers, 1)
    assert all(sealed(robot) and latest(robot).text.startswith("🔔") for robot in sleepers)


async def test_a_missed_pick_is_made_at_the_deadline(stage, party):
    *awake, dee = party
    await stage.do([party.pick(robot) for robot in awake])
    await stage.wait(12 * HOUR - MINUTE)
    assert "pass 1" in latest(dee).text
    await stage.wait(MINUTE)
    assert all("pass 2" in latest(robot).text and is_awaited(robot) for robot in party)


@every_platform
async def test_a_prompt_too_old_to_delete_does_not_stay_a_prompt(stage):
    party = await Party.gather(stage, 4).start("/new spoons async clock=7d")
    await stage.wait(4 * DAY)
    for robot in party:
        assert latest(robot).text.startswith("🔔")
        assert [m for m in robot.private if cards_on(m)] == [latest(robot)]


async def test_an_async_pile_takes_no_slaps(stage, party):
    ann = party.robots[0]
    pile = ann.public[-1]
    assert pile.button("✋") is None and pile.bot_reaction is None
    await stage.wait(MINUTE)
    await stage.do(ann.react(pile))
    assert party.results == []
