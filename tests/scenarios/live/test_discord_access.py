"""A channel that will not take the lobby, and DMs that Discord holds back."""

import pytest

from tests.fakes.platform import Fault
from tests.scenarios.live.steps import pile_of
from tests.scenarios.party import Party

OPEN_DM = "POST /users/@me/channels"


@pytest.fixture
def platform_name():
    return "discord"


def without_the_bot(discord, group, applies):
    (discord.remove_bot if applies else discord.add_bot)(group, None)


def without_connect(discord, group, applies):
    group.voice, group.denied = True, {"connect"} if applies else set()


def shut_while_opening(discord, group, applies):
    """After the command has brought word of the bot's rights."""
    group.denied.clear()
    discord.watchers[:] = [lambda message: group.denied.add("view")] if applies else []


def filtered(discord, group, applies):
    group.blocked_words = ["Tappo"] if applies else []


@pytest.mark.parametrize(
    ("obstacle", "told", "logged"),
    [
        (without_the_bot, "discord.com/oauth2/authorize", "50001"),
        (without_connect, "Connect right", None),
        (shut_while_opening, "right to see this chat", "50001"),
        (filtered, "word filter", "200000"),
    ],
)
async def test_a_refused_lobby_is_explained_and_leaves_the_channel_free(
    stage, logs, obstacle, told, logged
):
    [ann] = party = Party.gather(stage, 1)
    await stage.do(obstacle(stage.platform, party.group, True))
    answer = await stage.do(ann.command("/new tappo"))
    assert told in answer.text
    assert ann.public == []
    warnings = [str(entry) for entry in logs if entry["log_level"] == "warning"]
    assert logged in warnings[0] if logged else warnings == []
    await stage.do(obstacle(stage.platform, party.group, False))
    assert (await stage.do(ann.command("/new tappo"))).text == "The table is open."
    assert ann.newest("🪑")


async def test_a_text_channel_needs_no_right_to_connect(stage):
    [ann] = party = Party.gather(stage, 1)
    party.group.denied.add("connect")
    await stage.do(ann.command("/new"))
    assert ann.newest("🪑")


async def test_a_lobby_that_is_only_late_is_kept(stage):
    [ann] = party = Party.gather(stage, 1)
    stage.platform.fault = lambda name, place: (
        Fault(502) if place is party.group and name.startswith("POST /channels") else None
    )
    assert (await stage.do(ann.command("/new"))).text.startswith("The lobby is slow")
    stage.platform.fault = lambda name, place: None
    await stage.wait(1000)
    assert ann.newest("🪑")
    assert refusals(ann) == []


def refusals(robot):
    return [message for message in robot.private if "refused my message" in message.text]


@pytest.mark.parametrize("dm_open", [True, False], ids=["by DM", "in the channel"])
@pytest.mark.parametrize("fault", [Fault(502), Fault(delay=0.5)], ids=["retried", "slow"])
async def test_a_late_refusal_is_told_when_it_comes(stage, monkeypatch, fault, dm_open):
    monkeypatch.setattr("bot.chat.requests.refused_lobby._LONGEST_WAIT", 0)
    [ann] = party = Party.gather(stage, 1)
    stage.platform.set_dm_open(ann.user, dm_open)
    filtered(stage.platform, party.group, True)
    stage.platform.fault = lambda name, place: (
        fault if place is party.group and name.startswith("POST /channels") else None
    )
    answer = await stage.do(ann.command("/new tappo"))
    assert "The table is open" not in answer.text
    stage.platform.fault = lambda name, place: None
    await stage.wait(5000)
    assert len(refusals(ann)) == 1
    filtered(stage.platform, party.group, False)
    await stage.do(ann.command("/new tappo"))
    assert ann.newest("🪑")


@pytest.mark.parametrize("platform_name", ["discord", "telegram"])
async def test_a_refused_rematch_is_closed_and_can_be_asked_for_again(stage):
    ann, bob, _ = party = await Party.gather(stage, 3).start("/new merda hands=1")
    await stage.wait(3000)
    await stage.do(ann.slap(ann.hand))
    standings = ann.standings
    party.group.blocked_words = ["Merda"]
    stage.platform.fault = lambda name, place: (
        Fault(403) if (name, place) == ("sendMessage", party.group) else None
    )
    for robot in (ann, bob):
        await stage.do(robot.press("🔁", standings))
        assert len(refusals(robot)) == 1
        assert "Merda" not in (await stage.do(robot.command("/games", robot.dm))).text
    party.group.blocked_words, stage.platform.fault = [], lambda name, place: None
    for robot in party:
        await stage.do(robot.press("🔁", standings))
    assert all(robot.name in ann.newest("▶️").text for robot in party)


@pytest.mark.parametrize("opened", [False, True], ids=["on opening", "on sending"])
async def test_throttled_dms_are_dealt_in_the_channel(stage, opened):
    party = Party.gather(stage, 3)
    for robot in party if opened else ():
        await stage.do(robot.command("/help", robot.dm))
    stage.platform.throttle_dms = True
    await party.start("/new merda")
    assert [(len(r.cards), r.hand.only_for) for r in party] == [(4, r.user) for r in party]


async def test_a_throttle_that_starts_later_offers_the_hand_in_the_channel(stage):
    party = await Party.gather(stage, 3).sit("/new merda")
    stage.platform.throttle_dms = True
    await stage.do(party.robots[0].press("▶️"))
    for robot in party:
        assert robot.name in pile_of(party).text.partition("can't DM")[2]
        await stage.do(robot.press("🎴", pile_of(party)))
        assert (len(robot.cards), robot.hand.only_for) == (4, robot.user)


async def test_no_dm_is_opened_whose_id_is_known(stage):
    ann, bob, cid = party = Party.gather(stage, 3)
    await stage.do(ann.command("/help", ann.dm))
    await stage.do(bob.say("hello", bob.dm))
    await party.sit("/new merda")
    await stage.do(ann.command("/stop"))
    await stage.restart()
    await party.start("/new merda")
    opened = [r.body["recipient_id"] for r in stage.platform.requests if r.name == OPEN_DM]
    assert opened == [str(cid.user.id)]
    assert [robot.hand.place for robot in party] == [robot.dm for robot in party]
