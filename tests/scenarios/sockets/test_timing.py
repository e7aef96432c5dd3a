"""A race on the page: each racer's time is their own claim, within the server's bounds."""

from bot.web.protocol import SOCKET_PATH
from core.cries import RACE_TIME
from core.live import GRACE
from tests.fakes.page import PageSocket
from tests.scenarios.sockets.stage import WEB_URL, loser, times


async def test_the_slowest_loses_and_not_the_last_to_arrive(web):
    ann, bob, cid = await web.begin()
    await web.call(ann)
    await web.wait(450)
    await web.do(await cid.slap(440))
    await web.wait(30)
    await web.do(await bob.slap(390))
    assert (times(ann), loser(ann)) == ({"Bob": 390, "Cid": 440}, "Cid")


async def test_a_false_claim_gains_little(web):
    ann, bob, cid = await web.begin()
    await web.call(ann)
    await web.wait(500)
    await web.do(await cid.slap())
    await web.wait(GRACE - 1)
    await web.do(await bob.slap(0))
    assert (times(ann), loser(ann)) == ({"Cid": 500, "Bob": 899}, "Bob")


async def test_a_slow_line_is_measured_and_allowed_for(web):
    ann, bob, cid = await web.begin()
    url = web.processes[0].address + SOCKET_PATH
    socket = await web.session.ws_connect(url, origin=WEB_URL, autoping=False)
    ping = await socket.receive()
    await socket.pong(b"too soon")
    await web.wait(250)
    await socket.pong(ping.data)
    web.pages.append(far := PageSocket(socket))
    await far.hello(**bob.way_back)
    await web.call(ann)
    await web.wait(900)
    await web.do(await far.slap(0))
    await web.do(await cid.slap(0))
    assert times(ann) == {"Bob": 550, "Cid": 800}


async def test_a_calls_id_works_only_on_the_socket_that_was_given_it(web):
    ann, bob, cid = await web.begin()
    watcher = await web.open(ann.state["watch"])
    await web.call(ann)
    await web.wait(300)
    assert await web.ask(cid, "slap", **bob.slap_fields(300)) == "refusal-too_late"
    assert cid.state["slapped"] == [] and watcher.calls == {}


async def test_reloading_does_not_start_the_time_again(web):
    ann, bob, cid = await web.begin()
    await web.call(ann)
    await bob.close()
    await web.wait(3000)
    bob = await web.open(**bob.way_back)
    await web.wait(200)
    await web.do(await bob.slap(200))
    await web.do(await cid.slap(3200))
    assert times(ann)["Bob"] == 3100


async def test_dropping_the_socket_excuses_nobody(web):
    ann, bob, cid = await web.begin()
    await web.call(ann)
    await bob.close()
    await web.wait(400)
    await web.do(await cid.slap(400))
    await web.wait(GRACE)
    assert loser(ann) == "Bob"


async def test_our_own_restart_runs_the_race_again(web):
    ann, *_ = pages = await web.begin()
    await web.call(ann)
    await web.restart(downtime=2 * RACE_TIME)
    ann, bob, cid = pages = [await web.open(**page.way_back) for page in pages]
    assert [page.phase for page in pages] == ["wait"] * 3
    while ann.phase == "wait":
        await web.wait(100)
    await web.wait(300)
    await web.do(await bob.slap())
    await web.wait(100)
    await web.do(await cid.slap())
    assert loser(ann) == "Cid"
