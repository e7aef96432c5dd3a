from playwright.async_api import expect

from tests.browser.test_evening import cut_short, dealt_in


async def test_the_menu_shows_the_league_and_its_host_ends_a_season(web):
    ann, bob, cid = await web.seat(3, "merda", "hands=1")
    await dealt_in(web, ann, [bob, cid])
    await cut_short(web, [ann, bob, cid])
    for phone in (ann, bob):
        await phone("#open-menu").tap()
        await phone("#league").tap()
        await expect(phone("#league-rows b")).to_have_text(["10 pts", "5 pts", "0 pts"])
    await expect(bob("#end-season")).to_have_count(0)
    await ann("#end-season").tap()
    await ann("#confirm").tap()
    await expect(ann("#sheet")).to_contain_text("🏆 January 2027 · Ann")
