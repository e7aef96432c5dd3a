"""A game night on the page: one link carries a player from the sign-up to the ladder."""

import asyncio

import pytest
from yarl import URL

from bot.clock import DAY, MINUTE
from bot.web import limits
from bot.web.night_rooms import LINGER
from core.cries import SETTLING_TIME
from tests.fakes.telegram.init_data import signed_init_data
from tests.scenarios.nights.steps import Crowd
from tests.scenarios.parties.steps import come_in, secret_of
from tests.scenarios.sockets.night_steps import (
    begin,
    dealt,
    end_round,
    end_table,
    gather,
    ladder,
    open_night,
    signed_up,
    tables,
)
from tests.scenarios.sockets.stage import names
from tests.scenarios.sockets.test_erasing import erase, everything_stored
from tests.scenarios.sockets.test_ways_in import refusal
from tests.scenarios.stage import every_platform
from tests.scenarios.web.steps import link, ways_in


async def test_one_link_carries_each_player_through_every_round(web):
    await web.start()
    pages = await gather(web, 8)
    await pages[0].until(lambda: pages[0].night["count"] == "Signed up: 8")
    links = [page.way_back for page in pages]
    assert not await web.ask(pages[0], "go")
    await dealt(pages, 1)
    first = tables(pages)
    assert [len(page.state["seats"]) for page in pages] == [4] * 8
    await end_round(web, pages)
    await dealt(pages, 2)
    assert len(tables(pages) - first) == 2
    assert {page.night["table"] for page in pages} == {"The final", "Round 2, table 2"}

    hands = [page.own["cards"] for page in pages]
    await web.stop()
    await web.restart()
    pages = [await web.open(**way_back) for way_back in links]
    assert [page.own["cards"] for page in pages] == hands
    await end_round(web, pages)
    assert {(page.phase, page.night["stage"]) for page in pages} == {("night", "over")}
    assert [page.way_back for page in pages] == links
    rows = ladder(pages[0])
    assert rows[0] == ("🏆", pages[0].night["champion"], "20 pts") and len(rows) == 8
    assert all(ladder(page) == rows for page in pages)

    await web.wait(DAY)
    assert ladder(await web.open(**links[0])) == rows
    await web.wait(2 * DAY)
    assert await pages[0].ended() == "night-over"


async def test_a_night_is_played_to_its_champion(web):
    pages = await begin(web, 3, rounds=1)
    await web.wait(SETTLING_TIME)
    await web.play_out(pages, "MERDA!")
    ranked = [names(pages[0])[row["player"]] for row in pages[0].state["ending"]["rows"]]
    await web.wait(LINGER)
    assert [row[1] for row in ladder(pages[0])] == ranked
    assert pages[0].night["champion"] == ranked[0]


async def test_whoever_finishes_first_sees_the_ladder_and_so_does_the_television(web):
    pages = await begin(web, 8)
    television = await web.open(pages[0].night["watch"])
    top = [page for page in pages if page.state["table"] == television.state["table"]]
    others = [page for page in pages if page not in top]
    assert television.night["table"] == "Round 1, table 1" and not television.own
    assert "invite" not in television.night and "watch" not in television.night
    heard = len(others[0].received)
    await end_table(web, television.state["table"])
    assert len(ladder(television)) == 4 and top[0].phase == "over"
    await web.wait(LINGER)
    assert top[0].phase == "night" and ladder(top[0]) == ladder(television)
    assert "One table is still playing." in top[0].night["notes"]
    assert television.state["table"] == others[0].state["table"]
    assert not any('"type":"night"' in message for message in others[0].received[heard:])


async def test_only_a_television_that_holds_the_invite_shows_it(web):
    host = await open_night(web)
    invite = host.night["invite"]
    television = await web.open(invite["link"])
    assert not await web.ask(television, "television")
    assert (television.night["role"], television.night["invite"]) == ("watcher", invite)
    assert await web.ask(television, "join", name="Eve") == "page-needs-invite"
    assert await web.ask(television, "go") == "page-players-only"
    assert not await web.ask(host, "host_control", what="new_invite")
    assert "invite" not in television.night and host.night["invite"] != invite
    assert await refusal(web, invite["link"]) == "invite-expired"


