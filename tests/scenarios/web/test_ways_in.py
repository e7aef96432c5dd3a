"""Each player's private 🎴, the 📺 link and the invite."""

import pytest

from bot.model.page_links import invite_link, seat_link, watch_link
from tests.fakes.platform import Fault
from tests.fakes.robot import Robot
from tests.scenarios.live.steps import lobby_of, newcomer
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform
from tests.scenarios.web.steps import PAGE, begin, link, table_of, ways_in, web_stage

PLAIN_URL = "http://localhost:8080"


def own_link(table, robot):
    """Telegram says who opens a Mini App, so its address holds no secret."""
    member = next(member for member in table.members if member.name == robot.name)
    if robot.platform.name == "telegram":
        return f"{PAGE}?table={table.id}"
    assert len(member.seat_token) >= 22
    return seat_link(table, member)


@every_platform
async def test_each_player_gets_one_private_way_to_their_seat(web, lobby, logs):
    table = await table_of(lobby)
    for robot in lobby:
        (message,) = robot.private
        assert link(message) == own_link(table, robot)
        assert message.button("🎴").mini_app == (web.platform.name == "telegram")
        assert "http" not in message.text
    assert link(lobby_of(lobby), "📺") == watch_link(table)
    await begin(lobby)
    in_group = repr([(m.text, m.buttons) for m in newcomer(lobby).public])
    assert table.watch_code in in_group
    assert [m.name for m in table.members if m.seat_token in in_group + repr(logs)] == []


@every_platform
async def test_hand_gives_it_again_in_the_lobby_and_in_the_game(web, lobby):
    bob = lobby.robots[1]
    await web.do(bob.command("/hand"))
    await begin(lobby)
    await web.do(bob.command("/hand", bob.dm))
    assert [link(m) for m in ways_in(bob)] == [own_link(await table_of(lobby), bob)] * 3
    assert len(bob.public) == 1


@every_platform
async def test_the_groups_button_leads_each_player_to_their_own_seat(web, lobby):
    bob, zoe = lobby.robots[1], newcomer(lobby)
    await begin(lobby)
    for robot in (bob, zoe):
        if url := (await web.do(robot.press("🎴", bob.public[0]))).url:
            await web.do(web.platform.follow(robot.user, url))
    assert [link(m) for m in ways_in(bob)] == [own_link(await table_of(lobby), bob)] * 2
    assert ways_in(zoe) == []


async def test_with_closed_dms_the_link_is_shown_to_its_owner_alone(discord):
    party = await Party.gather(discord, 2).sit("/new merda web")
    zoe = newcomer(party, dm_open=False)
    await discord.do(zoe.press("🪑"))
    (message,) = ways_in(zoe)
    assert (message.place, message.only_for) == (party.group, zoe.user)
    assert link(message) == own_link(await table_of(party), zoe)


async def test_someone_new_to_the_bot_gets_it_once_they_have_started_it(telegram):
    party = await Party.gather(telegram, 2).sit("/new merda web")
    zoe = newcomer(party, dm_open=False)
    answer = await telegram.do(zoe.press("🪑"))
    await telegram.do(telegram.platform.follow(zoe.user, answer.url))
    assert [link(m) for m in zoe.private] == [own_link(await table_of(party), zoe)]


@every_platform
async def test_after_two_presses_at_once_the_newest_link_works(redis, platform_name):
    async with web_stage(redis, platform_name, web_url=PLAIN_URL) as stage:
        party = await Party.gather(stage, 2).sit("/new merda web")
        zoe = newcomer(party)
        stage.platform.fault = lambda name, place: Fault(delay=0.05) if place is zoe.dm else None
        zoe.press("🪑")
        await stage.do(zoe.press("🪑"))
        table = await table_of(party)
        assert link(ways_in(zoe)[-1]) == seat_link(table, table.members[2])


async def test_a_link_that_meets_a_server_error_is_sent_again(telegram):
    party = await Party.gather(telegram, 2).sit("/new merda web")
    zoe, faults = newcomer(party), [Fault(status=502)]
    telegram.platform.fault = lambda _, place: faults.pop() if faults and place is zoe.dm else None
    await telegram.do(zoe.press("🪑"))
    assert not faults
    assert [link(m) for m in ways_in(zoe)] == [own_link(await table_of(party), zoe)]


