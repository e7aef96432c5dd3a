"""A page that cannot connect says why, and so does a press that it cannot send."""

import contextlib

from aiohttp import web as server
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from tests.redis_servers import HOST


@contextlib.asynccontextmanager
async def proxy_without_websockets(web, **headers):
    """Passes plain requests on to the bot. Yields the page's address there."""

    async def forward(request):
        address = web.processes[0].address + request.raw_path
        async with web.session.get(address, headers={"Host": request.host} | headers) as answer:
            body, kind = await answer.read(), answer.content_type
            return server.Response(status=answer.status, body=body, content_type=kind)

    app = server.Application()
    app.router.add_get("/{path:.*}", forward)
    async with TestServer(app, host=HOST) as proxy:
        yield str(proxy.make_url("/play"))


async def test_it_names_a_proxy_that_blocks_its_socket_and_an_address_that_is_refused(web):
    web.phones.outage = True
    async with (
        proxy_without_websockets(web) as blocking,
        proxy_without_websockets(web, Host="tappo.example") as foreign,
    ):
        blocked, refused = [await (await web.phones.new()).open(url) for url in (blocking, foreign)]
        await expect(blocked("#connection")).to_contain_text("blocks its WebSocket")
        await expect(refused("#connection")).to_contain_text("doesn't accept this address")


async def test_it_tells_a_stopped_bot_from_a_phone_that_is_offline_and_drops_no_press(web):
    (ann,) = await web.seat(1, "merda")
    web.phones.outage = True
    await web.stop()
    await expect(ann("#connection")).to_contain_text("The bot doesn't answer")
    await ann("#start").tap()
    await expect(ann("#toast")).to_contain_text("that didn't count")
    await ann.page.context.set_offline(True)
    await expect(ann("#connection")).to_contain_text("This device is offline")
    await ann.page.context.set_offline(False)
    await web.restart(0)
    await expect(ann("#connection")).to_be_empty()
