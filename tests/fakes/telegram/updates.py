"""The queue of updates, and its two ways out: long polling and the webhook."""

import asyncio
import contextlib
import itertools
from collections import defaultdict, deque
from dataclasses import dataclass

import aiohttp
import msgspec
from yarl import URL

from tests.fakes.platform import Receipt
from tests.fakes.telegram.errors import Refusal

OPT_IN = {"message_reaction", "message_reaction_count", "chat_member"}
LOOPBACK = ("127.0.0.1", "localhost")
PRESS_LIFE = 150_000
LIFE = 24 * 3_600_000
REPEAT_WAIT = 3  # real seconds
ANSWER_PATIENCE = 5  # real seconds that `drained` waits for the answer to a confirmed press


@dataclass(eq=False)
class Update:
    kind: str
    body: dict
    lane: tuple  # a webhook gets one update of a lane at a time
    expires: int
    receipt: Receipt | None = None  # acknowledged when the update is confirmed
    id: int | None = None

    def json(self):
        return {"update_id": self.id, self.kind: self.body}


class Updates:
    def __init__(self, platform):
        self.ids = itertools.count(1000)
        self.allowed = []
        self.webhook = None
        self.webhook_error = {}
        self.polling = 0  # for how many seconds at a time
        self.queue = deque()
        self.unanswered = set()
        self._platform = platform
        self._repeats = []  # copies that the next poll gets whatever its offset
        self._waiter = None
        self._last_poll = (None, 0)
        self._secret = None
        self._lanes = defaultdict(deque)
        self._tasks = set()
        self._travelling = 0
        self._changed = asyncio.Event()
        self._session = None

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._session:
            await self._session.close()

    def spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task):
        self._tasks.discard(task)
        # A refusal may have nobody left to hear it; any other error is ours, and must show.
        if not (task.cancelled() or isinstance(task.exception(), Refusal)):
            task.result()

    def emit(self, kind, body, source, receipt=None):
        if kind not in self.allowed if self.allowed else kind in OPT_IN:
            return
        expires = self._platform.now() + (PRESS_LIFE if kind == "callback_query" else LIFE)
        update = Update(kind, body, (kind, source), expires, receipt)
        for delay in self._platform.copies():
            if delay:
                self._travelling += 1
                self.spawn(self._arrive_late(update, delay))
            else:
                self._arrive(update)

    async def _arrive_late(self, update, delay):
        await asyncio.sleep(delay)
        self._travelling -= 1
        self._arrive(update)

    def _arrive(self, update):
        repeat = update.id is not None
        if not repeat:
            update.id = next(self.ids)
            if update.kind == "callback_query":
                self.unanswered.add(update.body["id"])
        (self._repeats if repeat and not self.webhook else self.queue).append(update)
        if self.webhook:
            self._route(update)
        self._wake()

    def _wake(self, conflict=None):
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(conflict)

    def answered(self, query):
        self.unanswered.discard(query)
        self._changed.set()

    def _confirm(self, update):
        self.queue.remove(update)
        if update.receipt:
            update.receipt.acknowledged = True
        self._changed.set()

    def drop(self, doomed):
        for update in [update for update in self.queue if doomed(update)]:
            self.queue.remove(update)
            self.answered(update.body.get("id"))

    def _expire(self):
        now = self._platform.now()
        self.drop(lambda update: update.expires <= now)

    async def drained(self):
        while (waiting := self.queue or self._repeats or self._travelling) or self.unanswered:
            self._changed.clear()
            try:
                async with asyncio.timeout(None if waiting else ANSWER_PATIENCE):
                    await self._changed.wait()
            except TimeoutError:
                self.unanswered.clear()  # their receipts stay unacknowledged

    async def poll(self, offset, limit, timeout):
        if self.webhook:
            advice = "use deleteWebhook to delete the webhook first"
            raise _conflict(f"can't use getUpdates method while webhook is active; {advice}")
        self._wake("other getUpdates request; make sure that only one bot instance is running")
        while self.queue and self.queue[0].id < offset:
            self._confirm(self.queue[0])
        self._expire()
        clock = asyncio.get_running_loop().time()
        (last_offset, last_clock), self._last_poll = self._last_poll, (offset, clock)
        # The real server's defences against a client that spins.
        if offset == last_offset and clock < last_clock + 0.5:
            limit = 1
        if offset == last_offset and clock < last_clock + REPEAT_WAIT:
            timeout = max(timeout, REPEAT_WAIT)
        self.polling = timeout
        if timeout and not self.queue and not self._repeats:
            await self._wait(timeout)
        repeats, self._repeats = self._repeats, []
        if repeats:
            self._changed.set()
        return [update.json() for update in (*repeats, *itertools.islice(self.queue, limit))]

    async def _wait(self, timeout):
        waiter = self._waiter = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(min(timeout, 50)):
                rival = await waiter
        except TimeoutError:
            return
        except asyncio.CancelledError:
            if self._waiter is waiter:
                self.polling = 0
            raise
        if rival:
            raise _conflict(f"terminated by {rival}")

    def set_webhook(self, url, secret=None):
        was, self.webhook, self._secret = self.webhook, url, secret
        if url != was:
            self.webhook_error = {}
        if url and not was:
            self.polling = 0
            self._wake("setWebhook request")
            self._repeats.clear()
            for update in self.queue:
                self._route(update)

    def _route(self, update):
        lane = self._lanes[update.lane]
        lane.append(update)
        if len(lane) == 1:
            self.spawn(self._deliver(lane))

    async def _deliver(self, lane):
        failures = 0
        while lane:
            update = lane[0]
            if self.webhook and update in self.queue and not await self._post(update):
                # At once, then doubling as Telegram's waits do, but shorter.
                await asyncio.sleep(failures and min(0.02 * 2 ** min(failures, 6), 1))
                failures += 1
                self._expire()
                continue
            if self.webhook and update in self.queue:
                self._confirm(update)
            failures = 0
            lane.popleft()

    async def _post(self, update):
        if URL(self.webhook).host not in LOOPBACK:
            return False
        self._session = self._session or aiohttp.ClientSession()
        headers = {"Content-Type": "application/json"}
        if self._secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = self._secret
        body = msgspec.json.encode(update.json())
        await self._platform.leg()
        taken, error = False, "Connection refused"
        with contextlib.suppress(aiohttp.ClientError, OSError):
            async with self._session.post(
                self.webhook, data=body, headers=headers, allow_redirects=False
            ) as response:
                taken = response.status // 100 == 2
                error = f"Wrong response from the webhook: {response.status} {response.reason}"
        if not taken:
            date = self._platform.now() // 1000
            self.webhook_error = {"last_error_date": date, "last_error_message": error}
        await self._platform.leg()
        return taken


def _conflict(reason):
    return Refusal(409, f"Conflict: {reason}")
