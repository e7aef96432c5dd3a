"""Logs an outage of Redis once with its cause, however many commands it fails."""

import time

import structlog

from bot.store.causes import explain

log = structlog.get_logger()

# A full Redis still reads, and a cluster loses one node, so one success does not end an outage.
QUIET_SECONDS = 10.0


class OutageLog:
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
