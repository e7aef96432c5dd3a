"""The games of a fault run, and how its robots play them. Each is played to its natural end."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from bench.failures.audit import DAWDLING, knocked_out
from bench.rigs.rig import Rig
from bench.robots.party import Party, gather
from bench.robots.player import Habits
from bench.robots.web_party import Connect, WebParty

# Out of a thousand, longest first: about 40 hands, 10, 6 and 2 or 3.
_GAMES = {"merda": 5, "spoons": 20, "porco": 60, "tappo": 915}
# A short clock shows an unfair time-out; under a long one, a lost move stalls the game.
_PACES = {"web": 45, "clock=20s": 32, "clock=1h": 15, "async": 8}
_ACROSS_PLATFORMS = 0.1
_QUICKEST, _SHARE_OF_QUICKEST = 0.3, 0.4  # so quick that a late send can look like a false start
_PLATFORMS = {"telegram": 40, "discord": 60}  # a Discord token carries three times as many


class Plan(NamedTuple):
    game: str
    pace: str
    platforms: Sequence[str]
    players: int
    seed: float

    @property
    def in_telegram_chats(self) -> bool:
        return "telegram" in self.platforms and not self.pace.startswith("web")


def full_mix(count: int, platforms: Sequence[str], luck: random.Random) -> list[Plan]:
    """The long games come first, so that the run does not end with them alone."""
    plans: list[Plan] = []
    for game, share in _GAMES.items():
        short = game == "tappo"
        for _ in range(count - len(plans) if short else count * share // 1000):
            [pace] = luck.choices(list(_PACES), list(_PACES.values()))
            one = luck.choices(platforms, [_PLATFORMS[name] for name in platforms])
            where = platforms if luck.random() < _ACROSS_PLATFORMS else one
            if game == "merda" and (pace == "async" or "telegram" in where):
                pace = "web"  # in a chat that a 429 has slowed, it would outlast the run
            plans.append(Plan(game, pace, where, luck.randint(3, 3 + short), luck.random()))
    return plans


def quick_mix(count: int, platforms: Sequence[str], luck: random.Random) -> list[Plan]:
    """One hand in each chat and on the web, with no clock that a loaded machine could run out."""
    paces = "clock=1h hands=1", "web clock=1h hands=1"
    kinds = [(pace, [name]) for pace in paces for name in platforms]
    return [Plan("tappo", *kinds[n % len(kinds)], 3, luck.random()) for n in range(count)]


def seat(plan: Plan, rig: Rig, connect: Connect, dawdle: float) -> Party:
    def react(luck: random.Random, name: str, call: str) -> float:
        """One racer dawdles, so that it is plain who should lose."""
        out = knocked_out(party.diary)
        pages = party.diary.pages
        racers = [n for n in pages if n not in out and f"Shouted by {n}" not in call]
        hand = max((turn.hand for page in pages.values() for turn in page.hands), default=0)
        # Someone who was calling at the same moment has slapped already.
        if name == min(racers, key=lambda racer: hand in pages[racer].calls, default=None):
            return DAWDLING + dawdle + luck.uniform(0, 0.3)
        return _QUICKEST if luck.random() < _SHARE_OF_QUICKEST else luck.uniform(0.6, 0.7)

    habits = Habits(lambda luck: luck.uniform(0.2, 0.8), react, retry=2, whims=0.02)
    friends, luck = gather(rig, plan.platforms, plan.players), random.Random(plan.seed)
    party: Party
    if plan.pace.startswith("web"):
        party = WebParty(rig, friends, habits, luck, plan.pace, plan.game, connect)
    else:
        party = Party(rig, friends, habits, luck, plan.pace, plan.game)
    return party
