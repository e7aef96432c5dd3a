"""How many of a pass's requests draw on the platform's send limits."""

import asyncio
import random
from collections.abc import Iterator, Sequence

from bench.report import Findings, Plot, Run, Target, ratio
from bench.rigs.rig import meanwhile, rigged
from bench.robots.diary import Diary, Turn
from bench.robots.party import Party, gather
from bench.robots.player import Habits

PLAYERS = 4
TARGETS = {"telegram": Target(most=1), "discord": Target(most=0)}

_TABLES = 5
# Nobody is so slow that the group is told whom we wait for, which is a luxury and not a need.
_STEADY = Habits(lambda luck: luck.uniform(1, 2))


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    plot = Plot("rate-limited calls a pass")
    findings = Findings("Rate-limited calls a live pass, send limits on", plots=[plot])
    for name in platforms:
        async with rigged([name], run.log(f"calls-{name}"), limits=True, record=True) as rig:
            await rig.start()
            luck = random.Random(run.seed)
            friends = [gather(rig, [name], PLAYERS) for _ in range(_TABLES)]
            parties = [Party(rig, each, _STEADY, luck) for each in friends]
            async with meanwhile(party.play() for party in parties):
                await asyncio.gather(*(party.reach(1) for party in parties))
                await run.watch(f"Passes on {name}", 15 if run.quick else 40)
        requests = rig.platforms[name].requests
        requests = [request for request in requests if request.limited]
        passes = private = public = in_groups = hands = 0
        for party in parties:
            dms = [player.person.dm for player in party.players]
            for since, until in spans(party.diary):
                passes += 1
                private += sum(r.place in dms and since <= r.at / 1000 < until for r in requests)
                public += sum(since <= at < until for at in extras(party.diary))
            dealt = min(held.at for held in party.players[0].page.hands.values())
            in_groups += sum(r.place is party.group and r.at / 1000 >= dealt for r in requests)
            hands += party.players[0].turn.hand
        each, group = ratio(private, passes * PLAYERS), ratio(public, passes)
        findings.add(f"{name}: a player", each, "", TARGETS[name])
        findings.add(f"{name}: in the group", group, "", Target(most=0))
        findings.add(f"{name}: in the group, all calls in a whole hand", ratio(in_groups, hands))
        findings.notes.append(f"{name}: {passes} passes")
        plot.add("a player", name, each)
        plot.add("in the group", name, group)
    return findings


def extras(diary: Diary) -> Iterator[float]:
    """When the group was sent more than a hand's pile and result, or its closed lobby.

    Those wait for budget, so they can fall in a pass that did not ask for them.
    """
    posted = set()
    for sight in diary.group:
        pile = sight.message not in posted and "Hands on the pile" in sight.text
        posted.add(sight.message)
        if not (pile or sight.text.startswith("End of hand") or "Under way with" in sight.text):
            yield sight.at


def spans(diary: Diary) -> Iterator[tuple[float, float]]:
    """From a pass's first pick to the next one's, where no call can have come between."""

    def first_pick(turn: Turn) -> float:
        return min(page.picks[turn][0].at for page in diary.pages.values())

    passes = diary.passes()
    return ((first_pick(t), first_pick(t.following)) for t in passes if t.following in passes)
