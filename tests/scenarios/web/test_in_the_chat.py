"""What a chat gets of a game on the page, and what it cannot do to one."""

from bot.chat import payloads
from bot.text.words import words_in
from tests.fakes.platform import Button
from tests.scenarios.groups.steps import false_slap
from tests.scenarios.live.steps import lobby_of, seats
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform
from tests.scenarios.web.steps import begin, race, seat_guest, table_of, web_stage

SLY = "<b>@all *x*"


@every_platform
async def test_the_chats_get_a_lobby_a_way_in_and_the_standings(web):
    party = await Party.gather(web, 4).sit("/new merda web hands=3")
    await begin(party)
    for _ in range(3):
        await race(party, 300, 400, 500)
    lobby, standings = party.robots[0].public
    assert (lobby.buttons, standings.text[0]) == ([], "🏁")
    assert [len(robot.private) for robot in party] == [1] * 4


async def test_a_host_is_told_if_the_group_refuses_the_lobby(telegram):
    party = Party.gather(telegram, 1, bot_admin=False)
    party.group.bot_muted = True
    await telegram.do(party.robots[0].command("/new@tappo_test_bot web"))
    assert party.robots[0].private[-1].text == words_in("en")("lack-send")


async def test_standings_go_as_text_where_pictures_are_not_allowed(telegram):
    party = Party.gather(telegram, 3, bot_admin=False)
    party.group.photos_allowed = False
    await party.sit("/new@tappo_test_bot merda web hands=1")
    await begin(party)
    await race(party, 300, 400)
    assert party.robots[0].standings.picture is None


async def test_a_lobby_that_leaves_the_page_learns_what_its_group_allows(web, lobby):
    ann = lobby.robots[0]
    await web.do(ann.press("⚙️"))
    await web.do(ann.press("Pace"))
    assert (await table_of(lobby)).emoji == "💩"


@every_platform
async def test_nothing_done_in_a_chat_is_a_move(redis, platform_name):
    async with web_stage(redis, platform_name, discord_message_content=True) as web:
        party = await Party.gather(web, 3).sit("/new burro web")
        await begin(party)
        await web.wait(3000)
        ann, table = party.robots[0], await table_of(party)
        card = table.game.seats[0].cards[0]
        moves = (
            payloads.Pick(table.id, 1, 1, card.rank, card.suit),
            payloads.Slap(table.id, 1),
            payloads.Bluff(table.id, 1),
            payloads.Shout(table.id),
        )
        for move in moves:
            answer = await web.do(
                web.platform.press(ann.user, ann.public[0], Button("", str(move)))
            )
            assert "played on its web page" in answer.text
        for message in (ann.public[0], *ann.dm.messages):
            ann.react(message)
            await web.do(ann.say("burro", message.place))
        assert (await table_of(party)).game == table.game


@every_platform
async def test_a_guest_is_plain_text_and_leaves_no_record(web, redis):
    party = await Party.gather(web, 2).sit("/new merda web hands=1")
    await seat_guest(party, SLY)
    assert seats(lobby_of(party))[-1].replace("\u2060", "") == SLY
    await begin(party)
    await race(party, 400, 300)
    ann = party.robots[0]
    assert SLY in ann.standings.text.replace("\u2060", "")
    assert ann.standings.pings == []
    stats = (await web.do(ann.command("/stats"))).text
    assert "Bob" in stats
    assert "all" not in stats
    assert (await web.app.services.stores.records.get(f"web:{SLY}")).tally is None


async def test_a_guest_keeps_the_table_on_the_page_until_they_are_kicked(web, lobby):
    await seat_guest(lobby, "Zoe")
    ann, invite = lobby.robots[0], (await table_of(lobby)).invite
    await web.do(ann.press("⚙️"))
    assert "Zoe can only play on the web page" in (await web.do(ann.press("Pace"))).text
    await web.do(ann.command("/kick"))
    await web.do(ann.press("Zoe"))
    assert seats(lobby_of(lobby)) == ["Ann 👑", "Bob", "Cid"]
    assert (await table_of(lobby)).invite == invite
    await web.do(ann.press("Pace"))
    assert not (await table_of(lobby)).on_page


async def test_a_table_outlives_everyone_who_came_from_the_chat(web):
    party = await Party.gather(web, 1).sit("/new merda web")
    ann = party.robots[0]
    for name in ("Xia", "Yan", "Zoe"):
        await seat_guest(party, name)
    await begin(party)
    for line in ("/games", "/rules", "/language it", "/kick", "/forgetme"):
        assert (await web.do(ann.command(line))).text, line
    assert (await table_of(party)).host == "web:Xia"
    await web.do(ann.command("/stop"))
    assert "Zoe" in ann.standings.text


async def test_page_times_are_kept_apart_from_chat_times(web):
    party = await Party.gather(web, 3, "MERDA!").sit("/new merda web hands=2")
    await begin(party)
    await race(party, 310, 500)
    await race(party, 250, 600)
    bob = party.robots[1]
    stats = (await web.do(bob.command("/stats"))).text
    assert [line for line in stats.split("\n") if "Fastest" in line] == [
        "Fastest on the web: 0.25 s · median: 0.25 s",
        "Fastest on the web: 0.25 s · median: 0.31 s",
    ]
    await party.start("/new merda hands=1")
    await false_slap(party, next(robot for robot in party if not robot.has_set))
    stats = (await web.do(bob.command("/stats", bob.dm))).text
    assert "2 games" in stats
    assert "Fastest slap" not in stats
