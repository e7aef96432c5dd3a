"""A robot who acts on each message as it appears, and knows nothing else of the game."""

import asyncio
import random
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bench.robots.diary import Held, Page, Pick, Reaction, Sight, Turn
from tests.fakes.platform import Button, Message, Place, Platform, Receipt, User
from tests.fakes.robot import CARD, cards_on, is_set, spare, word_of

CALL = "MERDA!"
CALLS = CALL, "TAPPO!", "PORCO!", "SPOONS!"  # of the games that a robot can play
TURN = re.compile(r"^Hand (\d+), pass (\d+)\n(.*)", re.MULTILINE)
_WAIT = re.compile(r"^⚡ ", re.MULTILINE)

JITTER = 0.02


class Person(NamedTuple):
    platform: Platform
    user: User

    @property
    def dm(self) -> Place:
        return self.platform.dm(self.user)


def faces(line: str) -> frozenset[str]:
    return frozenset(card[0] for card in CARD.finditer(line))


def human_reaction(luck: random.Random, _name: str, _call: str) -> float:
    return 0.7 * luck.lognormvariate(0, 0.3)


@dataclass(frozen=True)
class Habits:
    """Times are in seconds."""

    think: Callable[[random.Random], float] | None  # None: never picks, nor calls unasked
    react: Callable[[random.Random, str, str], float] = human_reaction  # given name and call
    retry: float | None = None  # presses again after this long with no sign of an effect
    whims: float = 0  # the chance, at each pick, of a bluff; and that of a change of mind
    collects: bool = True  # False: passes any card and never calls
    emoji: str | None = None  # races with this reaction instead of ✋
    in_group: bool = False  # races on the group's copy of a call, and never sees their own


HUMAN = Habits(lambda luck: 3 * luck.lognormvariate(0, 0.4))
BRISK = Habits(lambda luck: luck.uniform(0.2, 0.8))


