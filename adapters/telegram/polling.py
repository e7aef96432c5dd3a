"""Long polling that confirms an update only once the bot has stored it.

Asking for updates from an offset confirms all those below it. So while a handler is at work
we ask from its update, again and again, and pass over what we have already seen.

A poll reaches only 100 updates past its offset, so in a flood a slow handler would hide everyone's
moves. There, one that asks Telegram something is confirmed early. A move never does before it
is stored, and a command lost in a crash at that very moment can be typed again.
"""

import asyncio
import contextlib
import json
import time
from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

import structlog

from adapters.contract import ACTIVE_FOR, ChatError, NoReply, Now
from adapters.tasks import wait_at_most
from adapters.telegram.api import Api, backoff, on_request
from adapters.telegram.incoming import Arrival, update_id
from adapters.telegram.intake import Intake
from adapters.telegram.queue_lag import QueueLag
from adapters.telegram.stamps import PollStamps
from adapters.telegram.wire import ALLOWED_UPDATES, WebhookInfo

log = structlog.get_logger()

FULL_BATCH = 100
SHORT_QUEUE = 3 * FULL_BATCH  # the batch in hand, and two polls more
FLOODED_BATCH = 50  # asking from its start again would fill the next

# In ms.
MOST_LAG = 1000  # behind a queue of updates: any more is an outage
_ADVISE_EVERY = 60_000

# In seconds.
LONG_POLL = 25
SHORT_POLL = 1  # a hung poll is noticed only when it should have ended
PAUSE = 0.02  # between polls while handlers work: the most that they can delay a slap's stamp
OUTAGE_PAUSE = 0.1  # the same, while the bot can store nothing
FULL_PAUSE = 0.25  # the same, after a full batch: until it is confirmed, a poll brings little new
TICK, HANG_TICKS = 0.1, 15  # counted and not timed, so that a stall of our own is no hang
OFFER_EVERY = 1.0
OFFER_FOR = 150.0  # as long as Telegram itself keeps a press

_ALLOWED = json.dumps(ALLOWED_UPDATES)  # once, as the library is slow to encode a list
_USE_A_WEBHOOK = (
    "Updates are waiting for polling to fetch them, and games pause meanwhile."
    " If this recurs, use a webhook: set PUBLIC_URL and PORT."
)


