"""A webhook that answers 200 only once the bot has stored the update."""

import asyncio
import hmac
import itertools
from collections import deque
from collections.abc import Callable
from http import HTTPStatus

import structlog
from aiohttp import web
from cachetools import FIFOCache

from adapters.contract import BadCredentials, ChatError, Now, Rejected
from adapters.tasks import wait_at_most
from adapters.telegram.api import Api, backoff
from adapters.telegram.incoming import Arrival, update_id
from adapters.telegram.intake import Intake
from adapters.telegram.stamps import WebhookStamps
from adapters.telegram.transport import parse_json
from adapters.telegram.wire import ALLOWED_UPDATES, WebhookInfo

log = structlog.get_logger()

PATH = "/telegram"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY = 256 * 1024
MAX_REMEMBERED = 1000

# A webhook that Telegram cannot reach looks like a quiet one, so we ask what Telegram has waiting.
CHECK_EVERY, CHECK_PAUSE = 2.0, 0.5  # seconds: while a game is live, and at the least
FAILED_CHECKS = 3  # in a row, which make an outage
_IN_FLIGHT = 1000  # ms: as many updates as came in this time may just be on their way

_CHECK_THE_ADDRESS = "Games pause until it does. Check that PUBLIC_URL leads to PORT."


def secret_of(token: str) -> str:
    """The same in every process, with nothing to configure."""
    return hmac.new(token.encode(errors="replace"), b"tappo webhook", "sha256").hexdigest()


class Webhook:
    def __init__(self, api: Api, now: Now, public_url: str, secret: str) -> None:
        self.since: int | None = None
        self.confirmed_until = 0
        self._asked = asyncio.Event()
        self._arrivals: deque[int] = deque(maxlen=MAX_REMEMBERED)
        self._api = api
        self._now = now
        self.url = public_url.rstrip("/") + PATH
        self._secret = secret
        self._intake: Intake | None = None
        self._stamps = WebhookStamps()
        # An update that comes again keeps its first stamp, and is not answered twice.
        self._unstored: FIFOCache[int, Arrival] = FIFOCache(MAX_REMEMBERED)

    async def run(self, intake: Intake, any_live_game: Callable[[], bool]) -> None:
        """The webhook stays set afterwards: other processes are serving it."""
        self._intake, self._stamps = intake, WebhookStamps()
        try:
            await self._register()
            self._heard(self._now())
            await self._keep_checking(any_live_game)
        finally:
            self._intake = self.since = None
            await intake.tasks.finish()

    def ask_to_confirm(self) -> None:
        self._asked.set()

    async def _keep_checking(self, any_live_game: Callable[[], bool]) -> None:
        failures = 0
        while True:
            if not failures:
                await self._wait_for_a_reason(any_live_game)
            self._asked.clear()
            asked_at = self._now()
            if await self._is_delivering():
                self.confirmed_until, failures = asked_at, 0
                self._heard(self._now())
            elif (failures := failures + 1) >= FAILED_CHECKS:
                self.since = None
                if failures == FAILED_CHECKS:
                    log.warning("telegram.webhook_not_delivering", advice=_CHECK_THE_ADDRESS)
            await asyncio.sleep(CHECK_PAUSE if failures < FAILED_CHECKS else CHECK_EVERY)

    async def _wait_for_a_reason(self, any_live_game: Callable[[], bool]) -> None:
        while not self._asked.is_set():
            await wait_at_most(CHECK_EVERY, self._asked)
            if any_live_game():
                return

    async def _is_delivering(self) -> bool:
        since = self._now() - _IN_FLIGHT
        try:
            info = await self._api.fetch(WebhookInfo, "getWebhookInfo", {}, quiet=True)
        except ChatError:
            return False
        return info.pending_update_count <= sum(at > since for at in self._arrivals)

    def _heard(self, at: int) -> None:
        if self.since is None:
            self.since = at

    async def _register(self) -> None:
        fields = {
            "url": self.url,
            "secret_token": self._secret,
            "allowed_updates": ALLOWED_UPDATES,
            "max_connections": 100,
        }
        for failures in itertools.count(1):
            try:
                await self._api.call("setWebhook", fields, quiet=True)
                return
            except ChatError as error:
                # A new host name may take a while to resolve; any other refusal is for good.
                if isinstance(error, Rejected) and "resolve" not in str(error):
                    raise BadCredentials(f"Telegram refused PUBLIC_URL ({error}).") from None
                log.warning("telegram.webhook_not_set", failures=failures, reason=repr(error))
                await asyncio.sleep(backoff(failures, error))

    async def receive(self, request: web.Request) -> HTTPStatus:
        at = self._now()
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            return HTTPStatus.FORBIDDEN
        body = await _body(request)
        if body is None:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        try:
            raw = parse_json(body)
        except (ValueError, RecursionError):
            return HTTPStatus.BAD_REQUEST
        if (number := update_id(raw)) is None:
            return HTTPStatus.BAD_REQUEST
        if (intake := self._intake) is None:
            return HTTPStatus.SERVICE_UNAVAILABLE
        self._heard(at)
        self._arrivals.append(at)
        stamp = self._stamps.stamp(number, at)
        arrival = self._unstored.pop(number, None) or intake.read(raw, stamp)
        # Shielded, so that a dropped connection cannot cut a handler short.
        if arrival and (again := await asyncio.shield(intake.tasks.spawn(intake.offer(arrival)))):
            self._unstored[number] = again
            return HTTPStatus.SERVICE_UNAVAILABLE
        return HTTPStatus.OK


async def _body(request: web.Request) -> bytes | None:
    if (request.content_length or 0) > MAX_BODY:
        return None
    body = bytearray()
    async for chunk in request.content.iter_any():
        body += chunk
        if len(body) > MAX_BODY:
            return None
    return bytes(body)
