"""Robots who sign up for a game night in their group, and play each round by DM or on the page."""

import asyncio
import contextlib
import random
import time
from collections import defaultdict
from collections.abc import Iterable

import aiohttp

from bench.rigs.rig import Rig, meanwhile, until
from bench.robots.page_player import PagePlayer, State
from bench.robots.party import keep_trying
from bench.robots.player import TURN, Habits, Person, Player, faces
from bench.robots.web_party import Connect, way_in
from tests.fakes.page import PageSocket
from tests.fakes.platform import Message, Receipt

_BETWEEN_SIGN_UPS, _BEFORE_RECONNECTING = 0.1, 0.5  # seconds


class Attendee:
    """A fresh robot plays for them at each table."""

    def __init__(self, person: Person, habits: Habits, luck: random.Random) -> None:
        self.person = person
        self.name = person.user.name
        self.dealt_at: dict[str, float] = {}  # by table
        self.first_hands: dict[str, set[frozenset[str]]] = defaultdict(set)  # each version shown
        self._habits = habits
        self._luck = luck
        self._players: dict[str, Player] = {}

    def see(self, message: Message) -> None:
        if not (button := message.button("✋") or message.button("🪑")):
            return
        table = button.payload.split(":")[1]
        if table not in self._players:
            self.rest()
            self._players[table] = Player(self.person, self._habits, self._luck)
        if turn := TURN.search(message.text):
            self._note_hand(table, (int(turn[1]), int(turn[2])), faces(turn[3]))
        self._players[table].see(message)

    def rest(self) -> None:
        for player in self._players.values():
            player.habits = Habits(think=None)
            player.rest()

    async def follow(self, page: PageSocket) -> None:
        """From table to table, until the socket closes."""
        while True:
            await page.drained()
            if page.closed is not None:
                return
            if page.state.get("screen") == "game" and page.phase != "over":
                robot = PagePlayer(self.name, self._habits, self._luck)
                robot.on_state = self._note_state
                await robot.play(page)
            shown = page.state
            with contextlib.suppress(TimeoutError):
                await page.until(lambda old=shown: page.state is not old or page.closed is not None)

    def _note_state(self, state: State) -> None:
        if state["screen"] == "game" and (cards := state.get("own", {}).get("cards")):
            turn = state["hand"], state["pass_number"]
            self._note_hand(state["table"], turn, frozenset(map(str, cards)))

    def _note_hand(self, table: str, turn: tuple[int, int], cards: frozenset[str]) -> None:
        self.dealt_at.setdefault(table, time.time())
        if turn == (1, 1):
            self.first_hands[table].add(cards)


class Night:
    """One hand of Merda a round. With `connect`, it is played on the page."""

    def __init__(
        self,
        rig: Rig,
        platform: str,
        size: int,
        rounds: int,
        habits: Habits,
        luck: random.Random,
        connect: Connect | None = None,
    ) -> None:
        self._fake = fake = rig.platforms[platform]
        users = [fake.add_user(f"P{number}") for number in range(size)]
        self.people = [Attendee(Person(fake, user), habits, luck) for user in users]
        self.group = fake.add_group("Friends", users, admins=users[:1])
        self.rounds = rounds
        self.title = f"{size} on {'the page' if connect else platform}"
        self.id = ""
        self.started = 0.0  # when ▶️ was first pressed
        self._connect = connect
        for attendee in () if connect else self.people:
            rig.readers[attendee.person.dm] = attendee.see

    @property
    def ladder(self) -> str:
        """As the group was told it at the end."""
        return next((m.text for m in self._posts() if m.text.startswith("🏁")), "")

    def command(self, line: str) -> Receipt:
        return self._fake.command(self.people[0].person.user, self.group, line)

    async def play(self) -> None:
        await until("the commands", lambda: self._fake.menu)
        line = f"/night merda hands=1 rounds={self.rounds} {'web' if self._connect else 'live'}"
        await keep_trying(lambda: self.command(line), lambda: self.says("Signed up"))
        self.id = self._sign_up.button("🚪").payload.split(":")[1]
        for guest in self.people[1:]:
            self._press([guest], "🪑")
            await asyncio.sleep(_BETWEEN_SIGN_UPS)
        await self._press_until(self.people, "🪑", f"Signed up ({len(self.people)})")
        opened = [asyncio.Event() for _ in self.people if self._connect]
        try:
            async with meanwhile(map(self._browse, self.people, opened)):
                await asyncio.gather(*(page.wait() for page in opened))
                self.started = time.time()
                self._press(self.people[:1], "▶️")
                await self._press_until(self.people[:1], "▶️", "has begun")
                while not self.ladder:
                    await asyncio.sleep(0.5)
        finally:
            for attendee in self.people:
                attendee.rest()

    async def _browse(self, attendee: Attendee, opened: asyncio.Event) -> None:
        def hello() -> dict[str, str] | None:
            return way_in(attendee.person, self.group, self.id)

        assert self._connect
        await keep_trying(lambda: self._press([attendee], "🎴"), hello)
        while True:
            with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                page = await self._connect()
                try:
                    await page.hello(**hello() or {})
                    if page.state:
                        opened.set()
                        await attendee.follow(page)
                finally:
                    await page.close()
            await asyncio.sleep(_BEFORE_RECONNECTING)

    def _posts(self) -> list[Message]:
        return [m for m in self.group.messages if not (m.author or m.only_for or m.deleted)]

    @property
    def _sign_up(self) -> Message:
        return next(message for message in self._posts() if message.button("🚪"))

    def says(self, text: str) -> bool:
        return any(text in message.text for message in self._posts())

    def _press(self, people: Iterable[Attendee], symbol: str) -> None:
        message = self._sign_up
        for attendee in people if (button := message.button(symbol)) else ():
            self._fake.press(attendee.person.user, message, button)

    async def _press_until(self, people: Iterable[Attendee], symbol: str, text: str) -> None:
        """For a press that has been made, and may have been lost."""
        while True:
            for _ in range(150):
                if self.says(text):
                    return
                await asyncio.sleep(0.1)
            self._press(people, symbol)
