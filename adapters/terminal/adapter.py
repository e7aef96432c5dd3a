"""The terminal as a platform: one person, a group and a private chat, one of them on show."""

import asyncio
import itertools
import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from typing import Any

import structlog
from msgspec.structs import replace
from rich.console import Console

from adapters.abilities import Abilities
from adapters.contract import Adapter, Gone, Handler, Identity, Limit, NotStored, Now
from adapters.events import Chat, Command, Event, Person, Press, Room
from adapters.screen import Role, Screen, plain_text
from adapters.tasks import Tasks
from adapters.terminal import keys
from adapters.terminal.board import Board, Message
from adapters.terminal.display import Display
from adapters.terminal.keyboard import keyboard
from adapters.terminal.render import key_names, printable

_LONGEST_COMMAND = 300

log = structlog.get_logger()


class TerminalAdapter(Adapter):
    platform = "terminal"
    exclusive = False
    whispers = False

    def __init__(
        self,
        *,
        now: Now,
        person: Person,
        interactive: bool,
        watching: bool = False,
        console: Console | None = None,
        keys_hint: Callable[[], str] | None = None,
    ) -> None:
        self.group = Chat(self.platform, "group")
        self.private = Chat(self.platform, "private", private=True)
        self.quit = asyncio.Event()
        self._now = now
        self._person = person
        self._interactive = interactive
        self.watching = watching
        self._on_show = self.group if watching else self.private
        self._console = console or Console()
        self._board = Board()
        self._display = Display(self._console, self._board, keys_hint)
        self._numbers = itertools.count(1)
        self._sent: dict[tuple[Chat, str], str] = {}
        self.listening = asyncio.Event()
        self._handler: Handler
        self._since: int | None = None
        self._tasks = Tasks(
            lambda error: log.error("handler_failed", platform=self.platform, exc_info=error)
        )

    def show(self, screen: Screen) -> None:
        self._post(self._on_show, screen)

    def keys_by_role(self) -> dict[Role, str]:
        """The keys that press something right now, as "1-4" or "j k l"."""
        found: dict[Role, list[str]] = {}
        for key, (_, button) in self._board.keys().items():
            found.setdefault("card" if button.role == "picked" else button.role, []).append(key)
        return {role: key_names(bound) for role, bound in found.items()}

    async def start(self) -> Identity:
        return Identity(name=self.platform, invite="")

    async def listen(self, handler: Handler) -> None:
        self._handler, self._since = handler, self._now()
        try:
            with ExitStack() as terminal:
                if self._interactive:
                    terminal.enter_context(keyboard(self._on_key))
                    terminal.enter_context(self._display.redrawing())
                    terminal.callback(lambda: self._board.retire_before(next(self._numbers)))
                self.listening.set()
                # Give the terminal back at once, so that a second Ctrl-C can end a slow shutdown.
                await self.quit.wait()
            await asyncio.Future()
        finally:
            self.listening.clear()
            self._since = None
            await self._tasks.finish()

    def hearing(self) -> Mapping[str, int | None]:
        return {self.platform: self._since}

    async def close(self) -> None:
        """Nothing is held outside `listen`."""

    async def send(self, chat: Chat, screen: Screen, *, key: str, via: str | None = None) -> str:
        if (chat, key) not in self._sent:
            self._sent[chat, key] = str(self._post(chat, screen))
        return self._sent[chat, key]

    async def edit(
        self,
        chat: Chat,
        message: str,
        screen: Screen,
        *,
        via: str | None = None,
        same_picture: bool = False,
    ) -> None:
        edited = self._message(_number(message), chat, screen)
        if self._interactive and chat.id == self._on_show.id:
            self._board.put(edited)
            self._display.replace(edited)

    async def delete(self, chat: Chat, message: str, *, via: str | None = None) -> None:
        number = _number(message)
        self._board.remove(number)
        self._display.remove(number)

    async def dm(self, person: Person) -> Chat:
        return self.private

    async def abilities(self, chat: Chat) -> Abilities:
        return Abilities(lacks=("attach",))

    async def is_admin(self, chat: Chat, person: Person) -> bool:
        return True

    def limits(self, chat: Chat, via: str | None = None) -> Sequence[Limit]:
        return ()

    def _message(self, number: int, chat: Chat, screen: Screen) -> Message:
        """Someone who only watches has no seat, and so no use for a button."""
        return Message(number, chat, replace(screen, buttons=()) if self.watching else screen)

    def _post(self, chat: Chat, screen: Screen) -> int:
        message = self._message(next(self._numbers), chat, screen)
        if chat.id == self._on_show.id:
            if self._interactive:
                self._board.put(message)
                self._display.status = ""
                self._display.add(message)
            else:
                self._pipe(printable(plain_text(screen)) + "\n\n")
        return message.number

    def _pipe(self, text: str) -> None:
        file, encoding = self._console.file, self._console.encoding
        try:
            file.write(text.encode(encoding, "replace").decode(encoding))
            file.flush()
        except BrokenPipeError:
            # The reader has closed the pipe. Python's flush at exit must not fail on the same pipe.
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, file.fileno())
            os.close(nowhere)
            self.quit.set()

    def _on_key(self, key: str) -> None:
        prompt = self._display.prompt
        if self.quit.is_set():
            return
        if key in (keys.INTERRUPT, keys.END) or (prompt is None and key.lower() == keys.QUIT):
            self.quit.set()
            return
        if prompt is not None:
            self._display.prompt = self._edit_prompt(prompt, key)
        elif key == keys.COMMAND and not self.watching:
            self._display.prompt = key
        else:
            self._press(key.lower())
        self._display.status = ""
        self._display.refresh()

    def _edit_prompt(self, prompt: str, key: str) -> str | None:
        match key:
            case keys.ENTER:
                if words := prompt.strip().lstrip(keys.COMMAND).split():
                    name, text = words[0].lower(), " ".join(words[1:])
                    self._hand_over(Command, self._on_show, name=name, text=text)
                return None
            case keys.ESCAPE:
                return None
            case keys.BACKSPACE:
                return prompt[:-1] or None
            case _:
                return (prompt + printable(key))[:_LONGEST_COMMAND]

    def _press(self, key: str) -> None:
        if bound := self._board.keys().get(key):
            message, button = bound
            self._hand_over(
                Press, message.chat, payload=button.payload, message=str(message.number)
            )

    def _hand_over(self, kind: type[Event], chat: Chat, **fields: Any) -> None:
        who: dict[str, Any] = {"chat": chat, "person": self._person, "admin": True}
        event = kind(id=secrets.token_hex(8), at=self._now(), room=Room.SCREEN, **who, **fields)
        self._tasks.spawn(self._answer(event))

    async def _answer(self, event: Event) -> None:
        try:
            answer = await self._handler(event)
        except NotStored as failure:
            answer = failure.answer
        if answer and answer.brief:
            self._display.status = plain_text(answer.screen)
            self._display.refresh()
        elif answer:
            self.show(answer.screen)


def _number(message: str) -> int:
    if not message.isdecimal():
        raise Gone(message)
    return int(message)
