"""The process stands still, and its alarms ring before it reads what the pages have sent."""

from core.waiting import GRACE
from tests.scenarios.sockets.stage import loser, times


async def stall(web, ms):
    web.clock.stall(ms)
    await web.settle()


async def test_slaps_that_waited_out_a_stall_keep_the_times_that_their_pages_took(web):
    ann, bob, cid = await web.begin()
    await web.call(ann)
    await stall(web, 2000)
    await web.do(await cid.slap(400))
    await web.do(await bob.slap(300))
    assert (times(ann), loser(ann)) == ({"Bob": 300, "Cid": 400}, "Cid")


async def test_a_stall_that_was_over_before_the_slap_does_not_make_a_false_claim_good(web):
    ann, bob, cid = await web.begin()
    await web.call(ann)
    await web.wait(200)
    await stall(web, 2000)
    await web.do(await cid.slap(400))
    await web.wait(550)
    await web.do(await bob.slap(200))
    assert (times(ann), loser(ann)) == ({"Cid": 400, "Bob": 2650}, "Bob")


async def test_a_pick_that_waited_out_a_stall_across_its_deadline_counts(web):
    ann, *others = await web.begin()
    for page in others:
        await web.do(await page.pick(page.own["cards"][0]))
    await web.wait((await web.table_of(ann)).game.clock.until - web.clock.now() - 10)
    await stall(web, 500)
    await web.wait(100)
    await web.do(await ann.pick(ann.own["cards"][0]))
    game = (await web.table_of(ann)).game
    assert (ann.refusals, game.pass_number, game.players[0].missed) == ([], 2, 0)


async def test_a_slap_at_a_dead_call_costs_nothing_though_the_wait_began_long_before(web):
    ann, *_ = pages = await web.begin()
    await web.call(ann)
    await web.restart(downtime=60_000)
    await web.wait(GRACE + 100)
    ann, bob, _ = [await web.open(**page.way_back) for page in pages]
    assert bob.phase == "wait"
    assert await web.ask(bob, "slap", hand=1) == "refusal-too_early"
    assert (await web.table_of(ann)).game.result is None
