"""Erasing covers all that a browser has done, and is confirmed only when it is done."""

from playwright.async_api import expect

STORED = "[Object.keys(localStorage), history.state]"


async def erase(phone):
    for control in ("#erase", "#confirm"):
        await phone(control).tap()


async def test_a_guest_who_has_left_is_erased_from_standings_that_are_open(web):
    ann, bob = await web.deal(await web.seat(2, "merda", "bots=2"))
    for phone, way_out in ((bob, "#leave"), (ann, "#stop")):
        for control in ("#open-menu", way_out, "#confirm"):
            await phone(control).tap()
    await expect(ann("#standings")).to_contain_text("Bob")
    await erase(bob)
    await expect(bob("#notice")).to_contain_text("Done.")
    await expect(ann("#game")).not_to_contain_text("Bob")
    await expect(bob("#erase")).to_have_count(0)
    assert await bob.frame.evaluate(STORED) == [[], None]


async def test_the_front_page_erases_new_seats_and_those_stored_with_no_secret(web):
    (ann,) = await web.gather(1)
    old = await web.open(ann.state["invite"]["link"])
    await web.ask(old, "join", name="Old")
    phone = await (await web.phones.new()).join(ann.state["invite"]["link"], "New")
    await phone.frame.evaluate(
        "seat => localStorage['tappo.seats'] = JSON.stringify([{ seat, at: Date.now() }])",
        old.way_back["seat"],
    )
    await phone.open(web.url)
    await phone("#open-menu").tap()
    await erase(phone)
    await expect(phone("#notice")).to_contain_text("Done.")
    assert [member.name for member in (await web.table_of(ann)).members] == ["Ann"]
    assert await phone.frame.evaluate(STORED) == [["tappo.front"], None]


async def test_while_the_bot_is_down_it_says_so_and_can_be_done_later(web):
    ann, bob = await web.seat(2, "merda")
    web.phones.outage = True
    await web.stop()
    await bob("#open-menu").tap()
    await erase(bob)
    await expect(bob("#toast")).to_contain_text("not erased yet")
    await web.restart(0)
    await bob.shows(connection="open")
    await bob("#open-menu").tap()
    await erase(bob)
    await expect(bob("#notice")).to_contain_text("Done.")
    await expect(ann("#lobby .member .name")).to_have_text(["Ann"])
