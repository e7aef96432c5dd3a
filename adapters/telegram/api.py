"""Calls to the Bot API, with its errors turned into the contract's kinds."""

import logging
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

import msgspec
import structlog
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError

from adapters.contract import (
    BadCredentials,
    ChatError,
    Gone,
    Moved,
    NoReply,
    Rejected,
    RetryLater,
    Unreachable,
)
from adapters.proxies import DIRECT, Proxies
from adapters.telegram.transport import TIMEOUT, Throttled, Transport, Unanswered

log = structlog.get_logger()

T = TypeVar("T")

# The server does not answer a short flood wait with 429. It waits, and then makes the request.
LONGEST_HOLD = 8  # seconds
_MAY_BE_HELD = ("send", "edit", "deleteMessage", "setMessage")

# Told of each request that the task which sets it makes, or any task that it starts.
on_request: ContextVar[Callable[[], None]] = ContextVar("on_request", default=lambda: None)

# Telegram tells its many kinds of 400 apart by their wording alone.
_GONE = (
    "message to edit not found",
    "message to delete not found",
    "message to react not found",
    "message_id_invalid",
    "message can't be",
    "in the message to edit",
)
_UNREACHABLE = (
    "chat not found",
    "user not found",
    "member not found",
    "thread not found",
    "rights",
    "topic_closed",
    "topic_deleted",
    "peer_id_invalid",
    "channel_private",
    "chat_restricted",
    "chat_admin_required",
    "_forbidden",
)


class Api:
    """Plain values in and out: the library's object trees cost more than the move itself."""

    def __init__(self, token: str, root: str | None, proxies: Proxies = DIRECT) -> None:
        # At DEBUG the library logs every request, hands included.
        logging.getLogger("telegram.Bot").setLevel(logging.WARNING)
        root = root or "https://api.telegram.org"
        self._transport = Transport(root, token, proxies.to_reach(root))
        self._bot = Bot("withheld", request=self._transport, get_updates_request=self._transport)

    async def open(self) -> None:
        await self._transport.initialize()

    async def close(self) -> None:
        await self._transport.shutdown()

    async def call(
        self, method: str, fields: dict[str, Any], *, patience: float = 0, quiet: bool = False
    ) -> Any:
        """`patience` is how many seconds the server may hold the request on purpose.

        A failure to reach Telegram is logged here, unless `quiet` says that the caller logs it.
        """
        on_request.get()()
        if method.startswith(_MAY_BE_HELD):
            patience += LONGEST_HOLD
        try:
            # The library drops the underscore. Without it, it warns us to use its typed method.
            return await self._bot.do_api_request(
                f"{method}_", fields, read_timeout=TIMEOUT + patience if patience else None
            )
        except TelegramError as error:
            if "message is not modified" in error.message.lower():
                return None
            failure = _translated(method, error)
        if isinstance(failure, RetryLater) and failure.after is None and not quiet:
            log.warning("telegram.request_failed", method=method, reason=str(failure))
        raise failure

    async def fetch(
        self, kind: type[T], method: str, fields: dict[str, Any], *, quiet: bool = False
    ) -> T:
        result = await self.call(method, fields, quiet=quiet)
        try:
            return msgspec.convert(result, kind)
        except msgspec.ValidationError as error:
            raise Rejected(f"Unreadable reply to {method}: {error}") from None


def _translated(method: str, error: TelegramError) -> ChatError | BadCredentials:
    reason = error.message.lower()
    match error:
        case Throttled():
            return RetryLater(round(error.seconds * 1000), f"asked to wait {error.seconds:g} s")
        case ChatMigrated():
            return Moved(str(error.new_chat_id))
        case InvalidToken() if method == "getMe":
            return BadCredentials(
                "Telegram rejected TELEGRAM_TOKEN: copy it again from @BotFather."
            )
        case Forbidden():
            return Unreachable(reason)
        case BadRequest() if any(words in reason for words in _GONE):
            return Gone(reason)
        case BadRequest() if any(words in reason for words in _UNREACHABLE):
            return Unreachable(reason)
        case BadRequest():
            return Rejected(reason)
        case Unanswered():
            return NoReply(cause=error.message)
        case InvalidToken():
            return RetryLater(cause=f"TELEGRAM_TOKEN is no longer accepted ({reason})")
    return RetryLater(cause=error.message)


def backoff(failures: int, error: ChatError) -> float:
    """Seconds to wait after so many failures in a row."""
    if isinstance(error, RetryLater) and error.after is not None:
        return error.after / 1000
    return min(0.1 * 2.0 ** min(failures - 1, 10), 15)