class Poller:
    """Lasts for one call of `Adapter.listen`."""

    def __init__(self, api: Api, intake: Intake, now: Now) -> None:
        self.since: int | None = None
        self.confirmed_until = 0
        self._api = api
        self._intake = intake
        self._now = now
        self._stamps = PollStamps()
        self._open: set[int] = set()  # not stored yet
        self._done: set[int] = set()  # stored, but Telegram may send them again
        self._after: int | None = None  # just past the last batch
        self._asked: int | None = None
        self._queue = QueueLag()
        self._measuring = False
        self._advised_at = 0
        self._last_event = 0
        self._refused: set[int] = set()  # those of `_open` that the bot has failed to store
        self._asking: set[int] = set()  # those of `_open` whose handlers have made a request
        self._flooded = False
        self._hang_timer: asyncio.TimerHandle
        self._idle = asyncio.Event()
        self._stopping = asyncio.Event()

    async def run(self) -> None:
        try:
            await self._listen()
        finally:
            self.since = None
            self._stopping.set()
            await self._intake.tasks.finish()
            await self._confirm()

    async def _listen(self) -> None:
        failures, webhook_deleted = 0, False
        while True:
            asked = self._asked
            try:
                if not webhook_deleted:
                    await self._api.call(
                        "deleteWebhook", {"drop_pending_updates": False}, quiet=True
                    )
                    webhook_deleted = True
                await self._poll()
                failures = 0
            except ChatError as error:
                if not isinstance(error, NoReply):
                    self._asked = asked  # the server never saw this one
                self.since = None
                failures += 1
                log.warning("telegram.poll_failed", failures=failures, reason=repr(error))
                await asyncio.sleep(backoff(failures, error))

    def _offset(self) -> int | None:
        return min(self._open) if self._open else self._after

    def _ask(self, offset: int) -> int:
        """An offset that gives the same updates, and is not the one that was last asked for.

        The server holds a repeat for 3 s, and cuts a quick one down to one update. Ids start at 1.
        """
        self._asked = abs(offset - 1) if offset == self._asked else offset
        return self._asked

    def _timeout(self) -> int:
        if self.since is None or self._stamps.needs_sample:
            return 0  # so that we know at once that we are hearing, and how slow the network is
        latest = max(self.since, self._last_event)
        return SHORT_POLL if self._now() - latest < ACTIVE_FOR else LONG_POLL

    async def _poll(self) -> None:
        offset, timeout = self._offset(), self._timeout()
        asked = self._ask(offset or 0)
        fields = {"offset": asked, "timeout": timeout, "allowed_updates": _ALLOWED}
        sent = self._now()
        self._watch_for_a_hang(timeout, HANG_TICKS)
        try:
            batch = await self._api.call("getUpdates", fields, patience=timeout, quiet=True)
        finally:
            self._hang_timer.cancel()
        at = self._now()
        batch = batch if isinstance(batch, list) else [batch]
        updates = {number: raw for raw in batch if (number := update_id(raw)) is not None}
        full = len(batch) >= FULL_BATCH
        self.since = self._heard_since(updates, at, full=full)
        new = sorted(updates.keys() - self._open - self._done)
        unheld = not timeout or len(new) < len(updates)
        stamps = self._stamps.spread(len(new), sent=sent, at=at, since=self.since, unheld=unheld)
        held = 0 if batch else timeout * 1000  # an empty reply comes when the time is up
        if 0 < held <= at - sent:
            self._stamps.note_trip(at - sent - held)
        if not full:
            self.confirmed_until = min(sent + held, at)
        for number, stamp in zip(new, stamps, strict=True):
            self._take(number, updates[number], stamp)
        self._advance(updates.keys())
        self._flooded = len(batch) >= FLOODED_BATCH
        self._make_way()
        if self._open:
            await wait_at_most(self._pause(full=full), self._idle)
        elif batch and self._offset() in (offset, None):
            await asyncio.sleep(OUTAGE_PAUSE)  # nothing in it could be confirmed

    def _watch_for_a_hang(self, timeout: int, ticks: int) -> None:
        """If the poll does come back after all, what it held is too late to be timed."""
        if ticks:
            later = asyncio.get_running_loop().call_later
            self._hang_timer = later(timeout + TICK, self._watch_for_a_hang, 0, ticks - 1)
        else:
            self.since = None

    def _heard_since(self, updates: Mapping[int, Any], at: int, *, full: bool) -> int:
        """A queue delays every stamp alike, but too long a delay is an outage."""
        if self.since is None:
            self._queue = QueueLag()
        late = self._queue.after(updates, at, full=full) > MOST_LAG
        if late and not self._refused and abs(at - self._advised_at) >= _ADVISE_EVERY:
            self._advised_at = at
            log.warning("telegram.polling_behind", advice=_USE_A_WEBHOOK)
        if self._queue.guessing and not self._measuring:
            self._measuring = True
            self._intake.tasks.spawn(self._measure_queue())
        return at if late or self.since is None else self.since

    async def _measure_queue(self) -> None:
        try:
            with contextlib.suppress(ChatError):
                info = await self._api.fetch(WebhookInfo, "getWebhookInfo", {}, quiet=True)
                if info.pending_update_count <= SHORT_QUEUE:
                    self._queue.note_short(self._now())
        finally:
            self._measuring = False

    def _pause(self, *, full: bool) -> float:
        if self._refused:
            return OUTAGE_PAUSE
        return FULL_PAUSE if full else PAUSE

    def _take(self, number: int, raw: Any, at: int) -> None:
        if arrival := self._intake.read(raw, at):
            self._last_event = at
            self._open.add(number)
            self._idle.clear()
            self._intake.tasks.spawn(self._handle(number, arrival))
        else:
            self._done.add(number)

    def _advance(self, batch: Collection[int]) -> None:
        # Ids restart after an idle week, so an empty or a lower batch clears what we remember.
        self._after = max(batch) + 1 if batch else None
        floor = (self._asked or 0) - 1
        if self._after is None or self._after < floor:
            self._done.intersection_update(batch)
        else:
            self._done = {number for number in self._done if number >= floor}

    async def _handle(self, number: int, arrival: Arrival) -> None:
        on_request.set(partial(self._note_request, number))
        give_up = time.monotonic() + OFFER_FOR
        # Whoever pressed has been told to try again, and this press must not undo their next.
        while (again := await self._intake.offer(arrival)) and arrival.query is None:
            arrival = again
            self._refused.add(number)
            if time.monotonic() >= give_up:
                log.error("telegram.update_dropped", update=number)
                break
            await wait_at_most(OFFER_EVERY, self._stopping)
            if self._stopping.is_set():
                return  # still open, so the next process gets it
        self._refused.discard(number)
        self._close(number)

    def _note_request(self, number: int) -> None:
        if number in self._open:
            self._asking.add(number)
            self._make_way()

    def _make_way(self) -> None:
        if self._flooded:
            for number in self._asking - self._refused:
                self._close(number)

    def _close(self, number: int) -> None:
        self._asking.discard(number)
        self._open.discard(number)
        self._done.add(number)
        if not self._open:
            self._idle.set()

    async def _confirm(self) -> None:
        """It never ends on offset 0, which the next process starts with."""
        if self._asked is None:
            return
        last = self._offset() or 1
        # The server confirms on receipt, but may delay its reply.
        with contextlib.suppress(ChatError, TimeoutError):
            async with asyncio.timeout(2):
                for offset in (last - 1, last) if last == self._asked else (last,):
                    await self._api.call("getUpdates", {"offset": offset, "limit": 1, "timeout": 0})
