"""People and admins change the chat under a table."""

import pytest

from bot.clock import MINUTE
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.faults.phases import (
    ANN,
    BOB,
    QUICK,
    STORIES,
    Call,
    Lobby,
    Over,
    Passing,
    Race,
    Sealed,
)
from tests.scenarios.stage import every_platform

IN_PLAY = [story for story in STORIES if story is not Lobby]


@pytest.fixture
async def telegram(redis):
    async with FrailStage(redis, "telegram") as stage:
        yield stage


def in_play(test):
    return pytest.mark.parametrize("story", IN_PLAY, indirect=True)(test)


@every_platform
@in_play
async def test_a_game_goes_on_in_dms_while_the_bot_is_muted(stage, story):
    await stage.do(stage.platform.mute_bot(story.group))
    await stage.do(story.move())
    await story.finish()


@every_platform
async def test_the_group_is_drawn_in_again_once_the_bot_may_post(stage):
    story = await Race.reached(stage)
    await stage.do(stage.platform.mute_bot(story.group))
    await stage.do(story.move())
    await story.finish()
    await stage.do(stage.platform.mute_bot(story.group, muted=False))
    await stage.wait(10_000)  # the pile then says who is keeping the table waiting
    assert any("Hand 2" in m.text and m.button("✋") for m in story.ann.public)


@pytest.mark.parametrize("phase", IN_PLAY)
async def test_a_game_goes_on_in_dms_after_the_bot_is_kicked(telegram, phase):
    story = await phase.reached(telegram)
    await telegram.do(telegram.platform.remove_bot(story.group, story.ann.user))
    await telegram.do(story.move())
    await story.finish()


@every_platform
async def test_a_table_that_can_reach_nobody_ends_and_falls_silent(stage):
    story = await Passing.reached(stage)
    stage.platform.remove_bot(story.group, story.ann.user)
    for robot in story.party:
        stage.platform.set_dm_open(robot.user, False)
    await stage.wait(3 * MINUTE)
    assert (await story.game()).ending == "deserted"
    sent = len(stage.platform.requests)
    await stage.wait(60 * MINUTE)
    assert [r for r in stage.platform.requests[sent:] if r.limited] == []


@every_platform
async def test_a_lobby_does_not_block_a_group_that_kicks_the_bot_and_adds_it_again(stage):
    story = await Lobby.reached(stage)
    await stage.do(stage.platform.remove_bot(story.group, story.ann.user))
    await stage.do(stage.platform.add_bot(story.group, story.ann.user))
    # Only Telegram says which chat the bot was kicked from, so only there does the lobby close.
    await stage.do(story.cid.command("/new" if stage.platform.name == "telegram" else "/join"))
    assert "Cid" in story.cid.newest("🪑").text


@pytest.mark.parametrize("phase", STORIES)
async def test_a_table_follows_its_group_to_a_new_id(telegram, phase):
    story = await phase.reached(telegram)
    await telegram.do(telegram.platform.migrate(story.group))
    await telegram.do(story.move())
    await story.finish()
    assert (await story.table()).home.id == str(story.group.id)
    assert story.ann.public
    if phase is not Over:
        answer = await telegram.do(story.bob.command("/new"))
        assert answer.text.startswith("A game is already on here.")


async def test_a_reaction_unheard_since_a_demotion_does_not_lose(telegram):
    story = await Call.reached(telegram)
    await telegram.do(story.move())
    call = story.ann.public[-1]
    await telegram.wait(100)
    await telegram.do(telegram.platform.set_bot_admin(story.group, False))
    await telegram.wait(QUICK - 100)
    await telegram.do(story.cid.react(call))
    story.ignore(story.cid, call)
    await story.finish()
    assert story.ann.public[-1].bot_reaction is None


@every_platform
@in_play
async def test_deleted_messages_are_drawn_again(stage, story):
    """Discord tells of a deletion in a group. Anywhere else, the next edit finds it out."""
    story.move()
    for message in story.ann.public:
        stage.platform.delete_message(message)
    await stage.settle()
    await story.finish()
    await stage.wait(10_000 if (await story.table()).live else 0)
    assert story.ann.public


@every_platform
async def test_a_deleted_hand_comes_back_with_the_next_pass(stage):
    story = await Passing.reached(stage)
    await stage.do(stage.platform.delete_message(story.bob.hand))
    await stage.do(story.move())
    await story.finish()


@every_platform
async def test_a_deleted_lobby_comes_back(stage, platform_name):
    """At once on Discord. Telegram tells of no deletion, so there the next edit finds it out."""
    story = await Lobby.reached(stage)

    def lobbies():
        return [message.text for message in story.ann.public if message.button("🪑")]

    [before] = lobbies()
    await stage.do(stage.platform.delete_message(story.ann.newest("🪑")))
    assert lobbies() == ([before] if platform_name == "discord" else [])
    await stage.do(story.cid.command("/join"))
    [after] = lobbies()
    assert all(robot.name in after for robot in story.party)
    await story.finish()


@every_platform
async def test_blocking_the_bot_is_no_excuse_and_holds_nobody_up(stage):
    story = await Call.reached(stage)
    await stage.do(stage.platform.set_dm_open(story.bob.user, False))
    await stage.do(story.move())
    await story.until(story.result)
    assert (await story.result()).loser == BOB
    await stage.do(stage.platform.set_dm_open(story.bob.user, True))
    await stage.do(story.bob.command("/hand"))
    await story.until(story.goes_on)


@pytest.mark.parametrize("phase", [Lobby, Passing, Race, Sealed])
async def test_a_host_who_leaves_the_group_hands_the_table_on(telegram, phase):
    story = await phase.reached(telegram)
    await telegram.do(telegram.platform.leave_group(story.ann.user, story.group))
    table = await story.table()
    assert [member.name for member in table.people if member.name != "Cid"] == ["Bob"]
    await telegram.do(story.move())
    if table.game:
        assert table.game.players[ANN].left
        assert await story.stored()
    await telegram.do(story.bob.command("/stop"))
    assert (await story.table()).over


async def test_a_player_who_leaves_unannounced_is_played_for(redis):
    """Discord does not say who leaves a server."""
    async with FrailStage(redis, "discord") as stage:
        story = await Passing.reached(stage)
        await stage.do(stage.platform.leave_group(story.cid.user, story.group))
        await stage.wait(20_000)
        assert "pass 2" in story.ann.hand.text
        assert [player.missed for player in (await story.game()).players] == [0, 0, 1]
