"""People, and the bot itself, come and go in odd orders."""

import pytest

from bot.clock import HOUR
from bot.store.tables import TableStore
from tests.scenarios.days.steps import ask, code_of, invitation, latest, stranger, tap
from tests.scenarios.groups.steps import false_slap, newcomer, short_game
from tests.scenarios.live.steps import stored
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage

STILL_KICKED = "You were removed from this party."


@pytest.fixture
async def telegram(redis):
    async with Stage(redis, "telegram") as stage:
        yield stage


async def test_someone_who_has_left_the_group_has_no_part_in_its_rematch(telegram):
    party = Party.gather(telegram, 4)
    ann, bob, _, dee = party
    await short_game(party, bob)
    await telegram.do(telegram.platform.leave_group(dee.user, party.group))
    refused = await telegram.do(dee.press("🔁", latest(dee)))
    assert "for those who played" in refused.text
    for robot in party:
        await telegram.do(robot.press("🔁", latest(dee) if robot is dee else None))
    assert "Players: 3" in ann.newest("▶️").text


async def test_a_kicked_guest_cannot_come_back_with_the_same_code(stage):
    ann, gus = stranger(stage.platform, "Ann"), stranger(stage.platform, "Gus")
    await stage.do(ann.command("/new tappo"))
    code = code_of(invitation(ann))
    await stage.do(gus.command(f"/join {code}"))
    await stage.do(ann.command("/kick", about=gus.user))
    assert "You have been removed" in latest(gus).text
    assert await ask(stage, gus, f"/join {code}") == STILL_KICKED
    assert code_of(invitation(ann)) == code


@pytest.mark.parametrize("started", [False, True])
async def test_a_kick_in_a_group_holds_until_the_next_new(stage, started):
    party = Party.gather(stage, 4)
    ann, bob, *_ = await (party.start if started else party.sit)("/new tappo")
    await stage.do(ann.command("/kick", about=bob.user))
    assert await ask(stage, bob, "/join") == STILL_KICKED
    await stage.do(ann.command("/stop"))
    await stage.do(ann.command("/new"))
    await stage.do(bob.command("/join"))
    assert "• Bob" in ann.newest("▶️").text


async def test_a_tables_link_does_not_send_someone_kicked_to_its_buttons(telegram):
    party = await Party.gather(telegram, 4).start("/new tappo")
    ann, bob, *_ = party
    await telegram.do(ann.command("/kick Bob"))
    assert (
        await ask(telegram, bob, f"/start table-{(await stored(party)).id}", bob.dm) == STILL_KICKED
    )


async def test_the_last_one_left_in_the_first_hand_wins(stage):
    ann, *others = await Party.gather(stage, 3).start("/new tappo")
    for robot in others:
        await stage.do(robot.command("/leave"))
    assert "🥇 Ann" in ann.standings.text


@pytest.mark.parametrize(("bob", "ending"), [("away", "Nobody was playing"), ("left", "computers")])
async def test_the_hand_that_leaves_nobody_playing_is_shown(stage, bob, ending):
    party = await Party.gather(stage, 2).start("/new tappo bots=3 bluff=off")
    ann = party.robots[0]

    def wander_off(table):
        table.game = table.game.with_player(1, away=True)

    if bob == "left":
        await stage.do(party.robots[1].command("/leave"))
    else:
        await stage.app.services.tables.change((await stored(party)).id, wander_off)
    await false_slap(party, ann)
    assert party.results == ["💥 Ann · slapped first without a set."]
    assert ending in ann.standings.text


async def test_the_rematch_button_does_not_undo_a_kick_from_the_rematch(stage):
    party = Party.gather(stage, 4)
    ann, bob, *_ = party
    await short_game(party, ann)
    await stage.do(ann.press("🔁"))
    await stage.do(ann.command("/kick", about=bob.user))
    assert await tap(stage, bob, "🔁") == STILL_KICKED


async def test_the_button_for_the_rematch_still_works_once_that_is_open(stage):
    party = Party.gather(stage, 3)
    ann, zoe = party.robots[0], newcomer(party, "Zoe")
    await party.start("/new tappo")
    message = zoe.newest("🪑 Join the rematch")
    (button,) = message.buttons
    await stage.do(ann.command("/stop"))
    await stage.do(ann.press("🔁"))
    await stage.do(stage.platform.press(zoe.user, message, button))
    assert "• Zoe" in ann.newest("▶️").text


