"""People who send a bot far more than any game needs, beside the games of a fault run."""

import asyncio
import itertools
import random
import time
from collections.abc import Callable

from bench.rigs.rig import Rig
from bench.robots.party import Party, gather
from bench.robots.player import Habits
from tests.fakes.robot import cards_on

FLOOD_SECONDS = 8
_CHATTER = {"telegram": 200, "discord": 1000}  # messages a second
_PICKS = 300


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
        await _repeat(_CHATTER[name], lambda: platform.say(user, party.group, "ciao"))

    async def change_picks(self, name: str) -> None:
        platform, user = person = self._parties[name].players[0].person
        hand = next(message for message in reversed(person.dm.messages) if cards_on(message))
        cards = itertools.cycle(cards_on(hand))
        await _repeat(_PICKS, lambda: platform.press(user, hand, next(cards)))


async def _repeat(rate: int, act: Callable[[], object]) -> None:
    began, done = time.monotonic(), 0
    while (elapsed := time.monotonic() - began) < FLOOD_SECONDS:
        while done < elapsed * rate:
            act()
            done += 1
        await asyncio.sleep(0.02)
