"""Leagues on the page, and a group's moderators there."""

import json

from bot.clock import DAY
from tests.scenarios.days.steps import ask
from tests.scenarios.parties.steps import come_in, invite_of, play, secret_of
from tests.scenarios.sockets import night_steps
from tests.scenarios.sockets.test_erasing import SECRET, erase, everything_stored, sit_with


async def league(stage, page, **fields):
    assert not await stage.ask(page, "league", **fields)
    return next(m["league"] for m in map(json.loads, reversed(page.received)) if "league" in m)


async def points(stage, page):
    return {row["name"]: row["points"] for row in (await league(stage, page))["rows"]}


async def gather(stage, first, *others):
    host = await stage.open()
    assert not await stage.ask(host, "open", name=first, game="merda", guest=secret_of(first))
    return [host, *[await come_in(stage, invite_of(host), name) for name in others]]


async def go_home(stage, pages, days):
    for page in pages:
        await page.close()
    await stage.wait(days * DAY)


async def test_guests_keep_their_league_from_one_party_to_the_next(web):
    ann, *_ = pages = await gather(web, "Ann", "Bob", "Cid")
    assert await web.ask(ann, "league") == "league-play-first"
    await play(web, ann)
    await go_home(web, pages, 7)
    bob, _, cid = pages = await gather(web, "Bob", "Ann", "Cid")
    await play(web, bob)
    assert await points(web, cid) == {"Ann": "15 pts", "Bob": "15 pts", "Cid": "0 pts"}
    zed = await come_in(web, invite_of(bob), "Zed")
    assert await web.ask(zed, "league") == "league-play-first"

    await go_home(web, [*pages, zed], 20)
    await erase(web, guest=secret_of("Ann"))
    bob, _ = await gather(web, "Bob", "Cid")
    shown = await league(web, bob)
    assert (shown["rows"], shown["champions"]) == ([], ["🏆 January 2027 · Bob"])
    assert all([await web.redis.ttl(key) > 0 for key in await web.redis.keys("*league*")])


async def test_only_the_host_ends_a_season_or_switches_the_league_off(web):
    ann, bob, _ = await gather(web, "Ann", "Bob", "Cid")
    await play(web, ann)
    began = (await league(web, ann))["began"]
    assert "switch" not in await league(web, bob)
    for asked in ("end", "off"):
        assert await web.ask(bob, "league", ask=asked, began=began) == "league-for-admins"
    ended = await league(web, ann, ask="end", began=began)
    assert ended["champions"] == ["🏆 January 2027 · Ann"]
    assert await web.ask(ann, "league", ask="end", began=began) == "old-button"
    assert (await league(web, ann, ask="off"))["switch"] == "Switch the league on"


async def test_all_the_tables_of_a_night_on_the_page_count_in_one_league(web):
    await play(web, (await gather(web, "P1", "P2", "P3"))[0])
    pages = await night_steps.begin(web, 8, rounds=1)
    await night_steps.end_round(web, pages)
    won = {name: figure for _, name, figure in night_steps.ladder(pages[0])}
    assert all([await points(web, page) == won for page in pages])
    assert "switch" in await league(web, pages[0])


async def test_a_guest_is_in_the_groups_league_until_they_erase_their_data(party):
    stage, ann = party.stage, party.robots[0]
    guest = await sit_with(stage, ann.page, guest=SECRET)
    assert not await stage.ask(ann.page, "switch", text="merda hands=1")
    await stage.ask(ann.page, "go")
    await stage.play_out([*(robot.page for robot in party), guest], "MERDA!")
    assert "Zebedee" in await ask(stage, ann, "/league")
    assert "Ann" in await points(stage, guest)
    assert await stage.ask(ann.page, "league", ask="off") == "league-for-admins"
    await erase(stage, guest=SECRET)
    assert "Ann" in await ask(stage, ann, "/league")
    assert b"Zebedee" not in await everything_stored(stage.redis)


async def test_someone_muted_in_the_group_neither_bluffs_nor_writes_a_forfeit(party):
    stage, (ann, bob, _) = party.stage, party.robots
    stage.platform.mute(bob.user, party.group)
    assert await stage.ask(bob.page, "switch", text='tappo forfeit="Sings"') == "muted"
    await stage.ask(ann.page, "go")
    await stage.wait(3000)
    assert await stage.ask(bob.page, "bluff", hand=1) == "muted"
    assert not await stage.ask(ann.page, "bluff", hand=1)
