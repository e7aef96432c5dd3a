"""Hands each event to the bot, and sees that every interaction is answered in time."""

import asyncio
import traceback
from collections.abc import Sequence
from contextlib import suppress

import structlog
from cachetools import FIFOCache

from adapters.contract import MOST_TASKS, ChatError, Handler, NotStored, Rejected, RetryLater
from adapters.discord.handle import Handle
from adapters.discord.incoming import Reader
from adapters.discord.interaction import Interaction
from adapters.discord.markup import CommandIds
from adapters.discord.render import Json, Post, new_message
from adapters.discord.rest import Rest
from adapters.events import Answer, Event
from adapters.optional import Draft, Hooks
from adapters.tasks import Tasks

log = structlog.get_logger()

# Seconds.
DEFER_AFTER = 1.5  # of the 3 that Discord allows
REDRAW_WAIT = 0.15  # a redraw this soon after a press also serves to acknowledge it
OTHER_PROCESS_WAIT = 0.5  # for another process to answer a command that this one deferred
ANSWER_WAIT = 0.5  # before an ephemeral message, so that its command's answer comes first
RETRY_WAIT = 0.5
SUGGEST_WAIT = 1.5  # suggestions cannot be deferred


class Inbox:
    def __init__(self, rest: Rest, application: str, reader: Reader, hooks: Hooks) -> None:
        self.reader = reader
        self.command_ids: CommandIds = {}
        self._hooks = hooks
        self._rest = rest
        self._application = application
        self._heard: FIFOCache[str, Interaction] = FIFOCache(2048)
        self.tasks = Tasks(_task_failed)

    def interaction(self, handle: Handle) -> Interaction:
        return self._heard.get(handle.interaction) or Interaction(
            self._rest, self._application, handle, heard=False
        )

    async def whisper(self, handle: Handle, post: Post) -> str:
        interaction = self.interaction(handle)
        if not handle.pressed:
            await interaction.wait(ANSWER_WAIT)
        try:
            return await interaction.follow_up(post)
        except BaseException:
            self.tasks.spawn(_leave_unanswered(interaction))
            raise

    def take(self, handler: Handler, name: str, data: Json) -> None:
        try:
            if name != "INTERACTION_CREATE":
                for event in self.reader.events(name, data):
                    self.tasks.spawn(_tell(handler, event))
            elif data["id"] not in self._heard and (read := self.reader.interaction(data)):
                event, handle = read
                interaction = Interaction(self._rest, self._application, handle, heard=True)
                if isinstance(event, Draft):
                    self.tasks.spawn(self._offer(event, interaction))
                else:
                    self._heard[handle.interaction] = interaction
                    patience = DEFER_AFTER - self.reader.lateness(data) / 1000
                    self.tasks.spawn(self._serve(handler, event, interaction, patience))
        except (LookupError, TypeError, ValueError) as error:
            _report("discord.event_unreadable", error)

    async def _offer(self, draft: Draft, interaction: Interaction) -> None:
        suggestions: Sequence[str] = ()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(SUGGEST_WAIT):
                    suggestions = await self._hooks.suggest(draft)
        finally:
            await interaction.offer(suggestions)

    async def _serve(
        self, handler: Handler, event: Event, interaction: Interaction, patience: float
    ) -> None:
        def defer() -> None:
            interaction.may_be_thinking = not interaction.handle.pressed
            self.tasks.spawn(interaction.acknowledge())

        deferral = asyncio.get_running_loop().call_later(max(0, patience), defer)
        try:
            try:
                answer = await handler(event)
            except NotStored as failure:
                answer = failure.answer
            finally:
                deferral.cancel()
            if len(self.tasks) < MOST_TASKS:
                await _answer(interaction, answer, self.command_ids)
        except Exception:
            await interaction.acknowledge()
            await _leave_unanswered(interaction)
            raise


async def _tell(handler: Handler, event: Event) -> None:
    try:
        await handler(event)
    except NotStored:
        log.warning("discord.event_lost", kind=type(event).__name__)  # Discord sends it only once


async def _answer(interaction: Interaction, answer: Answer | None, command_ids: CommandIds) -> None:
    pressed = interaction.handle.pressed
    if answer and not (pressed and answer.brief):
        post = new_message(answer.screen, ephemeral=True, command_ids=command_ids)
        await _reply(interaction, post)
    elif pressed:
        await interaction.wait(REDRAW_WAIT)
        await interaction.acknowledge()
    else:
        await _leave_unanswered(interaction)


async def _reply(interaction: Interaction, post: Post) -> None:
    try:
        await interaction.reply(post)
    except RetryLater:
        await asyncio.sleep(RETRY_WAIT)
        await interaction.reply(post)


async def _leave_unanswered(interaction: Interaction) -> None:
    """The command may be another process's to answer, but must not be left "thinking"."""
    if interaction.may_be_thinking:
        await interaction.acknowledge()
        await asyncio.sleep(OTHER_PROCESS_WAIT)
        await interaction.stop_thinking()


def _task_failed(error: BaseException) -> None:
    if isinstance(error, ChatError):
        # `Rest` has logged the cause of any other kind.
        cause = repr(error) if isinstance(error, Rejected) else type(error).__name__
        log.warning("discord.answer_lost", error=cause)
    else:
        _report("discord.handler_failed", error)


def _report(what: str, error: BaseException) -> None:
    """Its kind and place only: an error's text and its frames' variables may hold secrets."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error(what, error=type(error).__name__, where=where)
