"""A robot at a web table, who acts on each state as it comes and returns after a lost socket."""

import asyncio
import contextlib
import random
import time
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp

from bench.robots.diary import Reaction, Turn
from bench.robots.player import CALL, CALLS, Habits
from tests.fakes.page import PageSocket, spare

State = dict[str, Any]

_RECONNECT_SECONDS = 0.5


class PagePlayer:
    """`await player.play(page)`. Of its habits it follows the first three, and `collects`."""

    def __init__(
        self,
        name: str,
        habits: Habits,
        luck: random.Random,
        reconnect: Callable[[], Awaitable[PageSocket]] | None = None,
    ) -> None:
        """`reconnect` gives a fresh socket that has yet to say hello."""
        self.name = name
        self.habits = habits
        self.picks: dict[Turn, tuple[float, list[str]]] = {}  # when it was last sent, and the card
        self.reactions: dict[int, Reaction] = {}  # to each hand's latest call
        self.on_state: Callable[[State], None] = lambda _: None
        self._luck = luck
        self._reconnect = reconnect
        self._facing: object = None
        self._next: asyncio.Task[None] | None = None

    async def play(self, page: PageSocket) -> None:
        """Until the game is over, or the seat is lost for good."""
        try:
            while True:
                self.page, self._facing, page.on_state = page, None, self._see
                self._see()
                while page.closed is None and page.phase != "over":
                    with contextlib.suppress(TimeoutError):
                        await page.until(self._done)
                for_good = page.closed and not page.closed["retry"]
                if page.phase == "over" or for_good or self._reconnect is None:
                    return
                page = await self._come_back(self._reconnect, page.way_back)
        finally:
            page.on_state = lambda: None  # or we would play on in its rematch
            self._rest()

    def _done(self) -> bool:
        return self.page.closed is not None or self.page.phase == "over"

    async def _come_back(
        self, connect: Callable[[], Awaitable[PageSocket]], hello: dict[str, str]
    ) -> PageSocket:
        self._rest()
        while True:
            with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                page = await connect()
                await page.hello(**hello)
                if page.state or (page.closed and not page.closed["retry"]):
                    return page
            await asyncio.sleep(_RECONNECT_SECONDS)

    def _see(self) -> None:
        page, think = self.page, self.habits.think
        self.on_state(page.state)
        cry, turn = page.state.get("cry"), Turn(*page.turn)
        if cry and cry.get("racing") and cry["word"] in CALLS:
            if page.player not in page.state["slapped"] and self._faces(cry["number"]):
                now, drawn = time.time(), self.habits.react(self._luck, self.name, CALL)
                self.reactions[turn.hand] = Reaction(now, drawn, now + drawn)
                self._after(drawn, lambda: page.slap(1000 * (time.time() - now)))
        elif page.phase != "passing" or think is None:
            if self._faces(None):
                self._rest()
        elif page.own.get("has_set") and self.habits.collects:
            if self._faces(turn):
                self._after(think(self._luck), page.slap)
        elif page.own.get("may_pick") and not page.own.get("pick") and self._faces(turn):
            self._after(think(self._luck), lambda: self._pick(turn))

    async def _pick(self, turn: Turn) -> None:
        cards = self.page.own["cards"]
        if turn in self.picks:
            card = self.picks[turn][1]
        else:
            card = spare(cards, self._luck) if self.habits.collects else self._luck.choice(cards)
        self.picks[turn] = time.time(), card
        await self.page.pick(card)

    def _faces(self, prompt: object) -> bool:
        """Turn to a prompt, and say whether it is a new one."""
        fresh, self._facing = prompt != self._facing, prompt
        return fresh

    def _after(self, seconds: float, act: Callable[[], Awaitable[None]]) -> None:
        async def later() -> None:
            await asyncio.sleep(seconds)
            await act()
            while self.habits.retry:  # until a state shows its effect
                await asyncio.sleep(self.habits.retry)
                if self._waited_for():
                    await act()

        self._rest()
        self._next = asyncio.create_task(later())

    def _waited_for(self) -> bool:
        page = self.page
        if page.phase == "cry":
            return page.player not in page.state["slapped"]
        return page.phase == "passing" and not page.own.get("pick")

    def _rest(self) -> None:
        if self._next:
            self._next.cancel()
