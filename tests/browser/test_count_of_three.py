"""The count of three, from the front page to the moving cards."""

from playwright.async_api import expect

from core.deal import COUNT_GRACE

_COUNT = """async () => {
  const load = (name) => import(new URL(name, document.querySelector("script").src));
  window.count = (await load("game/count.js")).countOfThree();
  document.body.append(count.root);
  window.felt = 0;
  (await load("sound.js")).vibrateWith(() => felt++);
}"""
_TELL = "(left) => count.update({ phase: 'passing', clock: { left, length: 3000 } })"


async def test_the_front_page_offers_it_and_a_pick_made_on_three_still_moves(web):
    ann = await (await web.phones.new()).open(web.url)
    offer = ann("label:has(#count)")
    await ann("label[data-game=dorminhoco]").tap()
    await expect(offer).to_be_hidden()
    await ann("label[data-game=chancho]").tap()
    await offer.tap()
    await ann("#play-now").tap()
    await web.follow(ann)
    await expect(ann("#count-of-three")).to_have_text("3")
    await web.wait(3_000)
    [sight] = await web.look([ann])
    assert sight.pass_number == 1
    await web.move(ann.pick(sight))
    await web.wait(COUNT_GRACE)
    game = (await web.table()).game
    assert (game.pass_number, game.seat(0).passed_for) == (2, ())


async def test_each_beat_is_given_once_though_states_arrive_unevenly(web):
    phone = await web.phones.new()
    await phone.page.clock.install(time=0)
    await (await phone.open(web.url)).shows(screen="front")
    await phone.page.clock.pause_at(3_600)
    await phone.page.evaluate(_COUNT)
    seen = []
    # The second state took 200 ms longer than the first, and the last begins the next count.
    for left, wait in ((3_000, 1_010), (2_190, 0), (1_990, 1_000), (990, 1_000), (3_000, 0)):
        await phone.page.evaluate(_TELL, left)
        await phone.page.clock.run_for(wait)
        seen.append(await phone.page.evaluate("[count.root.textContent, felt]"))
    assert seen == [["1", 1], ["1", 1], ["2", 2], ["3", 3], ["…", 3]]
