"""A real adapter with a handler that a test scripts."""

import asyncio
import itertools

from adapters.contract import MenuEntry, Parameter
from adapters.discord.adapter import DiscordAdapter
from adapters.events import Chat, Person
from adapters.optional import Hooks
from adapters.screen import Button, Screen

SEND = "POST /channels/{channel_id}/messages"
EDIT = "PATCH /channels/{channel_id}/messages/{message_id}"
CALLBACK = "POST /interactions/{interaction_id}/{interaction_token}/callback"
FOLLOW_UP = "POST /webhooks/{webhook_id}/{webhook_token}"
EDIT_ORIGINAL = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
MINUTE = 60_000

WORDS = {"en": "Play", "it": "Gioca", "fr": "Jouer", "es": "Jugar"}
MENU = [
    MenuEntry(
        "new", WORDS, (Parameter("game", WORDS, suggestions=True), Parameter("options", WORDS))
    ),
    MenuEntry("kick", WORDS, (Parameter("player", WORDS, person=True),)),
    MenuEntry("hand", WORDS),
]


class Clock:
    def __init__(self):
        self.at = 1_800_000_000_000

    def __call__(self):
        return self.at

    def advance(self, ms):
        self.at += ms


class Bot:
    def __init__(self, discord, clock, token=None, **settings):
        settings = {"api_url": discord.api_url, "gateway_url": discord.gateway_url} | settings
        self.adapter = DiscordAdapter(token or discord.token, now=clock, **settings)
        self.events = []
        self.answer = None
        self.script = None  # awaited with each event, before `answer` is returned
        self.suggest = None  # awaited with each draft
        self.adapter.hooks = Hooks(lambda draft: self.suggest(draft), any_live_game=lambda: True)
        self._keys = itertools.count()

    async def handle(self, event):
        self.events.append(event)
        if self.script:
            await self.script(event)
        return self.answer

    async def post(self, place, screen=None, only_for=None, via=None):
        """Send, and return the message as the platform holds it."""
        key = f"{id(self)}-{next(self._keys)}"
        sent = await self.adapter.send(
            chat(place, only_for), screen or say("Pile"), key=key, via=via
        )
        return next(message for message in place.messages if str(message.id) == sent)

    async def redraw(self, message, text, via=None, only_for=None):
        await self.adapter.edit(chat(message.place, only_for), str(message.id), say(text), via=via)

    def hold(self):
        """Keep every handler waiting until the returned event is set."""
        release = asyncio.Event()
        self.script = lambda event: release.wait()
        return release


def say(text, **fields):
    return Screen(((text,),), ((Button("✋", "slap", "slap"),),), **fields)


def chat(place, only_for=None):
    viewer = only_for and str(only_for.id)
    return Chat("discord", str(place.id), private=bool(place.owner), only_for=viewer)


def person(user):
    return Person("discord", str(user.id), user.name, username=f"user{user.id}")


def slap(discord, user, message):
    return discord.press(user, message, message.button("✋"))


def calls(discord, name):
    return [request for request in discord.requests if request.name == name]


def failing(name, *faults):
    """A fault for each of the next requests of that name."""
    left = iter(faults)
    return lambda asked, place: next(left, None) if asked == name else None


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.002)
