from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from prometheus_client import generate_latest
from redis.exceptions import BusyLoadingError

from bot.hosting.metrics import Metrics
from bot.hosting.settings import SettingError
from bot.hosting.web import MAX_BODY, serve
from tests.redis_servers import HOST, free_port


@asynccontextmanager
async def site(*, port=None, readiness=True, token=None):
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

    routes = {"/hook": measure}
    async with (
        serve(port, ready=ready, scrape=scrape, metrics_token=token, routes=routes, host=HOST),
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
