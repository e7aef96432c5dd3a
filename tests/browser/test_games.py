"""Whole games, by touch and by key."""

import pytest
from playwright.async_api import expect

from tests.browser.phone import Keyboard
from tests.browser.playing import play_out, play_until

DESKTOP = {"viewport": {"width": 1024, "height": 700}, "is_mobile": False, "has_touch": False}


async def test_friends_play_to_the_standings_before_a_watcher_and_have_a_rematch(web):
    ann, bob, _ = players = await web.seat(3, "merda", "hands=2")
    await ann("#open-menu").tap()
    television = await web.phones.new(**DESKTOP)
    await television.open(await ann("#watch-link").input_value())
    await ann.page.keyboard.press("Escape")
    everyone = await web.deal([*players, television])
    await expect(television("#seats .name")).to_have_text(["Ann", "Bob", "Cid"])
    assert [len(sight.cards) for sight in await web.look(everyone)] == [4, 4, 4, 0]

    await play_until(web, everyone, "MERDA!", lambda sights: sights[0].phase == "result")
    result = (await web.table()).game.result
    slowest = max({0, 1, 2} - {result.caller})
    assert (result.reason, result.loser) == ("slowest", slowest)
    for seat, phone in enumerate(everyone):
        loser = ["Ann", "Bob", "Cid"][slowest] + (" loses (you)" if seat == slowest else " loses")
        await expect(phone("#result .verdict")).to_contain_text(loser)

    assert sorted(await play_out(web, everyone, "MERDA!")) == ["Ann", "Bob", "Cid"]
    await bob("#rematch").tap()
    await expect(ann("#party [data-doing=ready]")).to_contain_text("Bob")
    await ann("#rematch").tap()
    await expect(bob("#lobby .member .name")).to_have_text(["Bob", "Ann"])


async def test_one_tap_on_the_front_page_starts_a_game_against_computers(web):
    phone = await web.phones.new(locale="it-IT", reduced_motion="no-preference")
    await phone.open(web.url)
    await phone("#play-now").tap()
    await web.follow(phone)
    await phone.shows(screen="game")
    await expect(phone("html")).to_have_attribute("lang", "it")
    await play_until(web, [phone], "MERDA!", lambda sights: sights[0].phase == "result")
    await expect(phone("#result .verdict")).to_be_visible()
    assert (await web.table()).game.result.loser != 0


@pytest.mark.parametrize(
    ("game", "options", "call"),
    [
        ("tappo", "deck=sicilian", "TAPPO!"),
        ("porco", "turns", "PORCO!"),
        ("merde", "silent", ""),
        ("burro", "ciuccio", "BURRO!"),
        ("spoons", "silent", ""),
        ("ship", "", "MY SHIP SAILS!"),
        ("dorminhoco", "", "DORMINHOCO!"),
    ],
)
async def test_each_other_game_is_played_to_its_end(web, game, options, call):
    (ann,) = await web.deal(await web.seat(1, game, f"hands=1 bots=2 {options}"))
    standings = await play_out(web, [ann], call)
    assert len(standings) == 3
    assert standings[-1] != "Ann"  # who never missed a pick, and raced in 300 ms


async def test_a_game_needs_no_pointer(web):
    ann = await web.phones.new(Keyboard, **DESKTOP)
    keys = (await ann.open(web.url)).page.keyboard

    async def tab_to(selector):
        await expect(ann(selector)).to_be_attached()
        for _ in range(40):
            if await ann(selector).evaluate("control => control === document.activeElement"):
                return
            await keys.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    await tab_to("[name=game]:checked")
    while await ann("[name=game]:checked").input_value() != "burro":
        await keys.press("ArrowRight")
    await tab_to("#name")
    await keys.type("Ann")
    await tab_to("#play-friends")
    await keys.press("Enter")
    await web.follow(ann)
    await web.choose(ann, "hands=2 bots=2")
    await expect(ann("#lobby .member")).to_have_count(3)
    await tab_to("#start")
    await keys.press("Enter")
    await ann.shows(screen="game")
    await keys.press("r")
    await expect(ann("#sheet")).to_contain_text("BURRO!")
    await keys.press("Escape")

    await play_out(web, [ann], "BURRO!")
    assert (await web.table()).game.players[0].losses == 0
    await tab_to("#rematch")
    await keys.press("Enter")
    await ann.shows(screen="lobby")


async def test_whoever_slaps_on_a_bluff_loses(web):
    ann, bob, _ = phones = await web.deal(await web.seat(3, "merda"))
    await web.wait(3000)
    await ann("#bluff").tap()
    await expect(bob("#pile")).to_have_attribute("data-mode", "race")
    sight = await bob.look()
    assert sight.word not in ("", "MERDA!")
    await web.wait(600)
    await web.move(bob.slap(sight))
    await play_until(web, phones, "MERDA!", lambda sights: sights[0].phase == "result")
    await expect(ann("#result .verdict")).to_contain_text("Bob")
    assert (await web.table()).game.result.reason == "fooled"
