"""The one listening port: health checks, metrics, webhooks and the page."""

import asyncio
import errno
import hmac
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import ClientError, ClientSession, ClientTimeout, web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_LATEST

from bot.cli.app import App
from bot.hosting.forwarding import believe_proxies, is_direct_and_private
from bot.hosting.open_files import allow_more_open_files
from bot.hosting.settings import SettingError, Settings
from bot.store.connection import STORE_ERRORS

MAX_BODY = 1024 * 1024
_DRAIN_SECONDS = 3
_ASK_SECONDS = 5
_READY, _NOT_READY = "ready\n", "not ready\n"

Webhooks = dict[str, Handler]  # by the path that takes a POST


@asynccontextmanager
async def listen(
    bot: App,
    settings: Settings,
    port: int,
    *,
    host: str | None = None,
    webhooks: Webhooks | None = None,
) -> AsyncIterator[None]:
    """On `host`, or on every interface."""
    token = settings.metrics_token.get_secret_value() if settings.metrics_token else None
    public = settings.web_url or settings.public_url  # an address on the internet leads here

    async def healthz(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def readyz(_: web.Request) -> web.Response:
        if not await bot.ready():
            raise web.HTTPServiceUnavailable(text=_NOT_READY)
        return web.Response(text=_READY)

    async def metrics(request: web.Request) -> web.Response:
        if token and not _bears(request, token):
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        if not token and (public or not is_direct_and_private(request)):
            raise web.HTTPForbidden(text="Set METRICS_TOKEN to read this.\n")
        return web.Response(body=await bot.scrape(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    middlewares = [_refuse_quickly, believe_proxies(settings.trusted_proxies)]
    app = web.Application(client_max_size=MAX_BODY, middlewares=middlewares)
    app.add_routes(
        [
            web.get("/healthz", healthz),
            web.get("/readyz", readyz),
            web.get("/metrics", metrics),
            *(web.post(path, handler) for path, handler in (webhooks or {}).items()),
        ]
    )
    if bot.pages:
        app.add_routes(bot.pages.routes())
        allow_more_open_files()
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_DRAIN_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise SettingError(_cannot_listen(error)) from None
        yield
    finally:
        await runner.cleanup()


async def port_fault(port: int) -> str | None:
    """Why `listen` would fail, unless it is because the bot is running already."""
    loop = asyncio.get_running_loop()
    try:
        server = await loop.create_server(asyncio.Protocol, port=port, start_serving=False)
    except OSError as error:
        running = error.errno == errno.EADDRINUSE and await _is_the_bot(port)
        return None if running else _cannot_listen(error)
    server.close()
    return None


async def _is_the_bot(port: int) -> bool:
    try:
        async with (
            ClientSession(timeout=ClientTimeout(_ASK_SECONDS)) as session,
            session.get(f"http://127.0.0.1:{port}/readyz", allow_redirects=False) as response,
        ):
            return await response.text(errors="replace") in (_READY, _NOT_READY)
    except (ClientError, TimeoutError):
        return False


def _cannot_listen(error: OSError) -> str:
    reason = os.strerror(error.errno) if error.errno else "no such address"
    return f"PORT cannot be listened on: {reason.lower()}."


@web.middleware
async def _refuse_quickly(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.content_length and request.content_length > MAX_BODY:
        raise web.HTTPRequestEntityTooLarge(MAX_BODY, request.content_length)
    try:
        return await handler(request)
    except STORE_ERRORS:
        raise web.HTTPServiceUnavailable(text="Redis is unavailable\n") from None


def _bears(request: web.Request, token: str) -> bool:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    return scheme.lower() == "bearer" and given.isascii() and hmac.compare_digest(given, token)
