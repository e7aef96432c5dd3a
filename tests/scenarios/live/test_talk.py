"""`talk` and `questions`, from ordinary messages."""

import pytest

from tests.fakes.robot import Robot
from tests.scenarios.live.steps import (
    call,
    group_text,
    labels,
    lose,
    newcomer,
    pile_of,
    race,
    refusal,
    seats,
    stack_pile,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


async def talk_with_bob_out(stage, **group):
    party = await Party.gather(stage, 4, "PORCO!", **group).start("/new porco talk")
    _, bob, cid, _ = party
    for robot in (bob, bob, cid, bob):
        await lose(party, robot)
    return party


@pytest.fixture
async def asking(listening):
    """A game with questions, in which Ann carries 11 kg."""
    party = await Party.gather(listening, 4, "MERDA!").start("/new merda questions")
    await stack_pile(party, "A:cups")
    await lose(party, party.robots[0])
    return party


@every_platform
async def test_whoever_answers_a_player_who_is_out_gives_up_their_seat(stage):
    party = await talk_with_bob_out(stage)
    _, bob, cid, _ = party
    hand, cards = cid.hand, cid.cards
    await stage.do(bob.say("nice weather"))
    await stage.do(cid.say("shh"))
    assert "💺 Cid answered Bob" in group_text(party)
    assert seats(pile_of(party)) == ["Ann", "Bob · P▫▫▫▫", "Dee"]
    assert labels(bob.cards) == labels(cards)
    assert "Cid answered Bob" in cid.private[-1].text
    assert "You are out" in await refusal(
        party, lambda: stage.platform.press(cid.user, hand, cards[0])
    )


@every_platform
async def test_commands_onlookers_and_late_messages_are_no_answers(stage):
    party = await talk_with_bob_out(stage)
    ann, bob, cid, _ = party
    bait = await stage.do(bob.say("anyone"))
    await stage.do(ann.command("/rules"))
    await stage.do(newcomer(party).say("me"))
    await stage.wait(20_100)
    await stage.do(ann.say("hm"))
    assert "💺" not in group_text(party)
    await stage.do(cid.say("what", reply_to=bait))
    assert "💺 Cid answered Bob" in group_text(party)


@every_platform
async def test_whoever_answers_a_question_takes_the_askers_kilos_once(listening, asking):
    ann, bob, cid, _ = asking
    await listening.do(ann.say("no question here"))
    await listening.do(cid.say("quite"))
    question = await listening.do(ann.say("¿qué hora es"))
    await listening.do(bob.say("five"))
    await listening.do(cid.say("six", reply_to=question))
    assert group_text(asking).count("❓") == 1
    assert "Bob answered Ann's question and takes their 11 kg" in group_text(asking)
    assert seats(pile_of(asking)) == ["Ann", "Bob · 11 kg · A🍷", "Cid", "Dee"]


async def test_an_answer_during_a_race_waits_for_its_end(listening, asking):
    ann, bob, *_ = asking
    _, racers = await call(asking)
    await listening.do(ann.say("who called?"))
    await listening.do(bob.say("no idea"))
    assert "❓" not in group_text(asking)
    await race(asking, racers)
    assert "❓ Bob answered Ann" in group_text(asking)


async def test_what_is_said_is_never_stored(listening, asking, redis):
    await listening.do(asking.robots[0].say("xylophone?"))
    async for key in redis.scan_iter(_type="string"):
        assert b"xylophone" not in await redis.get(key)


@pytest.mark.parametrize("line", ["porco talk", "merda questions"])
async def test_telegram_refuses_where_the_bot_cannot_listen(telegram, line):
    party = Party.gather(telegram, 1, bot_admin=False)
    answer = await refusal(party, lambda: party.robots[0].command(f"/new@tappo_test_bot {line}"))
    assert "Make me an admin" in answer
    assert "privacy mode" in answer


async def test_telegram_checks_again_at_the_start(telegram):
    party = await Party.gather(telegram, 3).sit("/new porco talk")
    await telegram.do(telegram.platform.set_bot_admin(party.group, False))
    assert "Make me an admin" in await refusal(party, lambda: party.robots[0].press("▶️"))


async def test_telegram_listens_without_admin_rights_when_privacy_mode_is_off(telegram):
    telegram.platform.privacy_mode = False
    await telegram.restart()
    party = await talk_with_bob_out(telegram, bot_admin=False)
    ann, bob, *_ = party
    await telegram.do(bob.say("psst"))
    await telegram.do(ann.say("yes"))
    assert "💺 Ann answered Bob" in group_text(party)


async def test_discord_refuses_questions_without_the_intent(discord):
    party = Party.gather(discord, 1)
    (ann,) = party
    way = "DISCORD_MESSAGE_CONTENT=on"
    assert way in await refusal(party, lambda: ann.command("/new merda questions"))
    await party.sit("/new merda")
    await discord.do(ann.press("⚙️"))
    assert way in await refusal(party, lambda: ann.press("Questions"))


async def test_talk_needs_a_group(stage):
    ann = Robot(stage.platform, stage.platform.add_user("Ann"))
    answer = await stage.do(ann.command("/new porco talk"))
    assert "talking in a group" in answer.text
    assert not ann.newest("▶️")


async def test_someone_splashed_in_mid_hand_is_asked_for_nothing_more(listening):
    party = await Party.gather(listening, 4, "MERDA!").start("/new merda questions pool=12")
    ann, bob, cid, dee = party
    await stack_pile(party, "A:coins", "K:coins")
    await lose(party, ann)
    await lose(party, bob)
    await listening.do(ann.say("ok?"))
    await listening.do(bob.say("yes"))
    assert "Splash!" in bob.private[-1].text
    assert "you are out" in (await listening.do(bob.command("/games", bob.dm))).text
    assert seats(pile_of(party))[1].startswith("Bob (🤖)")
    for robot in (cid, dee):
        await listening.do(robot.command("/leave"))
    assert ann.standings and len(party.results) == 2
