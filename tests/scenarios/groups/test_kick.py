"""Whom /kick means."""

import pytest

from bot.model.table import username_digest
from tests.scenarios.groups.test_privacy import stored
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

PEOPLE = {"Ann": "", "Marco": "rossi", "Luca": "Marco", "Dee Dee": "", "Eva B": "", "Eva C": "evac"}


async def gather(stage):
    party = Party.gather(stage, len(PEOPLE))
    for robot, (name, username) in zip(party, PEOPLE.items(), strict=True):
        robot.user.name, robot.user.username = name, username
    return await party.sit("/new")


def removed(party):
    return [name for name in PEOPLE if f"• {name}" not in party.robots[0].newest("🪑").text]


@every_platform
async def test_a_typed_name_removes_its_only_owner(stage):
    party = await gather(stage)
    ann, gone = party.robots[0], []
    for typed, name in (("@MARCO", "Luca"), ("rossi", "Marco"), ("dee", "Dee Dee")):
        await stage.do(ann.say(f"/kick {typed}", ann.dm))
        gone.append(name)
        assert set(removed(party)) == set(gone)


@every_platform
async def test_any_doubt_is_asked_about(stage):
    party = await gather(stage)
    ann = party.robots[0]
    for typed in ("marco", "Eva", "@luca", "Luc", "@", "nobody"):
        await stage.do(ann.say(f"/kick {typed}", ann.dm))
        assert removed(party) == [], typed
    assert sum("Who should leave?" in message.text for message in ann.private) == 6


@pytest.mark.parametrize("platform_name", ["telegram"])
@pytest.mark.parametrize(("typed", "gone"), [("Dee", ["Dee Dee"]), ("", ["Marco"]), ("him", [])])
async def test_a_typed_name_outranks_the_message_replied_to(stage, typed, gone):
    party = await gather(stage)
    ann, marco, *_ = party
    await stage.do(ann.command(f"/kick {typed}", about=marco.user))
    assert removed(party) == gone


async def test_only_a_digest_of_a_username_is_stored_and_forgetme_erases_it(stage):
    party = await gather(stage)
    await stage.do(party.robots[0].press("▶️"))

    async def holds(text):
        return any(text.encode() in value for value in (await stored(stage.redis)).values())

    assert (await holds("rossi"), await holds(username_digest("rossi"))) == (False, True)
    await stage.do(party.robots[1].command("/forgetme"))
    assert not await holds(username_digest("rossi"))
