"""A lobby whose host has gone."""

from playwright.async_api import expect

from bot.clock import MINUTE


async def test_the_others_start_a_locked_lobby_once_its_host_has_gone_quiet(web):
    ann, bob = await web.seat(2, "merda", "bots=1")
    host = await web.open(seat=await ann.frame.evaluate("history.state.seat"))
    await web.ask(host, "lock", locked=True)
    await ann.page.close()
    await expect(bob("#lobby .start")).to_contain_text("Only the host")
    await bob("#start").tap()
    await expect(bob("#toast")).to_contain_text("another 2 min")
    await web.wait(2 * MINUTE)
    await bob("#start").tap()
    await bob.shows(screen="game")
