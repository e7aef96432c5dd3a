"""A game night from the front page to its champion, with a television."""

from playwright.async_api import expect

from bot.night.rounds import BREAK
from tests.browser.test_evening import TELEVISION
from tests.scenarios.parties.steps import come_in
from tests.scenarios.sockets.night_steps import dealt, end_table


async def test_a_night(web, phones):
    ann = await (await phones.new()).open(web.url)
    await ann("#name").fill("Ann")
    await ann("#night-offer summary").tap()
    await ann("#rounds").select_option("2")
    await ann("#at").fill("in 1 hour")
    await ann("#open-night").tap()
    await expect(ann(".about-night")).to_contain_text("Starts by itself")
    invite = await ann("#invite-link").input_value()
    television = await phones.new(**TELEVISION)
    await television.open(await ann("#television-link").input_value())
    bob = await (await phones.new()).open(invite)
    await bob("#name").fill("Bob")
    await bob("#join").tap()
    cid = await come_in(web, invite, "Cid")
    await expect(television("#night-list h3")).to_have_text("Signed up: 3")

    await ann("#start").tap()
    for round_, title in enumerate(("Round 1, table 1", "The final"), 1):
        await dealt([cid], round_)
        await bob.page.reload()
        for phone in (ann, bob):
            await expect(phone("#bar h1")).to_have_text(title)
            await expect(phone("#cards [data-card]")).to_have_count(4)
        await expect(television("#beside .row")).to_have_count(3 * (round_ - 1))
        await end_table(web, cid.state["table"])
        await web.wait(BREAK)
    for screen in (ann, bob, television):
        await expect(screen("#champion")).to_have_text(f"🏆 {cid.night['champion']}")
    assert bob.page.url == invite
