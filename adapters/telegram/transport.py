"""HTTP for python-telegram-bot, on aiohttp. The only place that holds the token.

The library's own HTTP client costs several times the CPU. Its updater is not used either, since it
confirms an update before that is handled.
"""

import json
import re
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import aiohttp
import msgspec
from telegram.error import BadRequest, NetworkError, TelegramError
from telegram.request import BaseRequest, RequestData
from yarl import URL

TIMEOUT = 4.0

_USUAL = aiohttp.ClientTimeout(total=TIMEOUT)
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Throttled(TelegramError):
    """A 429. The library's own `RetryAfter` gives a deprecation warning whenever it is made."""

    def __init__(self, seconds: float) -> None:
        super().__init__("Too many requests")
        self.seconds = seconds


class Unanswered(NetworkError):
    """No reply came at all."""


class _Advice(msgspec.Struct):
    retry_after: float = 1


class _Failure(msgspec.Struct):
    parameters: _Advice = msgspec.field(default_factory=_Advice)


def parse_json(payload: bytes) -> Any:
    try:
        return msgspec.json.decode(payload)
    except ValueError:
        # One broken character in somebody's name must not spoil a whole batch of updates.
        return json.loads(payload.decode(errors="replace"))


class Transport(BaseRequest):
    """Takes only the method's name from the library's URL, so the library needs no real token."""

    def __init__(self, root: str, token: str, proxy: str | None) -> None:
        self._proxy = proxy
        self._token = token.encode(errors="replace")
        self._root = f"{root.rstrip('/')}/bot{quote(self._token, safe=':')}/"
        self._urls: dict[str, URL] = {}
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                # The send budgets bound the traffic; a pool's queue would only delay a call.
                connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=45),
                cookie_jar=aiohttp.DummyCookieJar(),
                proxy=self._proxy,
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            reply = parse_json(payload)
        except ValueError:
            reply = None
        if not isinstance(reply, dict) or not ("result" in reply or "description" in reply):
            raise NetworkError("The reply is not from a Bot API server")
        return reply

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("Not started")
        data = request_data or RequestData()
        timeout = _USUAL
        if isinstance(read_timeout, float):
            timeout = aiohttp.ClientTimeout(total=read_timeout)
        try:
            async with self._session.post(
                self._url(url.rpartition("/")[2]),
                data=_multipart(data) if data.contains_files else _form(data),
                headers=None if data.contains_files else _FORM,
                timeout=timeout,
                allow_redirects=False,
            ) as response:
                return self._checked(response.status, await response.read())
        except (aiohttp.ClientError, OSError, ValueError) as error:
            cause = self._cause(error)
        # Raised out here, with no chain, because aiohttp's errors quote the URL.
        raise Unanswered(cause)

    def _cause(self, error: Exception) -> str:
        detail = str(error).encode(errors="replace")
        detail = self._without_token(re.sub(rb"\w+://\S+", b"***", detail))
        return f"{type(error).__name__}: {detail.decode(errors='replace')[:300]}".rstrip(": ")

    def _without_token(self, text: bytes) -> bytes:
        secret = self._token.rpartition(b":")[2]
        return text.replace(secret, b"***") if secret else text

    def _url(self, method: str) -> URL:
        if method not in self._urls:
            self._urls[method] = URL(self._root + method)
        return self._urls[method]

    def _checked(self, status: int, payload: bytes) -> tuple[int, bytes]:
        if status == HTTPStatus.OK:
            return status, payload
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            raise Throttled(msgspec.json.decode(payload, type=_Failure).parameters.retry_after)
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            raise BadRequest("Request too large")
        # A proxy's error page may quote the path.
        return status, self._without_token(payload)


def _form(data: RequestData) -> bytes:
    # yarl quotes in C, several times faster than `urlencode`.
    return URL().with_query(data.json_parameters).raw_query_string.encode()


def _multipart(data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form
