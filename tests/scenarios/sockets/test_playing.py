"""Moves and actions, from the socket to the table and back."""

import pytest

from bot.text.games import cry_word
from bot.text.words import words_in
from core.cries import WRONG_WORD_COST
from core.games import GAMES
from core.live import BLUFF_TIME
from tests.scenarios.sockets.stage import loser, names, times
from tests.scenarios.stage import every_platform


@pytest.mark.parametrize("game", GAMES)
async def test_each_game_is_played_to_its_standings(web, game):
    pages = await web.begin(3, game, "hands=1")
    await web.play_out(pages, cry_word(words_in("en"), game))
    assert len(pages[0].state["ending"]["rows"]) == 3
    assert [page.refusals for page in pages] == [[], [], []]


async def test_one_message_starts_a_game_against_computers(web):
    page = await web.open()
    assert page.phase == "front"
    await web.ask(page, "open", name="Ann", game="merda", options="hands=2", start=True)
    assert [seat.get("computer", False) for seat in page.state["seats"]] == [False, True, True]
    await web.play_out([page], "MERDA!")


async def test_a_pick_shows_to_all_and_the_last_one_passes_the_cards(web):
    ann, bob, cid = pages = await web.begin()
    card = ann.own["cards"][0]
    await web.do(await ann.pick(card))
    assert ann.own["pick"] == card and bob.state["waiting"] == [1, 2]
    for page in (bob, cid):
        await web.do(await page.pick(page.own["cards"][0]))
    assert [page.turn for page in pages] == [(1, 2)] * 3
    assert card in bob.own["cards"] + cid.own["cards"]


async def test_a_bluff_catches_whoever_slaps_on_it(web):
    ann, bob, _ = await web.begin()
    await web.ask(ann, "bluff", hand=1)
    assert bob.state["cry"]["word"] != "MERDA!"
    await web.wait(400)
    await web.do(await bob.slap(400))
    assert (loser(ann), ann.state["result"]["reason"]) == ("Bob", "fooled")


async def test_a_silent_table_has_feints_and_no_words(web):
    ann, bob, cid = await web.begin(3, "merda", "silent")
    await web.ask(ann, "bluff", hand=1)
    assert bob.state["cry"]["feint"] and bob.state["cry"]["word"] == ""
    await web.wait(BLUFF_TIME)
    await web.call(cid)
    assert not bob.state["cry"].get("feint") and bob.state["slapped"] == [2]


async def test_burros_wrong_word_costs_time(web):
    ann, bob, cid = await web.begin(3, "burro")
    await web.call(ann)
    cry = bob.state["cry"]
    await web.wait(400)
    await web.do(await bob.slap(400, next(w for w in cry["choices"] if w != cry["word"])))
    assert bob.refusals == ["done-wrong_word"]
    await web.do(await bob.slap(400))
    await web.do(await cid.slap(400))
    assert times(ann) == {"Cid": 400, "Bob": 400 + WRONG_WORD_COST}


async def test_the_lobby_is_set_up_from_the_page(web):
    ann, bob = await web.gather(2)
    assert await web.ask(ann, "go") == "too-few"
    await web.ask(bob, "add_computer")
    await web.ask(bob, "add_computer")
    await web.ask(ann, "remove_computer")
    await web.ask(ann, "switch", text="spoons")
    assert (len(names(bob)), bob.state["summary"]["game"]) == (3, "spoons")
    assert await web.ask(bob, "lock", locked=True) == "host-locks"
    await web.ask(ann, "lock", locked=True)
    assert await web.ask(bob, "add_computer") and await web.ask(bob, "go")
    await web.ask(ann, "go")
    assert bob.state["screen"] == "game"


@pytest.mark.parametrize("text", ["live", "async", "talk", "questions", "no such thing"])
async def test_a_page_cannot_choose_what_a_page_cannot_play(web, text):
    (ann,) = await web.gather(1)
    before = (await web.table_of(ann)).setup
    assert await web.ask(ann, "switch", text=text)
    assert (await web.table_of(ann)).setup == before
    assert await web.ask(await web.open(), "open", name="Bob", game="merda", options=text)


async def test_each_page_has_its_own_language(web):
    ann, bob = await web.gather(2)
    watcher = await web.open(ann.state["watch"], language="fr-CH")
    await web.ask(bob, "language", language="it")
    assert [page.state["language"] for page in (ann, bob, watcher)] == ["en", "it", "fr"]
    assert (await web.open(**bob.way_back, language="es")).state["language"] == "it"


@every_platform
async def test_a_groups_table_is_started_played_and_rematched_on_the_page(party):
    stage, pages = party.stage, [robot.page for robot in party]
    await stage.ask(pages[0], "switch", text="hands=1")
    await stage.ask(pages[0], "go")
    await stage.play_out(pages, "MERDA!")
    assert party.robots[0].standings
    assert not await stage.ask(pages[1], "rematch")
    assert [page.phase for page in pages] == ["over", "lobby", "over"]


async def test_a_guest_opens_the_rematch_of_a_groups_table(party):
    stage, ann = party.stage, party.robots[0]
    guest = await stage.open(ann.page.state["invite"]["link"])
    await stage.ask(guest, "join", name="Zoé")
    await stage.ask(ann.page, "go")
    assert await stage.ask(guest, "stop")
    await stage.ask(ann.page, "stop")
    assert not await stage.ask(guest, "rematch")
    assert names(guest) == ["Zoé"] and "Zoé" in ann.newest("🪑").text


async def test_a_page_that_opens_in_the_middle_of_a_count_joins_it(web):
    pages = await web.begin(3, "chancho", "count")  # which lets 2 s pass
    assert [page.state["clock"] for page in pages] == [{"left": 3_000, "length": 3_000}] * 3
    late = await web.open(pages[0].state["watch"])
    assert late.state["clock"] == {"left": 1_000, "length": 3_000}
