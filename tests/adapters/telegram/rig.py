"""The adapter wired to the fake, with a handler that a test can script."""

import asyncio
import contextlib

from adapters.events import Chat
from adapters.screen import Button, Screen
from adapters.telegram.adapter import TelegramAdapter
from tests.fakes import platform

PNG = b"\x89PNG one"
OTHER_PNG = b"\x89PNG two"


class Clock:
    def __init__(self):
        self.ms = 1_800_000_000_000

    def __call__(self):
        return self.ms

    def advance(self, ms):
        self.ms += ms


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.002)


def screen(*spans, **options):
    return Screen((spans,), **options)


def chat_at(place):
    if place.parent:
        return Chat("telegram", str(place.parent.id), str(place.id))
    return Chat("telegram", str(place.id), private=place.owner is not None)


class Rig:
    def __init__(self, telegram):
        self.telegram = telegram
        self.ada = telegram.add_user("Ada", "it")
        self.bob = telegram.add_user("Bob", "pt-BR")
        self.group = telegram.add_group("Friday", [self.ada, self.bob], admins=[self.ada])
        self.chat = chat_at(self.group)
        self.events = []
        self.script = None
        self.adapter = self.new_adapter()
        self.listening = None

    def new_adapter(self, token=None, **options):
        options.setdefault("api_url", self.telegram.url)
        return TelegramAdapter(token or self.telegram.token, now=self.telegram.now, **options)

    async def handle(self, event):
        self.events.append(event)
        return await self.script(event) if self.script else None

    async def listen(self):
        self.listening = asyncio.create_task(self.adapter.listen(self.handle))
        await until(lambda: self.since and self.telegram.listeners)

    async def stop(self):
        if self.listening:
            self.listening.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self.listening

    @property
    def since(self):
        return self.adapter.hearing()["telegram"]

    async def heard(self):
        """The events since the last time that this was asked."""
        async with asyncio.timeout(20):
            await self.telegram.drained()
        events, self.events = self.events, []
        return events

    async def send(self, shown, place=None):
        place = place or self.group
        sent = await self.adapter.send(chat_at(place), shown, key="k")
        return next(message for message in place.messages if str(message.id) == sent)

    async def pile(self, place=None):
        return await self.send(screen("Pile", buttons=((Button("✋", "slap"),),)), place)

    def press(self, message, payload="slap", user=None):
        return self.telegram.press(user or self.ada, message, platform.Button("✋", payload))

    def calls(self, name):
        return [request for request in self.telegram.requests if request.name == name]

    def fail(self, method, *faults):
        """The next requests of that method suffer these, one each."""
        left = list(faults)
        self.telegram.fault = lambda name, place: left.pop(0) if left and name == method else None
