"""discord.py's HTTP client, made to try once and report."""

import asyncio
from typing import Any

import aiohttp
import msgspec
from cachetools import LRUCache
from yarl import URL

from adapters.contract import NoReply, Now, RetryLater
from adapters.discord.errors import failure, milliseconds
from adapters.discord.internals import HTTPClient, Route
from adapters.discord.render import PICTURE_NAME, Json, Post

TIMEOUT = aiohttp.ClientTimeout(total=10)
EVERY_ROUTE = ""


class Rest(HTTPClient):
    """The library's routes, sockets and login, without its waiting.

    Its own `request` sleeps through a 429 or a 5xx, holds back the reply that empties a bucket
    (which would start a racer's clock late), never lifts a global limit if it is cancelled, and
    logs interaction tokens. Here the bot schedules every retry.
    """

    def __init__(self, now: Now, api_url: str | None) -> None:
        super().__init__(asyncio.get_running_loop())
        self._now = now
        self._root = (api_url or Route.BASE).rstrip("/")
        self._closed_until: LRUCache[str, int] = LRUCache(4096)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def close(self) -> None:
        await self._session.close()
        await super().close()

    async def post(self, route: Route, post: Post, envelope: Json | None = None) -> Any:
        """Send a message's fields and picture, as the `data` of `envelope` if there is one."""
        body = post.fields if envelope is None else {**envelope, "data": post.fields}
        return await self.request(route, json=body, picture=post.picture)

    async def request(self, route: Route, **options: Any) -> Any:
        headers = {"User-Agent": self.user_agent}
        bucket = f"{route.key} {route.major_parameters}"
        # An interaction's own token authorises it, and exempts it from the bot's limits.
        as_bot = route.webhook_token is None
        if as_bot:
            self._refuse_if_closed(bucket)
            headers["Authorization"] = f"Bot {self.token}"
        url = URL(self._root + route.url.removeprefix(Route.BASE), encoded=True)
        data = _encode(options.get("json"), options.get("picture"))
        try:
            async with self._session.request(
                route.method, url, data=data, headers=headers, timeout=TIMEOUT
            ) as response:
                raw = await response.read()
            is_json = raw and response.content_type == "application/json"
            body = msgspec.json.decode(raw) if is_json else None
        except (aiohttp.ClientError, OSError, msgspec.DecodeError):
            raise NoReply from None  # the cause names the URL, which may hold a token

        if response.status < 300:
            if as_bot and response.headers.get("X-RateLimit-Remaining") == "0":
                self._close(bucket, milliseconds(response.headers.get("X-RateLimit-Reset-After")))
            return body
        error = failure(response.status, body, response.headers)
        if as_bot and isinstance(error, RetryLater) and error.after:
            self._close(
                EVERY_ROUTE if "X-RateLimit-Global" in response.headers else bucket, error.after
            )
        raise error

    def _close(self, bucket: str, wait: int) -> None:
        self._closed_until[bucket] = self._now() + wait

    def _refuse_if_closed(self, bucket: str) -> None:
        """Discord bans an address that keeps asking after it was told to wait."""
        until = max(self._closed_until.get(bucket, 0), self._closed_until.get(EVERY_ROUTE, 0))
        if (wait := until - self._now()) > 0:
            raise RetryLater(wait)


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
