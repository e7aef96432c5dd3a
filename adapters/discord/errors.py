"""Discord's error codes, as the contract's few kinds."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from adapters.contract import ChatError, DmThrottled, Gone, Rejected, RetryLater, Unreachable

UNEXPLAINED_WAIT = 10_000
REVOKED_WAIT = 60_000
_MOST_FIELDS = 3


class Unauthorized(RetryLater):
    """Discord does not know the bot's token. No player is to blame for that."""


class Banned(RetryLater):
    """Discord's firewall has shut out this host's address, on every route."""


class Unacknowledged(Unreachable):
    """The interaction has had no first response, so its token does not work."""


class TooLate(Unreachable):
    """The interaction has had its first response, or has run out of time."""


KINDS: dict[int, type[ChatError]] = {
    10003: Unreachable,  # unknown channel
    10004: Unreachable,  # unknown server
    10008: Gone,  # unknown message
    10015: Unacknowledged,
    10062: TooLate,  # no first response within 3 s
    30046: Gone,  # too many edits of messages over an hour old: send a new one instead
    40060: TooLate,  # already acknowledged
    50001: Unreachable,  # cannot see the channel
    50007: Unreachable,  # DMs closed
    50013: Unreachable,  # missing permission
    50027: TooLate,  # expired interaction token
    50083: Gone,  # archived thread: only a new message reopens it
    50278: Unreachable,  # no server in common
    160005: Unreachable,  # locked thread
    200000: Rejected,  # AutoMod
    200001: Rejected,
}
DM_THROTTLES = {40003, 40004}
# Part of ordinary play: a deleted or old message, closed DMs, a response that two processes gave.
EXPECTED = {10008, 10015, 30046, 40060, 50007, 50083, 50278}


def failure(status: int, body: Any, headers: Mapping[str, str]) -> ChatError:
    # A proxy in front of Discord answers in HTML.
    details = body if isinstance(body, dict) else {}
    code = details.get("code", 0)
    summary = f"Discord answered {status} with code {code}"
    if message := details.get("message"):
        summary += f" ({str(message)[:100]})"
    if fields := list(_bad_fields(details.get("errors"))):
        summary += f": {', '.join(fields[:_MOST_FIELDS])}"
    if code in KINDS:
        return KINDS[code](summary)
    wait = milliseconds(details.get("retry_after", headers.get("Retry-After")))
    if code in DM_THROTTLES:
        return DmThrottled(wait, summary)
    if status == 429 and "Via" not in headers and "X-RateLimit-Scope" not in headers:
        return Banned(wait, f"Discord has banned this host's address for {wait // 1000} s")
    if status == 429:
        return RetryLater(wait, summary)
    if status == 401:
        return Unauthorized(REVOKED_WAIT, summary)
    if status >= 500:
        return RetryLater(cause=summary)
    return Unreachable(summary) if status in (403, 404) else Rejected(summary)


def _bad_fields(errors: Any, path: str = "") -> Iterator[str]:
    """Each with its fault's code. Its message is left out, as that may quote the value."""
    for name, inner in errors.items() if isinstance(errors, dict) else ():
        if name == "_errors":
            yield from (f"{path or 'body'} {error.get('code')}" for error in inner)
        else:
            yield from _bad_fields(inner, f"{path}.{name}".removeprefix("."))


def milliseconds(seconds: Any) -> int:
    try:
        return math.ceil(float(seconds) * 1000)
    except (TypeError, ValueError):
        return UNEXPLAINED_WAIT
