import pytest

from bot.clock import MINUTE
from tests.fakes.discord.gateway import MEMBERS_AND_PRESENCES, MESSAGE_CONTENT
from tests.fakes.platform import Fault
from tests.fakes.robot import CARD
from tests.scenarios.live.steps import group_text, labels, lobby_of, lose, pile_of, refusal, seats
from tests.scenarios.party import Party


@pytest.fixture
def platform_name():
    return "discord"


async def test_a_whole_game_needs_no_privileged_intent_and_leaves_nothing_unanswered(stage):
    party = await Party.gather(stage, 3, "BURRO!").start("/new burro hands=1")
    await party.play_out()
    discord = stage.platform
    (session,) = discord.gateway.sessions.values()
    assert not session.intents & (MESSAGE_CONTENT | MEMBERS_AND_PRESENCES)
    interactions = discord.interactions.by_token.values()
    assert {interaction.receipt.acknowledged for interaction in interactions} == {True}
    assert discord.thinking == []


async def test_a_press_is_acknowledged_though_its_work_outlasts_three_seconds(stage):
    party = await Party.gather(stage, 2).sit("/new tappo")
    bob = party.robots[1]
    await stage.do(bob.press("🚪"))
    stage.platform.fault = lambda _, place: Fault(delay=3.1) if place is bob.dm else None
    assert (await stage.do(bob.press("🪑"))).acknowledged
    assert seats(lobby_of(party)) == ["Ann 👑", "Bob"]


@pytest.mark.parametrize("closed", [0, 2], ids=["host", "guest"])
async def test_closed_dms_play_a_whole_game_from_an_ephemeral_hand(stage, closed):
    party = Party.gather(stage, 3, "MERDA!")
    shy = party.robots[closed]
    shy.user.dm_open = False
    await party.start("/new merda hands=2")
    assert (shy.hand.place, shy.hand.only_for) == (party.group, shy.user)
    assert not CARD.search(group_text(party))
    standings = await party.play_out()
    assert shy.name in standings.text
    assert len(party.results) == 2
    assert "not in time" not in group_text(party) and "too slow" not in group_text(party)
    assert shy.dm.messages == []


async def test_a_dismissed_ephemeral_hand_comes_back_from_the_pile(stage):
    party = Party.gather(stage, 3)
    ann = party.robots[0]
    ann.user.dm_open = False
    await party.start("/new merda")
    old, cards = ann.hand, labels(ann.cards)
    await stage.do(ann.press("🎴", pile_of(party)))
    assert ann.hand is not old
    assert (labels(ann.cards), ann.hand.only_for) == (cards, ann.user)


async def test_dms_closed_in_mid_game_move_the_hand_to_the_channel(stage, party):
    bob = party.robots[1]
    stage.platform.set_dm_open(bob.user, False)
    await stage.do(bob.command("/hand"))
    assert "can't DM Bob" in pile_of(party).text
    await stage.do(bob.press("🎴", pile_of(party)))
    assert bob.hand.only_for is bob.user
    assert "can't DM" not in pile_of(party).text


async def test_a_table_with_closed_dms_cannot_turn_async(stage):
    party = Party.gather(stage, 3)
    ann, bob, _ = party
    bob.user.dm_open = False
    await party.sit("/new merda")
    await stage.do(ann.press("⚙️"))
    assert "can't DM Bob" in await refusal(party, lambda: ann.press("Pace"))


async def test_a_pass_draws_on_no_rate_limit(stage, party):
    asked = len(stage.platform.requests)
    await stage.do(party.pick_all())
    assert all("pass 2" in robot.hand.text for robot in party)
    assert [request.name for request in stage.platform.requests[asked:] if request.limited] == []


async def test_closed_dms_get_their_hand_in_a_rematch_that_someone_else_starts(stage):
    party = Party.gather(stage, 3)
    ann, bob, _ = party
    bob.user.dm_open = False
    await party.start("/new merda hands=1")
    await lose(party, ann)
    old = bob.hand
    for robot in party:
        await stage.do(robot.press("🔁"))
    await stage.wait(16 * MINUTE)  # past the life of every interaction
    await stage.do(ann.press("▶️"))
    assert "can't DM Bob" in pile_of(party).text
    await stage.do(bob.press("🎴", pile_of(party)))
    assert bob.hand is not old
    assert (len(bob.cards), bob.hand.only_for) == (4, bob.user)


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_game_starts_without_asking_for_the_rights_that_its_commands_carry(
    stage, in_thread
):
    party, discord = Party.gather(stage, 3), stage.platform
    party.group.denied.add("react")
    if in_thread:
        thread = discord.add_thread(party.group, "friday")
        for robot in party:
            robot.group = thread
    asked = len(discord.requests)
    await party.start("/new tappo")
    assert all(robot.cards for robot in party)
    assert [r.name for r in discord.requests[asked:] if r.name.startswith(("GET", "PUT"))] == []
