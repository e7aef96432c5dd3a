"""One command or press: its single first response, and what its token can do afterwards."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from discord import InteractionResponseType as Response
from discord import MessageFlags

from adapters.contract import Gone, NoReply, RetryLater
from adapters.discord.errors import TooLate, Unacknowledged
from adapters.discord.handle import Handle
from adapters.discord.internals import Route
from adapters.discord.render import EPHEMERAL, Post
from adapters.discord.rest import Rest
from adapters.tasks import wait_at_most

CALLBACK = "/interactions/{interaction}/{webhook_token}/callback"
WEBHOOK = "/webhooks/{application}/{webhook_token}"
ORIGINAL = f"{WEBHOOK}/messages/@original"

# Seconds. A first response with content is given up in time to send a bare one.
CONTENT_WAIT = 1.0
RETRY_WAITS = (0.1, 0.3)


class Interaction:
    """A command is only ever deferred ephemerally, because the first follow-up takes the deferred
    reply's place and its visibility. A press never gets a reply as its first response, so that
    `@original` is the pressed message for every process.
    """

    def __init__(self, rest: Rest, application: str, handle: Handle, *, heard: bool) -> None:
        self.handle = handle
        self.may_be_thinking = False  # this process has deferred the command, or is about to
        self._rest = rest
        self._application = application
        self._unconfirmed = False  # a reply that was given up may have been posted all the same
        self._turn = asyncio.Lock()
        self._acknowledged = asyncio.Event()
        if not heard:
            self._acknowledged.set()  # presumably, by the process that heard it

    async def wait(self, seconds: float) -> None:
        """Leave this long for a first response to come from elsewhere in this process."""
        await wait_at_most(seconds, self._acknowledged)

    async def acknowledge(self) -> None:
        """Make sure of a first response, with one that shows nothing of its own."""
        for wait in RETRY_WAITS:
            with suppress(RetryLater):
                return await self._defer()
            await asyncio.sleep(wait)
        return await self._defer()

    async def reply(self, post: Post) -> None:
        if not self.handle.pressed:
            if await self._respond_with(Response.channel_message, post):
                return
            if self._unconfirmed and await self._has_replied(post):
                return
        try:
            await self.follow_up(post)
        except NoReply:
            self._unconfirmed = True
            raise

    async def offer(self, suggestions: Sequence[str]) -> None:
        """The only response that a command takes while it is being typed."""
        choices = [{"name": text, "value": text} for text in suggestions]
        await self._respond(Response.autocomplete_result, Post({"choices": choices}))

    async def follow_up(self, post: Post) -> str:
        await self.acknowledge()
        route = self._route("POST", WEBHOOK)
        try:
            message = await self._rest.post(route, post)
        except Unacknowledged:
            await self._take_over()
            message = await self._rest.post(route, post)
        return str(message["id"])

    async def edit(self, message: str, post: Post) -> None:
        """Replace the pressed message, or one that was sent through this interaction."""
        pressed = message == self.handle.pressed
        if pressed and await self._respond_with(Response.message_update, post):
            return
        await self._change("PATCH", message, json=post.fields, picture=post.picture)

    async def delete(self, message: str) -> None:
        await self._change("DELETE", message)

    async def stop_thinking(self) -> None:
        """Remove the deferred reply, unless some process has filled it in."""
        with suppress(Gone):
            reply = await self._rest.request(self._route("GET", ORIGINAL))
            if reply["flags"] & MessageFlags(loading=True).value:
                await self._rest.request(self._route("DELETE", ORIGINAL))

    async def _has_replied(self, post: Post) -> bool:
        """Once there is a first response, one that is still on its way can no longer count."""
        await self.acknowledge()
        try:
            first = await self._rest.request(self._route("GET", ORIGINAL))
        except Gone:
            return False
        return bool(first["content"].strip() == post.fields["content"].strip())

    async def _change(self, method: str, message: str, **body: Any) -> None:
        await self.acknowledge()
        target = "@original" if message == self.handle.pressed else "{message}"
        route = self._route(method, f"{WEBHOOK}/messages/{target}", message=message)
        try:
            await self._rest.request(route, **body)
        except Unacknowledged:
            if not self.handle.ephemeral:
                raise  # the channel is another way to that message
            await self._take_over()
            await self._rest.request(route, **body)

    async def _take_over(self) -> None:
        """The process that heard it has not acknowledged it yet, and may never."""
        self._acknowledged.clear()
        await self.acknowledge()

    async def _defer(self) -> None:
        if self.handle.pressed:
            await self._respond(Response.deferred_message_update)
        elif not self._acknowledged.is_set():
            self.may_be_thinking = True
            await self._respond(Response.deferred_channel_message, Post({"flags": EPHEMERAL}))

    async def _respond_with(self, kind: Response, post: Post) -> bool:
        try:
            async with asyncio.timeout(CONTENT_WAIT):
                return await self._respond(kind, post)
        except (TimeoutError, RetryLater):
            self._unconfirmed = True
            return False

    async def _respond(self, kind: Response, post: Post | None = None) -> bool:
        """Whether this became the first response. It waits for any that is in flight."""
        async with self._turn:
            if self._acknowledged.is_set():
                return False
            route, envelope = self._route("POST", CALLBACK), {"type": kind.value}
            try:
                if post is None:
                    await self._rest.request(route, json=envelope)
                else:
                    await self._rest.post(route, post, envelope)
            except TooLate:
                self._acknowledged.set()
                return False
            self._acknowledged.set()
            return True

    def _route(self, method: str, path: str, message: str = "") -> Route:
        return Route(
            method,
            path,
            application=self._application,
            interaction=self.handle.interaction,
            webhook_token=self.handle.token,
            message=message,
        )
