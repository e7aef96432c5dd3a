"""Tries WEB_URL as a browser would: the page, then its socket.

Where the bot is not running, a stand-in answers on PORT, so the way there can be tried first.
"""

import contextlib
from collections.abc import AsyncIterator
from http import HTTPStatus

import aiohttp
import msgspec
from aiohttp import web
from yarl import URL

from bot.model.page_links import PAGE_PATH

ANSWER_SECONDS = 10.0

_SOCKET_PATH = f"{PAGE_PATH}/socket"
_HELLO = '{"type":"hello"}'  # with no way in, so it changes nothing
_NOT_OURS = "WEB_URL leads to something that is not this bot: point it at PORT."


class _Answer(msgspec.Struct):
    type: str


async def web_url_fault(web_url: str, port: int | None) -> str | None:
    """Why a player's browser would not get through."""
    timeout = aiohttp.ClientTimeout(ANSWER_SECONDS)
    try:
        async with _stand_in(port), aiohttp.ClientSession(timeout=timeout) as session:
            return await _page_fault(session, web_url) or await _socket_fault(session, web_url)
    except aiohttp.ClientConnectorCertificateError as error:
        cause = getattr(error.certificate_error, "verify_message", "it cannot be verified")
        return f"WEB_URL's certificate is not valid ({cause}), so phones will refuse the page."
    except aiohttp.ClientSSLError:
        return "WEB_URL does not answer in HTTPS. PORT speaks plain HTTP: put a proxy before it."
    except aiohttp.ClientConnectorDNSError:
        return "WEB_URL's host name is not found: check its spelling and its DNS record."
    except (aiohttp.ClientError, TimeoutError):
        return "WEB_URL does not answer from this machine: check its proxy, and any firewall."


async def _page_fault(session: aiohttp.ClientSession, web_url: str) -> str | None:
    async with session.get(web_url + PAGE_PATH, allow_redirects=False) as response:
        status = response.status
    if status == HTTPStatus.OK:
        return None
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        return "WEB_URL redirects: set it to the final address, with no login before it."
    advice = "check that its proxy leads to PORT"
    if status == HTTPStatus.NOT_FOUND:
        advice += ", and restart a bot that was started without WEB_URL"
    return f"WEB_URL answers {PAGE_PATH} with error {status}: {advice}."


async def _socket_fault(session: aiohttp.ClientSession, web_url: str) -> str | None:
    origin = str(URL(web_url).origin())
    try:
        async with session.ws_connect(web_url + _SOCKET_PATH, origin=origin) as socket:
            await socket.send_str(_HELLO)
            answer = msgspec.json.decode(
                await socket.receive_str(timeout=ANSWER_SECONDS), type=_Answer
            )
    except aiohttp.WSServerHandshakeError as error:
        if error.status == HTTPStatus.FORBIDDEN:
            return "WEB_URL refuses the page's socket: restart a bot that has another WEB_URL."
        if error.status in (HTTPStatus.OK, HTTPStatus.NOT_FOUND):
            return _NOT_OURS
        return "WEB_URL serves the page but not its socket: let WebSockets through its proxy."
    except (aiohttp.WSMessageTypeError, msgspec.DecodeError):
        return _NOT_OURS
    return None if answer.type in ("closed", "state") else _NOT_OURS


@contextlib.asynccontextmanager
async def _stand_in(port: int | None) -> AsyncIterator[None]:
    async def page(_: web.Request) -> web.Response:
        return web.Response(text="Tappo is not running yet.\n")

    async def socket(request: web.Request) -> web.WebSocketResponse:
        response = web.WebSocketResponse(receive_timeout=ANSWER_SECONDS)
        await response.prepare(request)
        await response.receive()
        await response.send_json({"type": "closed", "text": "", "retry": True})
        return response

    app = web.Application()
    app.add_routes([web.get(PAGE_PATH, page), web.get(_SOCKET_PATH, socket)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        if port:
            with contextlib.suppress(OSError):  # the bot has it, or `port_fault` says who does
                await web.TCPSite(runner, port=port).start()
        yield
    finally:
        await runner.cleanup()
