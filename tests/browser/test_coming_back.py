"""A reload, a second tab and a restart of the bot each bring a player back to their seat."""

from playwright.async_api import expect

from bot.clock import MINUTE
from tests.browser.playing import play_out, play_until


async def test_a_reload_and_a_second_tab_show_the_same_hand_and_either_can_play(web):
    ann, bob = await web.seat(2, "merda", "hands=1 bots=1")
    invite = await ann("#invite-link").input_value()
    _, before = await web.look(await web.deal([ann, bob]))
    await bob.page.reload()
    tabs = [bob, await bob.second_tab(bob.page.url), await bob.second_tab(invite)]
    assert await web.look(tabs) == [before] * 3
    stranger = await (await web.phones.new()).open(bob.page.url)
    await stranger.shows(screen="notice")

    await tabs[1]("#card-2").tap()
    await expect(bob("#card-2")).to_have_attribute("aria-pressed", "true")
    for done in (bob, tabs[1], stranger):
        await done.page.close()
    await play_until(web, [ann, tabs[2]], "MERDA!", lambda sights: sights[1].pass_number == 3)


async def test_a_restart_in_a_race_punishes_nobody_and_the_game_goes_on(web):
    phones = await web.deal(await web.seat(3, "merda", "hands=1"))
    before = await play_until(web, phones, "MERDA!", lambda sights: sights[0].phase == "cry")
    await web.come_back(phones, downtime=5 * MINUTE)
    assert [sight.cards for sight in await web.look(phones)] == [sight.cards for sight in before]
    assert (await web.table()).game.result is None

    await play_out(web, phones, "MERDA!")
    result = (await web.table()).game.result
    assert result.reason == "slowest"
    assert max(time.ms for time in result.times) < 2000  # three racers, and none of the downtime


async def test_a_pick_that_was_lost_with_its_socket_does_not_look_made(web):
    (ann,) = await web.deal(await web.seat(1, "merda", "bots=2"))
    await web.look([ann])
    await ann.frame.evaluate("""() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type !== "pick") return send.call(this, text);
        WebSocket.prototype.send = send;
        this.close();
      };
    }""")
    await ann("#card-1").tap()
    await expect(ann("#toast")).not_to_be_empty()
    await ann.shows(connection="open")
    await expect(ann("#cards [aria-pressed=true]")).to_have_count(0)
