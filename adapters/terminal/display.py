"""A log that scrolls up, above a tail of messages that are still redrawn in place."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group
from rich.live import Live
from rich.text import Text

from adapters.terminal.board import Board, Message
from adapters.terminal.keys import holds_cards
from adapters.terminal.render import render_line, render_message, render_text


class Display:
    def __init__(self, console: Console, board: Board, hint: Callable[[], str] | None) -> None:
        self.status = ""
        self.prompt: str | None = None  # the command being typed
        self._console = console
        self._board = board
        self._hint = hint
        self._tail: dict[int, Message] = {}
        self._live: Live | None = None

    @contextmanager
    def redrawing(self) -> Iterator[None]:
        """Outside this block, messages go straight to the log."""
        try:
            with Live(console=self._console, auto_refresh=False, transient=True) as self._live:
                self.refresh()
                yield
        finally:
            self._live = None
            self.refresh()

    def add(self, message: Message) -> None:
        self._tail[message.number] = message
        self.refresh()

    def replace(self, message: Message) -> None:
        """Redraw a message. One that is in the log already comes back only if it has keys."""
        if message.number in self._tail or (self._live and self._board.is_live(message.number)):
            self._tail[message.number] = message
        self.refresh()

    def remove(self, number: int) -> None:
        self._tail.pop(number, None)
        self.refresh()

    def refresh(self) -> None:
        settled = []
        while (number := self._next_to_settle()) is not None:
            settled.append(self._render(self._tail.pop(number)))
        if self._live:
            self._live.update(Group(*self._lines()), refresh=True)
        if settled:
            self._console.print(Group(*settled))

    def _next_to_settle(self) -> int | None:
        """The message that should move from the tail to the log, if any."""
        numbers = list(self._tail)
        if not self._live:
            return next(iter(numbers), None)
        if len(numbers) > 1 and not self._board.is_live(numbers[0]):
            return numbers[0]
        # Only what fits on the screen can be redrawn.
        if numbers and len(self._lines()) > self._console.height:
            return min(numbers, key=self._worth_keeping)
        return None

    def _worth_keeping(self, number: int) -> tuple[bool, bool, bool]:
        has_keys = any(owner.number == number for owner, _ in self._board.keys().values())
        return has_keys, number == max(self._tail), holds_cards(self._tail[number].screen)

    def _lines(self) -> list[Text]:
        texts = [self._render(message) for message in self._tail.values()]
        texts.append(render_line(self.status, "yellow"))
        if self.prompt is not None:
            texts.append(render_line(self.prompt + "█", "bold"))
        elif self._hint:
            texts.append(render_line(self._hint(), "dim"))
        return [line for text in texts for line in text.wrap(self._console, self._console.width)]

    def _render(self, message: Message) -> Text:
        if not self._board.is_live(message.number):
            return render_text(message.screen).append("\n")
        keys = {
            key: button
            for key, (owner, button) in self._board.keys().items()
            if owner.number == message.number
        }
        return render_message(message.screen, keys, self._console.width).append("\n")