async def test_a_guests_copy_of_a_groups_lobby_has_no_buttons_for_the_group(stage):
    ann, gus = Party.gather(stage, 3).robots[0], stranger(stage.platform, "Gus")
    await stage.do(ann.command("/new tappo"))
    await stage.do(ann.press("🔗"))
    await stage.do(gus.command(f"/join {code_of(invitation(ann))}"))
    symbols = [button.label.split()[0] for button in gus.newest("▶️").buttons]
    assert symbols == ["🚪", "🐢", "🤖", "⚙️", "🔒", "▶️"]


async def test_a_closed_lobby_no_longer_counts_as_a_table(stage):
    ann = Party.gather(stage, 1).robots[0]
    await stage.do(ann.command("/new"))
    assert await TableStore(stage.redis).count() == 1
    await stage.do(ann.command("/stop"))
    await stage.wait(HOUR)
    assert await TableStore(stage.redis).count() == 0


async def test_a_full_lobby_does_not_keep_a_newcomer_from_another(telegram):
    full, other = Party.gather(telegram, 1), Party.gather(telegram, 1)
    await full.sit("/new ship bots=5")
    await other.sit("/new tappo")
    zeb = newcomer(other, "Zeb", dm_open=False)
    full.group.members.append(zeb.user)
    link = await telegram.do(zeb.press("🪑"))
    await telegram.do(zeb.press("🪑", full.robots[0].newest("🪑")))
    await telegram.do(full.robots[0].press("🤖"))
    await telegram.do(telegram.platform.follow(zeb.user, link.url))
    assert "• Zeb" in zeb.newest("▶️").text


async def test_a_newcomer_slower_than_the_host_is_told_that_the_game_has_started(telegram):
    party = await Party.gather(telegram, 3).sit("/new tappo")
    zeb = newcomer(party, "Zeb", dm_open=False)
    link = await telegram.do(zeb.press("🪑"))
    await telegram.do(party.robots[0].press("▶️"))
    await telegram.do(telegram.platform.follow(zeb.user, link.url))
    assert "already started" in latest(zeb).text


async def test_a_lobby_that_keeps_being_deleted_is_posted_only_so_often(redis):
    async with Stage(redis, "discord") as stage:
        party = await Party.gather(stage, 1).sit("/new")
        deleted = 0
        while deleted < 30 and (lobby := party.robots[0].newest("▶️")):
            await stage.do(stage.platform.delete_message(lobby))
            deleted += 1
    assert deleted == 11


async def test_a_table_in_a_topic_learns_that_reactions_no_longer_count(telegram):
    party = Party.gather(telegram, 3)
    forum, topic = party.group, telegram.platform.add_thread(party.group, "Cards")
    for robot in party:
        robot.group = topic
    await party.start("/new merda")
    assert "any reaction to this message is a slap" in party.robots[0].newest("✋").text
    await telegram.do(telegram.platform.set_bot_admin(forum, False))
    assert "Only ✋ counts here" in party.robots[0].newest("✋").text


async def test_someone_queued_for_the_rematch_can_leave_by_dm(stage):
    party = await Party.gather(stage, 3).start("/new tappo")
    zeb = newcomer(party, "Zeb")
    await stage.do(zeb.command("/join"))
    assert "You have left" in await ask(stage, zeb, "/leave", zeb.dm)


async def test_a_second_tap_starts_no_second_practice_or_game(stage):
    ann = stranger(stage.platform, "Ann")
    welcome = (await stage.do(ann.command("/start"))).message
    await stage.do(ann.press("🎓", welcome))
    assert "/hand shows your cards" in (await stage.do(ann.press("🎓", welcome))).text
    assert "/hand shows your cards" in await ask(stage, ann, "/go")
    assert await TableStore(stage.redis).count() == 1


async def test_games_says_when_i_am_out(stage):
    party = await Party.gather(stage, 4).start("/new tappo")
    bob = party.robots[1]
    await stage.wait(3000)
    await stage.do(bob.slap(bob.hand))
    assert "you are out" in await ask(stage, bob, "/games", bob.dm)


async def test_a_rematch_opens_on_cards_and_not_on_standing_orders(stage):
    party = await Party.gather(stage, 3).start("/new tappo async")
    ann = party.robots[0]
    await stage.do(ann.press("🎯", ann.hand))
    await stage.do(ann.command("/stop"))
    for robot in party:
        await stage.do(robot.press("🔁"))
    await stage.do(ann.press("▶️"))
    assert len(ann.cards) == 4


async def test_tapping_past_the_budget_does_not_seat_someone_with_no_dm(redis):
    async with Stage(redis, "telegram", limits=True) as stage:
        party = await Party.gather(stage, 1).sit("/new tappo")
        zeb = newcomer(party, "Zeb", dm_open=False)
        links = [(await stage.do(zeb.press("🪑"))).url for _ in range(4)]
        assert all(links)
        assert "• Zeb" not in zeb.newest("▶️").text
