"""Why Redis cannot be used, in a sentence for the host.

None quotes the address: a password that was typed wrongly can be read as a host or a port.
"""

import os
import re
import socket
import ssl
import time
from collections.abc import Iterator

import structlog
from redis import exceptions

log = structlog.get_logger()

# A full Redis still reads, and a cluster loses one node, so one success does not end an outage.
QUIET_SECONDS = 10.0

IS_A_CLUSTER = "REDIS_URL is a node of a cluster: set REDIS_CLUSTER=on."
IS_A_REPLICA = "REDIS_URL is a read-only replica: give the primary's address."
CANNOT_SAVE = (
    "Redis cannot write to its disk: free some space, and see its log."
    " With no REDIS_URL, its folder is TAPPO_DATA_DIR."
)
NO_CHANNELS = "The user in REDIS_URL must be allowed our channels: add &tappo:* to its rules."
NO_FREE_CONNECTION = "No Redis connection came free"

_TOO_SLOW = "Redis does not answer in time: check its load, the network and any firewall."
_CLOSED = "Redis closed the connection: it is restarting, or does not accept this client."
_NOT_ALLOWED = "Redis does not allow {}, which the bot needs: allow it, or use another Redis."

_BY_TEXT = {
    "Cluster mode is not enabled": "REDIS_URL is not a cluster: unset REDIS_CLUSTER.",
    "without any password configured": "Redis has no password: take it out of REDIS_URL.",
    "but no password is set": "Redis has no password: take it out of REDIS_URL.",
    "DB index is out of range": "Redis has no database with the number in REDIS_URL.",
    "SELECT is not allowed in cluster mode": IS_A_CLUSTER,
    "protected mode": "Redis is in protected mode: give it a password, and put that in REDIS_URL.",
    "MISCONF": CANNOT_SAVE,
    "NOREPLICAS": "Redis refuses writes until more of its replicas are back.",
    "access one of the keys": "The user in REDIS_URL must be allowed the keys tappo:*.",
    "permissions to access a key": "The user in REDIS_URL must be allowed the keys tappo:*.",
    "access one of the channels": NO_CHANNELS,
    "permissions to access a channel": NO_CHANNELS,
    "can't publish to the channel": NO_CHANNELS,
    "Connection closed by server": _CLOSED,
    NO_FREE_CONNECTION: _TOO_SLOW,
}
_BY_KIND: dict[type[BaseException], str] = {
    exceptions.AuthenticationError: "Redis refuses the user or password in REDIS_URL.",
    exceptions.MovedError: IS_A_CLUSTER,
    exceptions.ReadOnlyError: IS_A_REPLICA,
    exceptions.OutOfMemoryError: "Redis is full: raise its maxmemory.",
    exceptions.BusyLoadingError: "Redis is still loading its data.",
    exceptions.MaxClientsReachedError: "Redis has too many clients: lower REDIS_CONNECTIONS.",
    exceptions.ClusterDownError: "The Redis cluster is down: see its nodes.",
    exceptions.SlotNotCoveredError: "The Redis cluster is down: see its nodes.",
    exceptions.InvalidResponse: "What answers at REDIS_URL is not a Redis: check the port.",
    exceptions.TimeoutError: _TOO_SLOW,
    ssl.SSLCertVerificationError: (
        "Redis's certificate is not trusted: if it is self-signed, set REDIS_TLS_VERIFY=off."
    ),
    socket.gaierror: "The host name in REDIS_URL cannot be found.",
    ConnectionRefusedError: "Nothing listens at REDIS_URL: start Redis, or check the address.",
    ConnectionError: _CLOSED,
}
_BANNED = re.compile(r"(?:unknown command|no permissions to run the) ['`]([\w|]+)['`]")


class DataFileError(exceptions.OutOfMemoryError):
    """The store with no server cannot use its file. Like a full Redis, it has changed nothing."""


def explain(error: BaseException) -> str:
    if isinstance(error, DataFileError):
        return str(error)
    chain = list(_chain(error))
    for link in chain:
        if banned := _BANNED.search(str(link)):
            return not_allowed(banned[1].upper().replace("|", " "))
        for text, cause in _BY_TEXT.items():
            if text in str(link):
                return cause
        for kind, cause in _BY_KIND.items():
            if isinstance(link, kind):
                return cause
    return f"The Redis at REDIS_URL cannot be used: {_detail(chain[-1])}."


def not_allowed(*commands: str) -> str:
    return _NOT_ALLOWED.format(", ".join(commands))


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """redis-py wraps the system's error in its own, and a cluster wraps that again."""
    while error:
        yield error
        if isinstance(error, OSError):
            return
        error = error.__cause__ or error.__context__


def _detail(error: BaseException) -> str:
    if isinstance(error, ssl.SSLError):
        return f"TLS failed ({error.reason})"
    if isinstance(error, OSError):
        return os.strerror(error.errno) if error.errno else "nothing listens there"
    if isinstance(error, exceptions.ResponseError):  # Redis's own words
        return str(error).partition(", with args")[0].rstrip(".")
    return type(error).__name__


class OutageLog:
    """Logs an outage once with its cause, however many commands it fails."""

    def __init__(self) -> None:
        self._causes: set[str] = set()
        self._began = self._last_failure = 0.0

    def failed(self, error: Exception) -> None:
        self._last_failure = time.monotonic()
        if not self._causes:
            self._began = self._last_failure
        if (cause := explain(error)) not in self._causes:
            self._causes.add(cause)
            log.warning("redis unavailable", error=type(error).__name__, cause=cause)

    def worked(self) -> None:
        if self._causes and time.monotonic() - self._last_failure >= QUIET_SECONDS:
            self._causes.clear()
            log.info("redis is back", failed_for_seconds=round(self._last_failure - self._began, 1))
