"""Bans, a channel's comments, and groups where the bot or its inviter is no admin."""

import re

import pytest

from tests.scenarios.days.steps import ask, code_of, stranger, tap
from tests.scenarios.groups.steps import newcomer, short_game
from tests.scenarios.live.steps import seats
from tests.scenarios.party import Party

NOT_IN_GROUP = "That table belongs to a group that you are no longer in."


@pytest.fixture
def party(stage):
    party = Party.gather(stage, 4, "TAPPO!")
    party.group.big = True
    return party


@pytest.fixture(params=["banned", "left"])
def goes(request, stage, party):
    act = stage.platform.ban if request.param == "banned" else stage.platform.leave_group
    return lambda robot: stage.do(act(robot.user, party.group))


def dm_standings(robot):
    return next(message for message in robot.private if message.button("🔁"))


async def test_someone_who_goes_without_a_notice_loses_their_seat(party, goes):
    ann, bob, *_ = await party.sit("/new")
    await goes(bob)
    assert seats(ann.newest("🪑")) == ["Ann 👑", "Cid", "Dee"]


@pytest.mark.parametrize("bot_admin", [True, False])
async def test_they_neither_host_the_rematch_nor_sit_at_it(stage, party, goes, bot_admin):
    ann, bob, cid, _ = party
    await short_game(party, cid)
    await stage.do(stage.platform.set_bot_admin(party.group, bot_admin))
    await goes(bob)
    refused = "The rematch is for those who played." if bot_admin else NOT_IN_GROUP
    for opened in (False, True):
        assert (await tap(stage, bob, "🔁", dm_standings(bob))).startswith(refused)
        assert bool(ann.newest("🚪")) == opened
        await stage.do(ann.press("🔁", dm_standings(ann)))
    assert seats(ann.newest("🚪")) == ["Ann 👑"]


async def test_a_seat_asked_for_in_the_group_is_not_given_after_going(stage, party, goes):
    await party.sit("/new")
    await stage.do(stage.platform.set_bot_admin(party.group, False))
    zoe = newcomer(party, "Zoe", dm_open=False)
    link = (await stage.do(zoe.press("🪑"))).url
    await goes(zoe)
    assert (await stage.do(stage.platform.follow(zoe.user, link))).text.startswith(NOT_IN_GROUP)


async def test_an_invite_seats_an_outsider_unless_they_are_banned(stage, party):
    ann, bob, *_ = party
    await stage.do(ann.command("/new"))
    await stage.do(ann.press("🔗"))
    join = f"/join {code_of(ann.private[-1])}"
    await stage.do(stage.platform.ban(bob.user, party.group))
    assert (await ask(stage, bob, join, bob.dm)).startswith(NOT_IN_GROUP)
    await stage.do(stranger(stage.platform, "Zoe").command(join))
    assert seats(ann.newest("🪑")) == ["Ann 👑", "Zoe"]


def under_a_post(party):
    comments = party.stage.platform.add_post(party.group)
    for robot in party:
        robot.group = comments
    return comments


async def test_a_game_and_its_rematch_stay_under_their_post(stage, party):
    ann, bob, cid, _ = party
    under_a_post(party)
    party.group.members.remove(bob.user)  # anyone may comment
    await short_game(party, cid)
    assert any(message.text.startswith("🏁") for message in ann.public)
    await stage.do(bob.press("🔁", dm_standings(bob)))
    assert seats(ann.public[-1]) == ["Bob"]
    assert party.group.messages == []


async def test_each_post_has_its_own_table(stage, party):
    for game in ("Burro", "Porco"):
        comments = under_a_post(party)
        await stage.do(party.robots[0].command(f"/new {game}"))
        assert game in comments.messages[-1].text


async def test_kick_under_a_post_means_a_player_and_never_the_post(stage, party):
    under_a_post(party)
    ann, _, cid, _ = await party.sit("/new")
    assert "Who should leave?" in await ask(stage, ann, "/kick")
    await stage.do(ann.command("/kick Bob"))
    await stage.do(ann.command("/kick", about=cid.user))
    assert seats(ann.newest("🪑")) == ["Ann 👑", "Dee"]


async def test_the_welcome_links_to_groups_where_one_is_no_admin(stage, party):
    ann, bob, *_ = party
    welcome = (await stage.do(bob.command("/start", bob.dm))).message
    links = [button.url for button in welcome.buttons if button.url]
    for robot, offered in ((ann, [[party.group]] * 2), (bob, [[], [party.group]])):
        assert [stage.platform.groups_offered(robot.user, link) for link in links] == offered


def commands_in(text):
    return re.findall(r"(?<!\w)/\w+(?:@\w+)?", text)


@pytest.mark.parametrize("bot_admin", [True, False])
async def test_hello_help_and_refusals_give_commands_that_arrive(stage, party, bot_admin):
    ann, bob, *_ = party
    party.group.bot_admin, to_us = bot_admin, f"@{stage.platform.username}"
    await stage.do(stage.platform.add_bot(party.group, ann.user))
    texts = [ann.public[-1].text]
    texts += [await ask(stage, ann, f"/{name}{to_us}") for name in ("help", "go")]
    await stage.do(bob.say("Shall we?"))  # the bot is no longer the last to have spoken
    await stage.do(ann.command(commands_in(texts[-1])[0]))
    assert ann.newest("🪑")
    texts.append(await tap(stage, bob, "▶️", ann.public[0]))
    for text in texts:
        assert {name.endswith(to_us) for name in commands_in(text)} == {not bot_admin}
