"""Five phones and a television play three games, and nobody needs a second link."""

from playwright.async_api import expect

from bot.party.record import HOST_WAIT
from tests.browser.playing import play_out
from tests.scenarios.parties.steps import finish

TELEVISION = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}


async def dealt_in(stage, starter, screens):
    await stage.follow(starter)
    await stage.deal([starter])
    for screen in screens:
        await expect(screen("#game")).to_have_attribute("data-phase", "passing")
    return [member.name for member in (await stage.table()).people]


async def cut_short(stage, screens):
    """Other tests play each game to its end."""
    await finish(stage, stage.table_id)
    for screen in screens:
        await screen.standings()


async def test_an_evening(web, phones):
    ann, bob, cid, dee = await web.seat(4, "merda", "hands=1")
    invite = bob.page.url
    assert invite == await ann("#invite-link").input_value()

    television = await (await phones.new(**TELEVISION)).open(web.url)
    await television("#code").fill((await ann(".short-code").text_content()).lower())
    await television("#code").press("Enter")
    await television("#television").click()
    await expect(television("#lobby")).to_have_attribute("data-role", "watcher")
    assert await dealt_in(web, ann, [bob, television]) == ["Ann", "Bob", "Cid", "Dee"]
    await expect(television("#corner .short-code")).to_be_visible()

    eve = await (await phones.new()).open(invite)
    await expect(eve(".joining")).to_contain_text("A game is on")
    await eve("#name").fill("Eve")
    await eve("#join").tap()
    await expect(eve("#corner")).to_contain_text("You have a seat in the next game")
    await play_out(web, [ann, bob, cid, dee], "MERDA!")

    await dee("#go-home").tap()
    await dee("#confirm").tap()
    await expect(dee("#notice")).to_contain_text("You have left")
    await bob("#other-game").tap()
    await bob("#game-spoons").tap()
    await expect(eve("#lobby .brand")).to_contain_text("Spoons")
    await expect(cid("#party [data-doing=ready]")).to_have_count(2)
    await expect(television("#game")).to_have_attribute("data-phase", "over")
    assert await dealt_in(web, bob, [ann, cid, eve, television]) == ["Bob", "Eve", "Ann", "Cid"]
    await cut_short(web, [ann, bob, cid, eve, television])
    await expect(television("#party")).to_contain_text("Running score")

    await ann("#rematch").tap()
    await ann("#house-rules summary").tap()
    await ann("#lock").tap()
    await bob("#rematch").tap()
    await expect(bob("#house-rules")).to_be_hidden()
    await ann.page.close()
    await expect(bob(".member[data-status=gone]")).to_contain_text("Ann")
    await web.wait(HOST_WAIT)
    await bob("#house-rules summary").tap()
    await bob("#game-porco").tap()
    await expect(bob("#lobby .brand")).to_contain_text("Porco")
    await bob("#open-menu").tap()
    await bob("#move-seat").tap()
    other_browser = await (await phones.new()).open(await bob("#seat-link").input_value())
    assert await dealt_in(web, other_browser, [cid, eve, television]) == [
        "Ann",
        "Bob",
        "Cid",
        "Eve",
    ]
    await cut_short(web, [other_browser, cid, eve, television])
    assert {phone.page.url for phone in (other_browser, cid, eve)} == {invite}
