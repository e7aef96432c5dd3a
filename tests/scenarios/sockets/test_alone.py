"""One person against computers, on the page."""

import random

from bot.clock import DAY, HOUR, MINUTE
from core.cries import SETTLING_TIME
from tests.fakes.page import spare

GUEST = "a" * 32


async def start_alone(web, game="merda"):
    page = await web.open()
    assert not await web.ask(page, "open", name="Ann", game=game, start=True, guest=GUEST)
    await web.wait(SETTLING_TIME)
    return page


async def test_no_card_is_passed_for_someone_who_takes_their_time(web):
    page = await start_alone(web)
    await web.wait(20 * MINUTE)
    assert (await web.table_of(page)).game.players[0].missed == 0


async def test_the_computers_stand_still_while_their_opponent_looks_away(web):
    page = await web.open()
    await web.ask(page, "open", name="Ann", game="merda", options="count", start=True)
    await web.ask(page, "look_away", away=True)
    before = page.turn, page.own["cards"]
    await web.wait(2 * HOUR)
    await web.ask(page, "look_away", away=False)
    assert (page.phase, page.turn, page.own["cards"]) == ("passing", *before)
    await web.wait(10_000)
    assert (page.phase, page.turn) != ("passing", before[0])


async def test_a_move_ends_the_wait(web):
    page = await start_alone(web)
    await web.ask(page, "look_away", away=True)
    await web.wait(MINUTE)
    assert page.state["paused"]
    await web.do(await page.pick(spare(page.own["cards"], random.Random(0))))
    assert (page.refusals, page.state.get("paused")) == ([], None)


async def test_looking_away_stops_neither_a_race_nor_a_game_with_friends(web):
    alone, (ann, _, _) = await start_alone(web), await web.begin(3)
    await web.call(alone)
    for page in (alone, ann):
        await web.ask(page, "look_away", away=True)
        assert not (await web.table_of(page)).paused_at


async def test_a_game_that_nobody_comes_back_to_ends(web):
    page = await start_alone(web)
    await web.ask(page, "look_away", away=True)
    await page.close()
    for wait in (DAY, *[HOUR] * 5):
        await web.wait(wait)
    assert (await web.table_of(page)).over


async def test_the_oldest_game_that_waits_makes_room_for_a_new_table(web, monkeypatch):
    for module in ("lookup", "alone"):
        monkeypatch.setattr(f"bot.table.{module}.MOST_TABLES", 2)
    pages = [await start_alone(web) for _ in range(3)]
    (host,) = await web.gather(1)
    visitor = await web.open(host.state["invite"]["link"])
    assert not await web.ask(visitor, "join", name="Bob", guest=GUEST)
    assert [page.phase == "over" for page in pages] == [True, True, False]


async def test_a_double_tap_opens_one_table_and_is_not_told_off(web):
    page = await start_alone(web)
    table = page.state["table"]
    assert not await web.ask(page, "open", name="Ann", start=True, guest=GUEST)
    assert page.state["table"] == table


async def test_the_calls_follow_the_language_of_a_player_alone_and_not_of_one_among_friends(web):
    alone, (ann, _, _) = await start_alone(web), await web.begin(3)
    for page in (alone, ann):
        await web.ask(page, "language", language="fr")
    assert [(await web.table_of(page)).language for page in (alone, ann)] == ["fr", "en"]
