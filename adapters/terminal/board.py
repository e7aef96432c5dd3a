"""The messages whose buttons still answer to keys."""

from msgspec import Struct

from adapters.events import Chat
from adapters.screen import Button, Screen
from adapters.terminal.keys import bind, holds_cards


class Message(Struct, frozen=True):
    number: int  # a newer message has a higher one
    chat: Chat
    screen: Screen


class Board:
    def __init__(self) -> None:
        self._live: dict[int, Message] = {}
        self._oldest = 0

    def put(self, message: Message) -> None:
        """Take a new or edited message. One that moves the game on retires all before it."""
        main = any(button.role == "main" for row in message.screen.buttons for button in row)
        if main or holds_cards(message.screen):
            self.retire_before(message.number)
        if message.screen.buttons and message.number >= self._oldest:
            self._live[message.number] = message
        else:
            self.remove(message.number)

    def remove(self, number: int) -> None:
        self._live.pop(number, None)

    def retire_before(self, number: int) -> None:
        self._oldest = max(self._oldest, number)
        self._live = {n: message for n, message in self._live.items() if n >= number}

    def is_live(self, number: int) -> bool:
        return number in self._live

    def keys(self) -> dict[str, tuple[Message, Button]]:
        """Each key, with the newest message that has a button for it."""
        return {
            key: (message, button)
            for _, message in sorted(self._live.items())
            for key, button in bind(message.screen).items()
        }
