"""`doctor` tries WEB_URL. Each address here is a server of the test's own."""

import contextlib
import socket

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.hosting.web_url_check import web_url_fault
from tests.bot.cli.test_doctor import troubles
from tests.redis_servers import HOST, RedisServer, free_port
from tests.scenarios.sockets.stage import PageStage


@contextlib.asynccontextmanager
async def site(handler):
    app = web.Application()
    app.router.add_get("/{path:.*}", handler)
    async with TestServer(app, host=HOST) as server:
        yield f"http://{HOST}:{server.port}"


async def test_the_way_to_the_port_is_tried_before_the_bot_runs(redis_server):
    port = free_port()
    settings = {"port": port, "metrics_token": "s3cret", "redis_url": redis_server.url}
    found = await troubles(web_url=f"localhost:{port}", **settings)
    assert found == "warning: WEB_URL works, but only on this machine: phones need HTTPS."
    found = await troubles(web_url=f"https://{HOST}:{port}", **settings)
    assert found.startswith("failure: WEB_URL does not answer in HTTPS")


async def test_a_running_bot_passes(redis):
    async with PageStage(redis, "telegram") as stage:
        address = stage.processes[0].address
        assert await web_url_fault(address, int(address.rpartition(":")[2])) is None


async def test_a_bot_that_was_started_without_it_is_named(redis):
    async with PageStage(redis, "telegram", web_url=None) as stage:
        assert "started without WEB_URL" in await web_url_fault(stage.processes[0].address, None)


async def test_a_proxy_that_drops_websockets_is_named():
    port = free_port()

    async def forward(request):
        async with aiohttp.request("GET", f"http://{HOST}:{port}{request.path}") as answer:
            return web.Response(status=answer.status, body=await answer.read())

    async with site(forward) as proxy:
        assert "let WebSockets through" in await web_url_fault(proxy, port)


@pytest.mark.parametrize(
    ("page", "its_socket", "cause"),
    [
        (200, 200, "not this bot"),
        (200, 403, "another WEB_URL"),
        (302, 302, "redirects"),
        (502, 502, "error 502"),
    ],
)
async def test_another_server_is_told_from_the_bot(page, its_socket, cause):
    async def answer(request):
        status = page if request.path == "/play" else its_socket
        return web.Response(status=status, headers={"Location": "/login"})

    async with site(answer) as address:
        assert cause in await web_url_fault(address, None)


async def test_a_self_signed_certificate_is_named(redis_program):
    with RedisServer(tls=True) as server:
        assert "certificate is not valid" in await web_url_fault(
            f"https://{HOST}:{server.port}", None
        )


async def test_a_closed_port_and_an_unknown_name_are_told_apart(monkeypatch):
    def unknown(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    with socket.socket() as closed:
        closed.bind((HOST, 0))
        address = f"http://{HOST}:{closed.getsockname()[1]}"
        assert "does not answer" in await web_url_fault(address, None)
    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    assert "name is not found" in await web_url_fault("https://tappo.invalid", None)
