"""discord.py's HTTP client, made to try once and report."""

import asyncio
import time
from collections.abc import Iterable
from typing import Any

import aiohttp
import msgspec
from cachetools import LRUCache
from yarl import URL

from adapters.contract import NoReply, Now, Rejected, RetryLater, Unreachable
from adapters.discord.errors import EXPECTED, Banned, failure, milliseconds
from adapters.discord.failures import FailureLog, cause_of
from adapters.discord.internals import HTTPClient, Route
from adapters.discord.render import PICTURE_NAME, Json, Post
from adapters.proxies import DIRECT, Proxies

TIMEOUT = aiohttp.ClientTimeout(total=10)
SLOW = 3.0  # seconds: a caller that gives up later than this has met a failure
EVERY_ROUTE = ""  # that takes the bot's token
WHOLE_ADDRESS = "address"


class Rest(HTTPClient):
    """The library's routes, sockets and login, without its waiting.

    Its own `request` sleeps through a 429 or a 5xx, holds back the reply that empties a bucket
    (which would start a racer's clock late), never lifts a global limit if it is cancelled, and
    logs interaction tokens. Here the bot schedules every retry.
    """

    def __init__(self, now: Now, api_url: str | None, proxies: Proxies = DIRECT) -> None:
        super().__init__(asyncio.get_running_loop())
        self._now = now
        self._proxies = proxies
        self._root = (api_url or Route.BASE).rstrip("/")
        self._closed: LRUCache[str, tuple[int, type[RetryLater], str]] = LRUCache(4096)
        self.failures: FailureLog | None = None  # unset while logging in, which its caller logs
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=proxies.to_reach(self._root),
        )

    async def ws_connect(self, url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        self.proxy = self._proxies.to_reach(url)  # a session resumes at another address
        return await super().ws_connect(url, compress=compress)

    async def close(self) -> None:
        await self._session.close()
        await super().close()

    async def post(self, route: Route, post: Post, envelope: Json | None = None) -> Any:
        """Send a message's fields and picture, as the `data` of `envelope` if there is one."""
        body = post.fields if envelope is None else {**envelope, "data": post.fields}
        return await self.request(route, json=body, picture=post.picture)

    async def request(self, route: Route, **options: Any) -> Any:
        """Logs a failure, unless it is `Rejected` or `quiet` is set: the caller logs those."""
        bucket = f"{route.key} {route.major_parameters}"
        # An interaction's own token authorises it, and exempts it from the bot's limits.
        as_bot = route.webhook_token is None
        self._refuse_if_closed((WHOLE_ADDRESS, EVERY_ROUTE, bucket) if as_bot else (WHOLE_ADDRESS,))
        failures = None if options.get("quiet") else self.failures
        began = time.monotonic()
        try:
            response, body = await self._exchange(route, options, as_bot=as_bot)
        except (aiohttp.ClientError, OSError, msgspec.DecodeError) as lost:
            if failures:
                failures.note(cause_of(lost), route=route.key)
            raise NoReply(cause=cause_of(lost)) from None  # `lost` may quote a token
        except asyncio.CancelledError:
            if failures and time.monotonic() - began >= SLOW:
                failures.note("Discord did not answer in time", route=route.key)
            raise

        if response.status < 300:
            if as_bot and response.headers.get("X-RateLimit-Remaining") == "0":
                wait = milliseconds(response.headers.get("X-RateLimit-Reset-After"))
                self._close(bucket, RetryLater(wait, "Discord's limit on that route is spent"))
            return body
        error = failure(response.status, body, response.headers)
        if isinstance(error, Banned):
            self._close(WHOLE_ADDRESS, error)
        elif as_bot and isinstance(error, RetryLater):
            self._close(EVERY_ROUTE if "X-RateLimit-Global" in response.headers else bucket, error)
        expected = isinstance(body, dict) and body.get("code") in EXPECTED
        if failures and not (expected or isinstance(error, Rejected)):
            channel = route.channel_id if isinstance(error, Unreachable) else None
            failures.note(str(error), route=route.key, channel=str(channel or ""))
        raise error

    async def _exchange(
        self, route: Route, options: Json, *, as_bot: bool
    ) -> tuple[aiohttp.ClientResponse, Any]:
        headers = {"User-Agent": self.user_agent}
        if as_bot:
            headers["Authorization"] = f"Bot {self.token}"
        url = URL(self._root + route.url.removeprefix(Route.BASE), encoded=True)
        data = _encode(options.get("json"), options.get("picture"))
        async with self._session.request(
            route.method, url, data=data, headers=headers, timeout=TIMEOUT
        ) as response:
            raw = await response.read()
        is_json = raw and response.content_type == "application/json"
        return response, msgspec.json.decode(raw) if is_json else None

    def _close(self, bucket: str, error: RetryLater) -> None:
        if error.after:
            self._closed[bucket] = self._now() + error.after, type(error), str(error)

    def _refuse_if_closed(self, buckets: Iterable[str]) -> None:
        """Discord bans an address that keeps asking after it was told to wait."""
        for until, kind, cause in filter(None, map(self._closed.get, buckets)):
            if (wait := until - self._now()) > 0:
                raise kind(wait, cause)


def _encode(body: Any, picture: bytes | None) -> aiohttp.Payload | aiohttp.FormData | None:
    if body is None:
        return None
    encoded = msgspec.json.encode(body)
    if picture is None:
        return aiohttp.BytesPayload(encoded, content_type="application/json")
    form = aiohttp.FormData(quote_fields=False)
    form.add_field("payload_json", encoded.decode(), content_type="application/json")
    form.add_field("files[0]", picture, filename=PICTURE_NAME, content_type="image/png")
    return form