async def test_without_https_telegram_gets_a_personal_link(redis):
    async with web_stage(redis, "telegram", web_url=PLAIN_URL) as stage:
        party = await Party.gather(stage, 1).sit("/new web")
        table, (message,) = await table_of(party), ways_in(party.robots[0])
        assert link(message) == seat_link(table, table.members[0])
        assert not message.button("🎴").mini_app


@pytest.mark.parametrize("line", ["/leave", "/kick", "/forgetme"])
async def test_a_seat_token_goes_with_its_seat(discord, line):
    party = await Party.gather(discord, 4).sit("/new merda web")
    await begin(party)
    ann, bob, *_ = party
    token = link(ways_in(bob)[0]).rpartition(".")[2]
    assert token in repr(await table_of(party))
    await discord.do(ann.command(line, about=bob.user) if line == "/kick" else bob.command(line))
    assert token not in repr(await table_of(party))
    await discord.do(bob.command("/hand"))
    assert len(ways_in(bob)) == 1


async def test_someone_who_leaves_and_comes_back_gets_a_new_link(discord):
    party = await Party.gather(discord, 2).sit("/new merda web")
    bob, code = party.robots[1], (await table_of(party)).invite
    for _ in range(2):
        await discord.do(bob.command("/leave"))
        await discord.do(bob.command(f"/join {code}", bob.dm))
        assert own_link(await table_of(party), bob) in map(link, ways_in(bob))
    assert len({link(message) for message in ways_in(bob)}) == 3


async def test_games_leads_to_the_seat(telegram):
    party = await Party.gather(telegram, 3).start("/new merda web")
    bob = party.robots[1]
    await telegram.do(bob.command("/games", bob.dm))
    await telegram.do(bob.press("🎴", bob.dm.messages[-1]))
    assert link(bob.dm.messages[-1]) == own_link(await table_of(party), bob)


@every_platform
async def test_the_invite_also_opens_in_a_browser(web, lobby):
    ann = lobby.robots[0]
    await web.do(ann.press("🔗"))
    assert invite_link(await table_of(lobby)) in ann.private[-1].text


@every_platform
async def test_a_table_in_a_dm_keeps_seats_out_of_the_invitation(web):
    ann, bob = (Robot(web.platform, web.platform.add_user(name)) for name in ("Ann", "Bob"))
    await web.do(ann.command("/new merda web bots=1"))
    invitation = ann.newest("▶️")
    code = invitation.text.partition(f"{PAGE}#join=")[2]
    assert not any("#seat=" in (button.url or "") for button in invitation.buttons)
    await web.do(bob.command(f"/join {PAGE}#join={code}"))
    assert "• Bob" in invitation.text
    await web.do(ann.press("▶️"))
    assert [len(ways_in(robot)) for robot in (ann, bob)] == [1, 1]
    assert link(invitation, "📺").startswith(f"{PAGE}#watch=")
    await web.do(ann.command("/stop"))
    assert ann.standings
    assert bob.standings


async def restart_with(stage, web_url):
    stage.settings = stage.settings.model_copy(update={"web_url": web_url})
    await stage.restart()


async def test_links_follow_a_page_that_has_moved(web, lobby):
    await restart_with(web, "https://moved.example")
    bob, zoe = lobby.robots[1], newcomer(lobby)
    await web.do(bob.command("/hand"))
    await web.do(zoe.press("🪑"))
    links = link(ways_in(bob)[-1]), link(ways_in(zoe)[-1]), link(lobby_of(lobby), "📺")
    assert [url for url in links if not url.startswith("https://moved.example/play")] == []


async def test_a_lobby_whose_page_has_gone_can_only_be_played_in_the_chat(web, lobby):
    await restart_with(web, None)
    ann = lobby.robots[0]
    for robot, line in ((ann, "/go"), (ann, "/hand"), (newcomer(lobby), "/join")):
        assert "no web tables here" in (await web.do(robot.command(line))).text, line
    for label in ("⚙️", "Pace", "▶️"):
        await web.do(ann.press(label))
    assert len(ann.cards) == 4
