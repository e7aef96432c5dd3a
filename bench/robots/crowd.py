"""People who send a bot far more than any game needs, beside the games of a fault run."""

import asyncio
import itertools
import math
import random
import time
from collections.abc import Callable

from bench.rigs.rig import Rig
from bench.robots.party import Party, gather
from bench.robots.player import Habits
from tests.fakes.platform import Receipt
from tests.fakes.robot import cards_on

FLOOD_SECONDS = 8
_CHATTER = {"telegram": 200, "discord": 1000}  # messages a second
_PICKS = 300
_LONGEST_BURST = 100  # catching up at once would stall the platforms and the way to Redis


class Crowd:
    """On each platform, a table over days at which nobody moves except in a flood."""

    def __init__(self, rig: Rig) -> None:
        self._parties = {
            name: Party(
                rig, gather(rig, [name], 3), Habits(think=None), random.Random(0), "async clock=7d"
            )
            for name in rig.platforms
        }

    async def sit(self) -> None:
        await asyncio.gather(*(party.start() for party in self._parties.values()))

    async def chat(self, name: str) -> None:
        party = self._parties[name]
        platform, user = party.players[0].person
        assert party.group
        await Flood(lambda: platform.say(user, party.group, "ciao")).run(
            _CHATTER[name], FLOOD_SECONDS
        )

    async def change_picks(self, name: str) -> None:
        await Flood(changing_picks(self._parties[name], [])).run(_PICKS, FLOOD_SECONDS)


class Flood:
    def __init__(self, act: Callable[[], object]) -> None:
        self.sent = 0
        self._act = act

    async def run(self, a_second: int, seconds: float = math.inf) -> None:
        began = time.monotonic()
        while a_second and (elapsed := time.monotonic() - began) < seconds:
            for _ in range(min(int(elapsed * a_second) - self.sent, _LONGEST_BURST)):
                self._act()
                self.sent += 1
            await asyncio.sleep(0.01)


def changing_picks(party: Party, receipts: list[Receipt]) -> Callable[[], None]:
    """Each call has its first player press another card."""
    platform, user = person = party.players[0].person
    hand = next(message for message in reversed(person.dm.messages) if cards_on(message))
    cards = itertools.cycle(cards_on(hand))
    return lambda: receipts.append(platform.press(user, hand, next(cards)))
