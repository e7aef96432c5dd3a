"""A Mini App's initData: Telegram's signed word on who opened it, and when."""

import hashlib
import hmac
from urllib.parse import parse_qsl

import msgspec

from adapters.events import Person
from adapters.telegram import wire
from adapters.telegram.incoming import PLATFORM

_FRESH_SECONDS = 3600  # a reload sends the same data again
_SKEW_SECONDS = 300


def key_of(token: str) -> bytes:
    return hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)


def person_in(init_data: str, key: bytes, now: float) -> Person | None:
    """None unless it is signed with this bot's key, and fresh at `now`, in Unix seconds."""
    try:
        pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True, errors="strict")
        fields = dict(pairs)
        given = fields.pop("hash")
        signed = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
        right = hmac.digest(key, signed.encode(), hashlib.sha256).hex()
        if len(pairs) != len(fields) + 1 or not hmac.compare_digest(given.encode(), right.encode()):
            return None
        if not -_SKEW_SECONDS <= now - int(fields["auth_date"]) <= _FRESH_SECONDS:
            return None
        user = msgspec.json.decode(fields["user"], type=wire.User)
    except (KeyError, ValueError, msgspec.DecodeError):
        return None
    return Person(PLATFORM, str(user.id))
