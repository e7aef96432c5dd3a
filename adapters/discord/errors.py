"""Discord's error codes, as the contract's few kinds."""

import math
from collections.abc import Mapping
from typing import Any

from adapters.contract import ChatError, Gone, Rejected, RetryLater, Unreachable

UNEXPLAINED_WAIT = 10_000
REVOKED_WAIT = 60_000


class Unauthorized(RetryLater):
    """Discord does not know the bot's token. No player is to blame for that."""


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


def failure(status: int, body: Any, headers: Mapping[str, str]) -> ChatError:
    # A proxy in front of Discord answers in HTML.
    details = body if isinstance(body, dict) else {}
    code = details.get("code", 0)
    summary = f"Discord answered {status} with code {code}"
    if code in KINDS:
        return KINDS[code](summary)
    if status == 429 or code in DM_THROTTLES:
        return RetryLater(milliseconds(details.get("retry_after", headers.get("Retry-After"))))
    if status == 401:
        return Unauthorized(REVOKED_WAIT)
    if status >= 500:
        return RetryLater()
    return Unreachable(summary) if status in (403, 404) else Rejected(summary)


def milliseconds(seconds: Any) -> int:
    try:
        return math.ceil(float(seconds) * 1000)
    except (TypeError, ValueError):
        return UNEXPLAINED_WAIT