async def test_a_latecomer_plays_from_the_next_round_but_not_after_the_last_has_begun(web):
    pages = await begin(web, 3)
    invite = pages[0].night["invite"]["link"]
    late = await come_in(web, invite, "Late")
    assert late.phase == "night" and late.night["notes"][0] == "You are in from the next round."
    too_late = await web.open(invite)
    await end_round(web, pages)
    await dealt([*pages, late], 2)
    assert "may_join" not in too_late.night and len(ladder(too_late)) == 3
    assert await web.ask(too_late, "join", name="Later") == "night-last-round"


async def test_someone_who_missed_a_round_is_out_until_they_ask_to_play(web):
    *pages, away = await begin(web, 4, rounds=3)
    await end_round(web, pages, absent=["P3"])
    await dealt(pages, 2)
    assert away.phase == "night" and away.night["may_join"]
    assert not await web.ask(away, "rematch")
    await end_round(web, pages)
    await dealt([away], 3)


async def test_only_the_host_removes_people_and_stops_it(web):
    host, bob, cid, dee, eve = await begin(web, 5)
    invite, number = host.night["invite"]["link"], host.night["people"][0]["number"]
    for request, fields in (("stop", {}), ("remove", {"number": number})):
        assert await web.ask(bob, request, **fields) == "host-or-admin"
    assert not await web.ask(host, "remove", number=number)
    assert await eve.ended() == "night-kicked"
    assert await refusal(web, **eve.way_back) == "night-kicked"
    assert await refusal(web, invite, guest=secret_of("P4")) == "night-kicked"
    assert not await web.ask(dee, "leave")
    assert await dee.ended() == "night-left"
    assert [seat.get("status") for seat in cid.state["seats"]].count("left") == 2
    assert not await web.ask(host, "stop")
    assert (cid.phase, cid.night["title"]) == ("night", "🏁 The game night was stopped")
    assert "champion" not in cid.night


async def test_a_guest_is_one_person_in_any_tab_or_browser(web):
    host, bob = await gather(web, 2)
    again = await web.open(host.night["invite"]["link"], guest=secret_of("P1"))
    assert not await web.ask(bob, "move_seat")
    moved = await web.open(bob.seat_link)
    assert again.way_back == moved.way_back == bob.way_back and signed_up(host) == ["P0", "P1"]
    assert await web.ask(host, "go") == "night-too-few"
    for _ in range(limits.SOCKETS_A_SEAT - 2):
        await web.open(**bob.way_back)
    assert await bob.ended() == "page-too-many-tabs"


async def test_a_wrong_secret_opens_nothing(web):
    host, *_ = await begin(web, 3)
    night, token = host.way_back["seat"].split(".")
    code = host.night["watch"].rpartition(".")[2]
    wrong = [
        *({"seat": f"{night}.{secret}"} for secret in ("", token[:-1], code)),
        *({"watch": f"{night}.{secret}"} for secret in ("", token)),
        {"seat": f"{host.state['table']}.{token}"},
    ]
    assert {await refusal(web, **hello) for hello in wrong} == {"page-link-dead"}
    assert await refusal(web, join=f"{night}.{code}") == "invite-expired"


async def test_a_language_lasts_from_round_to_round(web):
    pages = await begin(web, 3)
    assert not await web.ask(pages[1], "language", language="de")
    assert pages[1].state["language"] == "de" and pages[1].night["table"].startswith("Partie 1")
    await end_round(web, pages)
    await dealt(pages, 2)
    assert [page.state["language"] for page in pages] == ["en", "de", "en"]


async def test_it_starts_by_itself_at_the_time_that_was_typed(web):
    pages = await gather(web, 3, at="“in 20 minutes”", zones=["Mars/Olympus", "+0530"])
    assert "UTC+05:30" in pages[1].night["terms"][-1] and "may_start" not in pages[1].night
    assert await web.ask(pages[1], "go") == "host-or-admin"
    await web.wait(20 * MINUTE)
    await dealt(pages, 1)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"at": "soonish"}, "night-time-unclear"),
        ({"rounds": 11}, "night-bad-rounds"),
        ({"options": "live"}, "page-keeps-pace"),
    ],
)
async def test_a_night_that_cannot_be_opened_says_why(web, fields, reason):
    page = await web.open()
    assert await web.ask(page, "open_night", name="Ann", zones=["Europe/Rome"], **fields) == reason
    assert page.phase == "front"


