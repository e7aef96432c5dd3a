"""Commands that are edited, and commands that may be another bot's."""

import pytest

from bot.clock import HOUR
from tests.scenarios.party import Party


@pytest.fixture
def party(stage):
    return Party.gather(stage, 3)


def lobbies(robot):
    return [message for message in robot.group.messages if "👑" in message.text]


@pytest.mark.parametrize("typo", ["/new burrro", "/nwe burro", "new burro"])
async def test_a_corrected_command_runs_once(stage, party, typo):
    ann = party.robots[0]
    typed = await stage.do(ann.say(typo))
    stage.platform.copies = lambda: [0, 0]
    await stage.do(stage.platform.edit(typed, "/new burro"))
    [lobby] = lobbies(ann)
    assert "Burro" in lobby.text
    await stage.do(ann.command("/stop"))
    assert (await stage.do(stage.platform.edit(typed, "/new porco"))).text == ""
    assert ann.newest("🪑") is None


async def test_a_correction_that_is_refused_can_be_corrected(stage, party):
    ann = party.robots[0]
    typed = await stage.do(ann.say("/new burrro"))
    assert "99999" in (await stage.do(stage.platform.edit(typed, "/new burro hands=99999"))).text
    await stage.restart()
    await stage.do(stage.platform.edit(typed, "/new burro hands=9"))
    assert len(lobbies(ann)) == 1


async def test_a_correction_that_arrives_with_its_mistake_runs(stage, party):
    ann = party.robots[0]
    await stage.stop()
    stage.platform.edit(ann.say("/new burrro"), "/new burro")
    await stage.start()
    assert len(lobbies(ann)) == 1


async def test_an_edit_of_a_command_that_was_carried_out_does_nothing(stage, party):
    ann, *_ = await party.sit("/new")
    typed = await stage.do(ann.say("/kick Bob"))
    assert (await stage.do(stage.platform.edit(typed, "/kick Cid"))).text == ""
    assert "• Cid" in ann.newest("🪑").text


async def test_a_command_that_was_answered_with_a_question_can_be_corrected(stage, party):
    ann, *_ = await party.sit("/new")
    typed = await stage.do(ann.say("/kick Bbo"))
    await stage.do(stage.platform.edit(typed, "/kick Bob"))
    assert "• Bob" not in ann.newest("🪑").text


async def test_an_edit_that_changes_no_word_does_not_run_a_refused_command(stage, party):
    ann, bob, _ = party
    typed = await stage.do(bob.say("/join"))
    await stage.do(ann.command("/new"))
    await stage.do(stage.platform.edit(typed, "/join"))
    assert "• Bob" not in ann.newest("🪑").text


async def test_an_old_message_is_not_run_by_editing_it(stage, party):
    ann = party.robots[0]
    typed = await stage.do(ann.say("/new burrro"))
    await stage.wait(HOUR)
    await stage.do(stage.platform.edit(typed, "/new burro"))
    assert lobbies(ann) == []


@pytest.mark.parametrize("line", ["/join", "/leave", "/stop", "/kick", "/kick @spam", "/join us"])
async def test_with_no_table_a_common_command_is_answered_in_public_only_if_ours(
    stage, party, line
):
    ann = party.robots[0]
    ann.user.dm_open = False
    await stage.do(ann.command(line))
    assert ann.public == []
    name, space, rest = line.partition(" ")
    await stage.do(ann.command(f"{name}@{stage.platform.username}{space}{rest}"))
    [answer] = ann.public
    await stage.do(ann.say(line, reply_to=answer))
    assert len(ann.public) == 2


async def test_with_a_table_a_bare_command_is_refused_in_public_if_need_be(stage, party):
    ann, bob, _ = party
    bob.user.dm_open = False
    await stage.do(ann.command("/new"))
    await stage.do(bob.command("/stop"))
    assert bob.public[-1].text.startswith("Only the host")
