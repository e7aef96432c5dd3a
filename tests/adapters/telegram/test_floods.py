"""Polling in a flood, with 80 to 300 ms a request, on an event loop that skips its waits."""

import asyncio
import random
import selectors

import pytest
from structlog.testing import capture_logs

from adapters.events import Command, Press
from adapters.telegram import polling, wire
from adapters.telegram.api import Api
from adapters.telegram.intake import Intake
from tests.fakes.latency import FarLatency
from tests.fakes.platform import Button
from tests.fakes.telegram import FakeTelegram

START = 1_800_000_000_000


class SkippingSelector(selectors.DefaultSelector):
    time = 0.0

    def select(self, timeout=None):
        self.time += timeout
        return []


class SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._skipping = SkippingSelector()
        super().__init__(self._skipping)

    def time(self):
        return self._skipping.time


class Flood:
    """Beside the flood, tables make ten moves a second, and a slow command every other."""

    def __init__(self, seed=0):
        self.breaks = 0  # in the hearing: each is an outage
        self.waits = []  # from each move to its handler
        self._luck = random.Random(seed)
        self._telegram = telegram = FakeTelegram(now=self._now, latency=FarLatency(seed))
        self._ada, self._bob = telegram.add_user("Ada"), telegram.add_user("Bob")
        self._group = telegram.add_group("Friday", [self._ada, self._bob])
        self._api = Api(telegram.token, None)
        self._api._bot = self  # sockets would need real time

    def run(self, seconds, messages=0, picks=0):
        with asyncio.Runner(loop_factory=SkippingLoop) as runner, capture_logs() as self.logs:
            runner.run(self._run(seconds, messages, picks))
        return self

    async def do_api_request(self, method, fields, read_timeout):
        await self._telegram.leg()
        result = True
        if method == "getUpdates_":
            result = await self._telegram.updates.poll(fields["offset"], 100, fields["timeout"])
        elif method == "getWebhookInfo_":
            result = {"url": "", "pending_update_count": len(self._telegram.updates.queue)}
        await self._telegram.leg()
        return result

    def _now(self):
        return START + round(1000 * asyncio.get_running_loop().time())

    async def _handle(self, event):
        if isinstance(event, Command):
            await self._api.call("getChat", {})
            await self._api.call("sendMessage", {})
        elif isinstance(event, Press) and event.payload != "pick":
            self.waits.append(self._now() - int(event.payload))
            await asyncio.sleep(0.005)

    async def _run(self, seconds, messages, picks):
        telegram, group = self._telegram, self._group
        intake = Intake(self._api, wire.Me(1, telegram.username), self._handle)
        poller = polling.Poller(self._api, intake, self._now)
        listening = asyncio.create_task(poller.run())
        await asyncio.sleep(1)
        pile, since = telegram.post(group, None, "Pile"), poller.since
        for _ in range(seconds * 100):
            for _ in range(messages // 100):
                telegram.say(self._bob, group, "hi")
            for _ in range(picks // 100):
                telegram.press(self._bob, pile, Button("7♥️", "pick"))
            if self._luck.random() < 0.1:
                telegram.press(self._ada, pile, Button("✋", str(self._now())))
            if self._luck.random() < 0.005:
                telegram.command(self._ada, group, "/new")
            await asyncio.sleep(0.01)
            self.breaks, since = self.breaks + (poller.since != since), poller.since
        listening.cancel()
        await asyncio.wait([listening])


@pytest.mark.parametrize(("messages", "picks"), [(200, 0), (400, 0), (0, 300)])
def test_a_flood_that_polling_can_carry_is_no_outage(messages, picks):
    flood = Flood().run(30, messages, picks)
    assert (flood.breaks, flood.logs) == (0, [])
    assert len(flood.waits) > 250
    assert max(flood.waits) < polling.MOST_LAG


@pytest.mark.parametrize(("messages", "picks"), [(1000, 0), (0, 1000)])
def test_past_that_games_pause_and_the_log_says_to_use_a_webhook(messages, picks):
    flood = Flood().run(6, messages, picks)
    assert flood.breaks
    assert ["use a webhook" in entry["advice"] for entry in flood.logs] == [True]
