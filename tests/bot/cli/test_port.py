from contextlib import asynccontextmanager
from types import SimpleNamespace
from unittest import mock

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request
from prometheus_client import generate_latest
from redis.exceptions import BusyLoadingError

from bot.cli.port import MAX_BODY, listen
from bot.hosting.forwarding import believe_proxies, is_direct_and_private
from bot.hosting.metrics import Metrics
from bot.hosting.settings import SettingError, Settings
from tests.redis_servers import HOST, free_port


@asynccontextmanager
async def site(*, port=None, readiness=True, token=None, public=False):
    port = port or free_port()
    metrics = Metrics()
    metrics.moves.labels(kind="pick").inc()

    async def ready():
        if isinstance(readiness, Exception):
            raise readiness
        return readiness

    async def scrape():
        return generate_latest(metrics.registry)

    async def measure(request):
        return web.Response(text=str(len(await request.read())))

    bot = SimpleNamespace(ready=ready, scrape=scrape, pages=None)
    settings = Settings(metrics_token=token, web_url="https://tappo.example" if public else None)
    async with (
        listen(bot, settings, port, host=HOST, webhooks={"/hook": measure}),
        aiohttp.ClientSession(f"http://{HOST}:{port}") as client,
    ):
        yield client


@pytest.mark.parametrize(
    ("readiness", "status"), [(True, 200), (False, 503), (BusyLoadingError(), 503)]
)
async def test_it_is_healthy_whether_or_not_it_is_ready(readiness, status):
    async with site(readiness=readiness) as client:
        assert (await client.get("/healthz")).status == 200
        assert (await client.get("/readyz")).status == status


@pytest.mark.parametrize(
    ("token", "header", "status"),
    [
        (None, "", 200),
        ("key", "Bearer key", 200),
        ("key", "", 401),
        ("key", "Bearer kéy", 401),
        ("key", "Basic key", 401),
    ],
)
async def test_metrics_can_be_kept_from_the_public(token, header, status):
    async with site(token=token) as client:
        response = await client.get("/metrics", headers={"Authorization": header})
        assert response.status == status
        assert ('tappo_moves_total{kind="pick"} 1.0' in await response.text()) == (status == 200)


@pytest.mark.parametrize(
    ("public", "headers", "token", "status"),
    [
        (True, {}, None, 403),
        (True, {"Authorization": "Bearer key"}, "key", 200),
        (False, {"X-Forwarded-For": "10.0.0.7"}, None, 403),
        (False, {"Via": "1.1 router"}, None, 403),
    ],
)
async def test_metrics_need_a_token_on_a_public_bot_or_through_a_proxy(
    public, headers, token, status
):
    async with site(token=token, public=public) as client:
        assert (await client.get("/metrics", headers=headers)).status == status


def request_from(peer, **headers):
    transport = mock.Mock(get_extra_info={"peername": (peer, 1234)}.get)
    return make_mocked_request("GET", "/", headers, transport=transport)


@pytest.mark.parametrize(
    ("peer", "private"),
    [("192.168.1.7", True), ("::1", True), ("11.22.33.44", False), ("::ffff:11.22.33.44", False)],
)
def test_metrics_with_no_token_are_for_private_addresses(peer, private):
    assert is_direct_and_private(request_from(peer)) == private


@pytest.mark.parametrize(
    ("named", "peer", "forwarded", "visitor"),
    [
        ("", "127.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("", "::1", "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        ("", "10.0.0.5", "192.0.2.1", "10.0.0.5"),
        ("10.0.0.5", "10.0.0.6", "192.0.2.1", "10.0.0.6"),
        ("10.0.0.5", "::ffff:10.0.0.5", "192.0.2.1:4711", "192.0.2.1"),
        ("Private", "172.18.0.3", "[2001:db8::1]:4711", "2001:db8::1"),
        ("private", "10.1.2.3", "10.0.0.9, 192.0.2.1", "192.0.2.1"),
        ("private, 192.0.2.0/24", "10.1.2.3", "2001:db8::1,192.0.2.1", "2001:db8::1"),
        ("private", "10.1.2.3", "192.0.2.1, unknown", "10.1.2.3"),
    ],
)
async def test_only_a_named_proxy_or_one_on_loopback_is_believed(named, peer, forwarded, visitor):
    async def who(request):
        return request.remote

    believe = believe_proxies(Settings(trusted_proxies=named).trusted_proxies)
    assert await believe(request_from(peer, **{"X-Forwarded-For": forwarded}), who) == visitor


async def test_a_route_takes_posts_up_to_the_limit():
    async def chunks(size):
        yield b"x" * size

    async with site() as client:
        assert await (await client.post("/hook", data=b"abc")).text() == "3"
        assert (await client.get("/hook")).status == 405
        assert (await client.post("/hook", data=chunks(MAX_BODY + 1))).status == 413


async def test_a_body_announced_as_too_large_is_refused_unread():
    async with site() as client:
        headers = {"Content-Length": str(MAX_BODY + 1)}
        assert (await client.post("/hook", data=b"x", headers=headers)).status == 413


async def test_a_port_in_use_is_named():
    port = free_port()
    async with site(port=port):
        with pytest.raises(SettingError, match=r"^PORT .* already in use\.$"):
            async with site(port=port):
                pass
