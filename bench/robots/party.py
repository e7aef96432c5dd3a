"""Robots who open a table as people would, and play one game at it."""

import asyncio
import random
import re
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bench.rigs.rig import Rig, until
from bench.robots.diary import Diary, Sight
from bench.robots.player import Habits, Person, Player
from tests.fakes.platform import Message, Place, Receipt

NAMES = ("Ann", "Bob", "Cid", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lou", "Max")

_INVITE = re.compile(r"/join \S+")
_RETRY, _LONGEST_RETRY = 4, 20  # seconds


class Friends(NamedTuple):
    people: list[Person]
    group: Place | None  # None when they are on different platforms


def gather(rig: Rig, platforms: Sequence[str], players: int) -> Friends:
    fakes = [rig.platforms[platforms[seat % len(platforms)]] for seat in range(players)]
    people = [Person(fake, fake.add_user(name)) for fake, name in zip(fakes, NAMES, strict=False)]
    if len(platforms) > 1:
        return Friends(people, None)
    users = [person.user for person in people]
    return Friends(people, fakes[0].add_group("Friends", users, admins=users[:1]))


async def keep_trying(act: Callable[[], object], done: Callable[[], object]) -> None:
    """Act, and again after longer and longer waits, until it shows."""
    wait = _RETRY
    while not done():
        act()
        again, wait = time.monotonic() + wait, min(2 * wait, _LONGEST_RETRY)
        while not done() and time.monotonic() < again:
            await asyncio.sleep(0.1)


class Party:
    def __init__(
        self,
        rig: Rig,
        friends: Friends,
        habits: Habits,
        luck: random.Random,
        options: str = "",
        game: str = "merda",
    ) -> None:
        self.group = friends.group
        self.players = [Player(p, habits, random.Random(luck.random())) for p in friends.people]
        self._line = f"/new {game} {options}".strip()
        self._lobby: Message | None = None
        self.table = ""  # its id, as its buttons carry it
        platforms = "+".join(sorted({person.platform.name for person in friends.people}))
        self.diary = Diary(
            f"{platforms} {self._line}", {p.name: p.page for p in self.players}, game=game
        )
        for player in self.players:
            rig.readers[player.person.dm] = self._see_dm(player)
        if self.group:
            rig.readers[self.group] = self._see_group

    async def start(self) -> None:
        host, *guests = self.players
        await until("the commands", lambda: all(p.person.platform.menu for p in self.players))
        await keep_trying(lambda: self.command(host, self._line), lambda: self._lobby)
        await asyncio.gather(*map(self._seat, guests))
        await keep_trying(lambda: self._press(host, "▶️"), lambda: host.page.hands)

    async def play(self) -> None:
        try:
            await self.start()
            while not self.diary.finished:
                await asyncio.sleep(0.5)
        finally:
            self.rest()

    async def reach(self, hand: int) -> None:
        """Wait until everyone has been dealt into that hand."""
        await until(f"hand {hand}", lambda: all(p.turn.hand >= hand for p in self.players))

    def rest(self) -> None:
        for player in self.players:
            player.habits = Habits(think=None)
            player.rest()

    def command(self, player: Player, line: str) -> Receipt:
        person = player.person
        return person.platform.command(person.user, self.group or person.dm, line)

    async def _seat(self, guest: Player) -> None:
        def join() -> None:
            if self.group:
                self._press(guest, "🪑")
            elif self._lobby and (invite := _INVITE.search(self._lobby.text)):
                self.command(guest, invite[0])

        await keep_trying(join, lambda: self._lobby and f"• {guest.name}" in self._lobby.text)

    def _press(self, player: Player, symbol: str) -> None:
        if self._lobby and (button := self._lobby.button(symbol)):
            player.person.platform.press(player.person.user, self._lobby, button)

    def _see_dm(self, player: Player) -> Callable[[Message], None]:
        def see(message: Message) -> None:
            if player is self.players[0]:
                self._note_lobby(message)
            player.see(message)

        return see

    def _see_group(self, message: Message) -> None:
        self._note_lobby(message)
        if message.only_for is None:
            self.diary.group.append(Sight(time.time(), message.id, message.text))
            for player in self.players:
                player.see_in_group(message)

    def _note_lobby(self, message: Message) -> None:
        if (start := message.button("▶️")) and not self.players[0].page.hands:
            # In a DM, a /new typed twice opens two tables. Everyone keeps to the first.
            table = start.payload.split(":")[1]
            if self.table in ("", table):
                self._lobby, self.table = message, table


class Club:
    """Four-player tables that play game after game."""

    def __init__(self, rig: Rig, platform: str, tables: int, habits: Habits, seed: int) -> None:
        self.diaries: list[Diary] = []
        self._rig = rig
        self._habits = habits
        self._luck = random.Random(seed)
        self._friends = [gather(rig, [platform], 4) for _ in range(tables)]
        self._firsts: list[Party] = []

    def moves(self) -> int:
        return sum(diary.moves for diary in self.diaries)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            for friends in self._friends:
                group.create_task(self._play_on(friends))
                await asyncio.sleep(0.05)

    async def under_way(self) -> None:
        def all_moving() -> bool:
            # A game of one hand, with a set in the deal, ends without a move.
            moving = [p for p in self._firsts if p.diary.moves or p.diary.finished]
            return len(moving) == len(self._friends)

        await until("every table to start", all_moving, every=0.25)

    async def _play_on(self, friends: Friends) -> None:
        # First games differ in length, so that the tables do not all end together.
        party = self._party(friends, self._luck.randint(1, 5))
        self._firsts.append(party)
        while True:
            await party.play()
            party = self._party(friends, 5)

    def _party(self, friends: Friends, hands: int) -> Party:
        party = Party(self._rig, friends, self._habits, self._luck, f"hands={hands}")
        self.diaries.append(party.diary)
        return party
