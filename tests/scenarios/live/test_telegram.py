import pytest

from tests.scenarios.live.steps import (
    call,
    cry_of,
    group_text,
    lobby_of,
    newcomer,
    pile_of,
    refusal,
    seats,
)
from tests.scenarios.party import Party


@pytest.fixture
def platform_name():
    return "telegram"


async def test_without_admin_rights_the_lobby_says_so_and_the_button_serves(stage):
    party = await Party.gather(stage, 3, "TAPPO!", bot_admin=False).sit("/new@tappo_test_bot tappo")
    assert "Slap with the ✋ button" in lobby_of(party).text
    await stage.do(party.robots[0].press("▶️"))
    assert pile_of(party).bot_reaction is None
    await party.play_out()
    assert len(party.results) == 2


async def test_an_admin_bots_lobby_has_no_such_notice(lobby):
    assert "Slap with the ✋ button" not in lobby_of(lobby).text


async def test_reactions_count_from_the_moment_the_bot_is_promoted(stage):
    party = await Party.gather(stage, 3, bot_admin=False).sit("/new@tappo_test_bot merda")
    await stage.do(stage.platform.set_bot_admin(party.group, True))
    assert "Slap with the ✋ button" not in lobby_of(party).text
    await stage.do(party.robots[0].press("▶️"))
    assert pile_of(party).bot_reaction == "💩"


@pytest.mark.parametrize(
    ("allowed", "seeded"), [(["🔥", "👍"], "🔥"), (["👍", "💩"], "💩"), ([], None)]
)
async def test_the_seeded_emoji_is_one_that_the_group_allows(stage, allowed, seeded):
    party = Party.gather(stage, 3, "MERDA!")
    stage.platform.restrict_reactions(party.group, allowed)
    await party.sit("/new merda")
    assert ("Slap with the ✋ button" in lobby_of(party).text) == (seeded is None)
    await stage.do(party.robots[0].press("▶️"))
    await call(party)
    assert (pile_of(party).bot_reaction, cry_of(party).bot_reaction) == (seeded, seeded)


async def test_a_game_goes_on_when_its_emoji_is_banned_half_way(stage):
    party = await Party.gather(stage, 3, "MERDA!").start("/new merda hands=2")
    stage.platform.restrict_reactions(party.group, ["👍"])
    await party.play_out()
    assert len(party.results) == 2


async def test_someone_who_never_opened_the_dm_is_seated_there(stage, lobby):
    zoe = newcomer(lobby, dm_open=False)
    answer = await stage.do(zoe.press("🪑"))
    assert "Zoe" not in seats(lobby_of(lobby))
    await stage.do(stage.platform.follow(zoe.user, answer.url))
    assert "You have a seat" in zoe.private[-1].text
    assert "Zoe" in seats(lobby_of(lobby))
    await stage.do(zoe.press("▶️"))
    assert len(zoe.cards) == 4


async def test_join_typed_by_someone_who_never_opened_the_dm_offers_the_link(stage, lobby):
    zoe = newcomer(lobby, dm_open=False)
    await stage.do(zoe.command("/join"))
    offer = zoe.public[-1]
    link = stage.platform.start_link.search(f"{offer.text} {offer.buttons}")[0]
    await stage.do(stage.platform.follow(zoe.user, link))
    assert "Zoe" in seats(lobby_of(lobby))


async def test_a_host_who_never_opened_the_dm_is_waited_for(stage):
    party = Party.gather(stage, 4, "TAPPO!")
    ann, bob, *_ = party
    ann.user.dm_open = False
    await party.sit("/new tappo")
    assert "can DM them: Ann" in lobby_of(party).text
    assert "can't DM Ann" in await refusal(party, lambda: bob.press("▶️"))
    answer = await stage.do(ann.press("🪑"))
    await stage.do(stage.platform.follow(ann.user, answer.url))
    assert "Ann 👑" in seats(lobby_of(party))
    await stage.do(bob.press("▶️"))
    assert len(ann.cards) == 4


async def test_a_forwarded_link_seats_nobody(stage, lobby):
    link = (await stage.do(newcomer(lobby, dm_open=False).press("🪑"))).url
    stranger = stage.platform.add_user("Mal", dm_open=False)
    assert "Press 🪑" in await refusal(lobby, lambda: stage.platform.follow(stranger, link))


async def test_the_piles_link_opens_only_ones_own_hand(stage, party):
    ann, zoe = party.robots[0], newcomer(party)
    link, old = pile_of(party).button("🎴").url, ann.hand
    await refusal(party, lambda: stage.platform.follow(zoe.user, link))
    await stage.do(stage.platform.follow(ann.user, link))
    assert ann.hand is not old
    assert not zoe.cards


async def test_a_command_for_another_bot_gets_no_answer(stage, lobby):
    ann, before = lobby.robots[0], group_text(lobby)
    for line in ("/stop@other_bot", "/weather"):
        assert (await stage.do(ann.command(line))).text == ""
    assert group_text(lobby) == before
    assert "Did you mean /rules?" in await refusal(lobby, lambda: ann.command("/rlues", ann.dm))