class Player:
    def __init__(self, person: Person, habits: Habits, luck: random.Random) -> None:
        self.person = person
        self.name = person.user.name
        self.page = Page()
        self.turn = Turn(0, 0)
        self.habits = habits
        self._luck = luck
        self._hand: Message | None = None
        self._hands_seen: set[tuple[Message, Turn]] = set()
        self._facing: object = None
        self._next: asyncio.TimerHandle | None = None
        self._receipts: list[tuple[Pick, Receipt]] = []

    def see(self, message: Message) -> None:
        self.page.sights.append(Sight(time.time(), message.id, message.text))
        self._read_receipts()
        if word := word_of(message):
            if not self.habits.in_group:
                self._see_cry(message, word)
        elif found := TURN.search(message.text):
            self._see_hand(message, Turn(int(found[1]), int(found[2])), found[3])
        elif message.text.startswith("🏁") or f"Out of the game: {self.name}" in message.text:
            self.rest()
        elif _WAIT.search(message.text) and message.button("✋"):
            self._see_wait()
        elif (button := message.button("👀") or message.button("🪑")) and self._faces(message):
            self._after(self._thought(), lambda: self._insist(message, button))

    def see_in_group(self, message: Message) -> None:
        if self.habits.in_group and (word := word_of(message)):
            self._see_cry(message, word)

    def call(self) -> None:
        if self._hand:
            self.page.calls.setdefault(self.turn.hand, time.time())
            self._insist(self._hand, self._hand.button("✋"))

    def rest(self) -> None:
        if self._next:
            self._next.cancel()
        self._read_receipts()

    def _see_cry(self, message: Message, word: str) -> None:
        button = message.button("✋")
        if word in CALLS and self._faces(button):
            now, drawn = time.time(), self.habits.react(self._luck, self.name, message.text)
            wait = max(0, drawn + self._luck.gauss(0, JITTER))
            hand = int(button.payload.split(":")[2])  # a call can overtake the hand's own message
            self.page.reactions[hand].append(Reaction(now, drawn, now + wait))
            self._after(wait, lambda: self._slap(message, button))

    def _see_wait(self) -> None:
        if self._facing is self._hand:
            self.rest()  # calling with a set would now be a false start
        self._faces(None)  # the same word may come again, after a spoilt look

    def _slap(self, message: Message, button: Button) -> None:
        if self.habits.emoji:
            self.person.platform.react(self.person.user, message, self.habits.emoji)
        else:
            self._insist(message, button)

    def _see_hand(self, message: Message, turn: Turn, line: str) -> None:
        if turn < self.turn:
            return
        self.turn, self._hand = turn, message
        self.page.hands.setdefault(turn, Held(time.time(), faces(line)))
        cards = cards_on(message)
        if (picks := self.page.picks.get(turn)) and f"✅ You pass {picks[-1].card}" in message.text:
            picks[-1].confirmed = True
        # An edit or a late copy of the hand must not put a player off a race that has begun.
        fresh = (message, turn) not in self._hands_seen
        self._hands_seen.add((message, turn))
        racing = isinstance(self._facing, Button) and turn.hand in self.page.reactions
        if cards and self.habits.think and fresh and not racing and not _WAIT.search(message.text):
            self._facing = message
            calls = self.habits.collects and is_set(cards)
            move = self.call if calls else lambda: self._choose(message, turn, cards)
            self._after(self._thought(), move)

    def _choose(self, message: Message, turn: Turn, cards: list[Button]) -> None:
        if picks := self.page.picks.get(turn):
            self._pick(message, turn, next(c for c in cards if c.label == picks[-1].card))
            return
        if self._luck.random() < self.habits.whims and (bluff := message.button("🎭")):
            self._press(message, bluff)
        card = spare(cards, self._luck) if self.habits.collects else self._luck.choice(cards)
        if is_set(cards):
            self._press(message, card)  # to break a set takes two presses
        self._pick(message, turn, card)
        if self._luck.random() < self.habits.whims:
            self._after(self._thought(), lambda: self._think_again(message, turn, cards))

    def _think_again(self, message: Message, turn: Turn, cards: list[Button]) -> None:
        self._read_receipts()
        first = self.page.picks[turn][-1]
        # Until the first is confirmed, the two presses could fairly arrive in either order.
        options = [card for card in cards if (card.label != first.card) == first.confirmed]
        self._pick(message, turn, self._luck.choice(options))

    def _pick(self, message: Message, turn: Turn, card: Button) -> None:
        self._read_receipts()
        picks = self.page.picks[turn]
        if picks and picks[-1].confirmed and picks[-1].card == card.label:
            return
        picks.append(Pick(time.time(), card.label))
        self._receipts = [*self._receipts[-5:], (picks[-1], self._press(message, card))]
        self._retry(len(picks), lambda: self._pick(message, turn, card))

    def _read_receipts(self) -> None:
        for pick, receipt in self._receipts:
            pick.confirmed |= receipt.text.startswith("You pass")

    def _insist(self, message: Message, button: Button, tries: int = 1) -> None:
        self._press(message, button)
        self._retry(tries, lambda: self._insist(message, button, tries + 1))

    def _retry(self, tries: int, act: Callable[[], None]) -> None:
        def again() -> None:
            # A hand that was on its way when someone cried out can land after the sealed message.
            for message in self.person.dm.messages[-3:]:
                if not message.deleted and (look := message.button("👀")):
                    self._press(message, look)
            act()

        if self.habits.retry:
            self._after(self.habits.retry * min(tries, 3), again)

    def _press(self, message: Message, button: Button) -> Receipt:
        self.page.pressed.add(message.id)
        return self.person.platform.press(self.person.user, message, button)

    def _faces(self, prompt: object) -> bool:
        """Turn to a prompt, and say whether it is a new one."""
        fresh, self._facing = prompt != self._facing, prompt
        return fresh

    def _thought(self) -> float:
        return self.habits.think(self._luck) if self.habits.think else 0

    def _after(self, seconds: float, act: Callable[[], None]) -> None:
        self.rest()
        self._next = asyncio.get_running_loop().call_later(seconds, act)