async def test_a_guests_erasure_covers_the_night(web, redis):
    pages = await gather(web, 3)
    guest = await web.open(pages[0].night["invite"]["link"])
    assert not await web.ask(guest, "join", name="Zebedee")
    assert not await web.ask(pages[0], "go")
    await end_round(web, pages)
    await dealt([guest], 2)
    assert b"Zebedee" in await everything_stored(redis)
    assert (await erase(web, seats=[guest.way_back["seat"]]))[0] == 200
    assert await guest.ended() == "night-left"
    assert b"Zebedee" not in await everything_stored(redis)
    await end_round(web, pages)
    assert sorted(row[1] for row in ladder(pages[0])) == ["P0", "P1", "P2", "…"]


async def open_seat(stage, robot):
    """As their 🎴 does."""
    url = URL(link(ways_in(robot)[-1]))
    if url.fragment:
        return await stage.open(str(url))
    proof = signed_init_data(stage.platform.token, robot.user)
    return await stage.open(table=url.query["table"], init_data=proof)


@every_platform
async def test_a_night_from_a_chat_is_played_on_the_page(hosted):
    crowd = await Crowd.gather(hosted, 3).sign_up("/night merda web rounds=2")
    pages = [await open_seat(hosted, robot) for robot in crowd]
    assert ["invite" in page.night for page in pages] == [True, False, False]
    pages.append(await come_in(hosted, pages[0].night["invite"]["link"], "Guest"))
    await hosted.do(crowd.robots[0].command("/go"))
    for round_ in (1, 2):
        await dealt(pages, round_)
        await end_round(hosted, pages)
    assert f"🏆 {pages[0].night['champion']} " in crowd.ladder.text
    assert [len(ways_in(robot)) for robot in crowd] == [1, 1, 1]
    await hosted.wait(limits.OPEN_AFTER_THE_END)
    assert await refusal(hosted, **pages[0].way_back) == "page-over"


@pytest.mark.parametrize("platform_name", ["telegram"])
async def test_telegram_vouches_for_a_player_and_a_weekly_night_leads_to_the_next(hosted):
    crowd = await Crowd.gather(hosted, 4).begin("/night merda web rounds=1 weekly zone=Rome", 3)
    night = (await crowd.stored()).id
    pages = [await open_seat(hosted, robot) for robot in crowd.robots[:3]]
    stranger = signed_init_data(hosted.platform.token, crowd.robots[3].user)
    assert await refusal(hosted, table=night, init_data=stranger) == "page-link-dead"
    await dealt(pages, 1)
    television = await hosted.open(pages[0].night["watch"])
    await end_round(hosted, pages)
    assert signed_up(await hosted.open(television.night["next"])) == ["Ann"]


async def test_200_people_at_one_address_all_get_cards(web):
    host = await open_night(web)
    invite = host.night["invite"]["code"]

    async def sign_up(n):
        page = await web.connect(record=False)
        await page.hello(join=invite)
        await page.send("join", name=f"P{n}")
        await page.until(lambda: page.way_back or page.refusals)
        return page

    others = await asyncio.gather(*map(sign_up, range(1, 201)))
    assert [reason for page in others for reason in page.refusals] == ["night-full"]
    pages = [host, *(page for page in others if page.way_back)]
    await web.settle()
    assert len(signed_up(host)) == 200 and len(signed_up(pages[1])) <= 25
    await host.send("go")
    await dealt(pages, 1)
    assert len(tables(pages)) > 30 and all(page.closed is None for page in pages)


async def test_someone_removed_from_the_sign_up_with_their_page_closed_is_told_on_return(web):
    host, bob = await gather(web, 2)
    assert not await web.ask(host, "remove", number=host.night["people"][0]["number"])
    assert signed_up(host) == ["P0"]
    assert await refusal(web, **bob.way_back) == "night-kicked"
