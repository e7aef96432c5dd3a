import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from adapters.contract import BadCredentials, NotStored
from adapters.events import Answer
from adapters.telegram.webhook import MAX_BODY, SECRET_HEADER, secret_of
from tests.adapters.latencies import Gated
from tests.adapters.telegram.rig import screen, until
from tests.fakes.platform import Fault


@pytest.fixture
async def post(rig, telegram):
    """Turns the rig's adapter into a mounted webhook, and posts to it."""

    async def receive(request):
        return await rig.adapter.webhook(request)

    async def post(body, secret=None):
        headers = {SECRET_HEADER: secret_of(telegram.token) if secret is None else secret}
        async with client.post(server.make_url("/telegram"), data=body, headers=headers) as reply:
            return reply.status

    app = web.Application()
    app.router.add_post(rig.adapter.webhook_path, receive)
    async with TestServer(app) as server, aiohttp.ClientSession() as client:
        await rig.adapter.close()
        rig.adapter = rig.new_adapter(public_url=str(server.make_url("/")))
        await rig.adapter.start()
        yield post


async def test_a_press_is_delivered_and_the_webhook_outlives_us(post, rig, telegram):
    rig.fail("setWebhook", Fault(429, retry_after=0))
    await rig.listen()
    receipt = rig.press(await rig.pile())
    assert [event.payload for event in await rig.heard()] == ["slap"]
    assert receipt.acknowledged
    await rig.stop()
    assert (rig.adapter.exclusive, rig.since, telegram.listeners) == (False, None, 1)
    assert await post(b'{"update_id": 1}') == 503


async def test_the_reply_waits_for_the_handler_and_holds_only_its_lane(post, rig, telegram):
    release = asyncio.Event()

    async def script(event):
        await release.wait()

    rig.script = script
    await rig.listen()
    pile = await rig.pile()
    telegram.react(rig.ada, pile)
    telegram.react(rig.bob, pile)
    rig.press(pile)
    await until(lambda: len(rig.events) == 2)
    assert len(telegram.updates.queue) == 3
    release.set()
    assert [event.person.name for event in await rig.heard()] == ["Ada", "Ada", "Bob"]


async def test_a_reaction_that_waited_in_its_lane_is_dated_by_a_later_update(
    post, rig, telegram, clock
):
    await rig.listen()
    pile, start = await rig.pile(), clock()
    telegram.latency = gated = Gated()
    telegram.react(rig.ada, pile)
    telegram.react(rig.bob, pile)
    await until(lambda: gated.legs)
    assert rig.events == []
    gated.legs[0].set()
    await until(lambda: len(gated.legs) == 2)  # our reply is on its way, and Bob's waits for it
    telegram.latency = None
    clock.ms += 30
    telegram.say(rig.ada, rig.group, "after Bob")
    await until(lambda: len(rig.events) == 2)
    clock.ms += 70
    gated.legs[1].set()
    stamps = [(event.order, event.at - start) for event in await rig.heard()]
    assert stamps == [(1000, 0), (1002, 30), (1001, 30)]


async def test_an_unstored_press_comes_again_with_its_first_stamp(post, rig, clock):
    async def script(event):
        clock.ms += 10
        if len(rig.events) < 3:
            raise NotStored(Answer(screen("Hold on")))

    rig.script = script
    await rig.listen()
    receipt = rig.press(await rig.pile())
    events = await rig.heard()
    assert events == [events[0]] * 3
    assert (receipt.text, len(rig.calls("answerCallbackQuery"))) == ("Hold on", 1)


async def test_bad_requests_are_refused(post, rig):
    async def endless():
        for _ in range(5):
            yield b" " * (MAX_BODY // 4)

    await rig.listen()
    assert [await post(b'{"update_id": 1}', secret) for secret in ("", "é", "0" * 64)] == [403] * 3
    assert [await post(body) for body in (b"", b"\xff", b"[]", b"{}", b"[" * 9999)] == [400] * 5
    assert await post(b" " * (MAX_BODY + 1)) == 413
    assert await post(endless()) == 413
    assert rig.events == []


async def test_an_unreadable_update_is_taken_so_that_it_blocks_no_other(post, rig):
    await rig.listen()
    assert await post(b'{"update_id": 1, "message": 5, "odd": "\\ud83d"}') == 200
    assert rig.events == []


async def test_a_refused_address_names_the_setting(rig):
    adapter = rig.new_adapter(public_url="http://tappo.invalid")
    await adapter.start()
    with pytest.raises(BadCredentials, match="PUBLIC_URL"):
        await adapter.listen(rig.handle)
    await adapter.close()


async def test_a_webhook_that_telegram_cannot_reach_is_an_outage_until_it_can(
    post, rig, telegram, monkeypatch
):
    monkeypatch.setattr("adapters.telegram.webhook.CHECK_PAUSE", 0.002)
    monkeypatch.setattr("adapters.telegram.webhook.CHECK_EVERY", 0.002)
    await rig.listen()
    pile = await rig.pile()
    address, telegram.updates.webhook = telegram.updates.webhook, "https://unreachable.example"
    rig.press(pile)
    rig.adapter.ask_to_confirm("telegram")
    await until(lambda: rig.since is None)
    assert rig.adapter.confirmed_until("telegram") == 0
    telegram.updates.webhook = address
    await until(lambda: rig.adapter.confirmed_until("telegram"))
    assert (len(await rig.heard()), rig.since) == (1, telegram.now())
