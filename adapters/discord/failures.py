"""Why Discord could not be reached, in words that hold no secret."""

import os

import aiohttp
import discord
import structlog
from cachetools import TTLCache

from adapters.contract import ChatError, Now

log = structlog.get_logger()

REPEAT_AFTER = 10 * 60_000


def cause_of(error: BaseException) -> str:
    """Most of aiohttp's errors quote their URL, which may hold a token."""
    kind = type(error).__name__
    match error:
        case ChatError():
            return str(error)
        case aiohttp.ClientConnectorError():
            return f"{kind}: {error.host}:{error.port}: {error.os_error}"
        case aiohttp.ClientResponseError():
            return f"{kind}: status {error.status}"
        case discord.ConnectionClosed():
            return f"{kind}: close code {error.code}"
        case OSError(errno=int(number)) if number > 1:  # TLS errors all have the number 1
            return f"{kind}: {os.strerror(number)}"
        case _:
            return kind


class FailureLog:
    """Logs each cause once in a while, so that an outage is one line and not one a request."""

    def __init__(self, now: Now) -> None:
        self._logged: TTLCache[tuple[str, str], bool] = TTLCache(1024, REPEAT_AFTER, now)

    def note(self, cause: str, *, route: str, channel: str = "") -> None:
        """Give the `channel` only if the failure is its own."""
        if (cause, channel) not in self._logged:
            self._logged[cause, channel] = True
            where = {"channel": channel} if channel else {}
            log.warning("discord.request_failed", cause=cause, route=route, **where)
