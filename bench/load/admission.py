"""More live tables are opened together than a token's send budget carries.

Groups of four all type `/new` at once. Those who get a table play at a human pace, and the rest ask
again halfway through. On Telegram a refusal is a message too, so it waits for what the games leave.
"""

import asyncio
import random
import time
from collections.abc import Sequence

from bench.cost.growth import redraws
from bench.report import Findings, Run, Target, percentile
from bench.rigs.rig import Rig, meanwhile, rigged, until
from bench.rigs.uneven_sends import UnevenSends
from bench.robots.party import Party, gather
from bench.robots.player import HUMAN

CARDS = Target(most=3000)
AT_ONCE = Target(most=2000)
NONE = Target(most=0)

_SIZES = {"telegram": (25, 50, 200), "discord": (50, 200)}
_LAST_REPLIES = 40  # seconds more, while anyone waits for one
_FIRST, _SECOND = "the first /new", "the second /new"
_BUSY = "I'm at my limit"


class _Crowd:
    """Groups that ask for a table. Those who get one play, and the rest ask once more."""

    def __init__(self, rig: Rig, platform: str, size: int, seed: int) -> None:
        luck = random.Random(seed)
        self.parties = [Party(rig, gather(rig, [platform], 4), HUMAN, luck) for _ in range(size)]
        self.refusals: dict[str, list[float]] = {_FIRST: [], _SECOND: []}  # in ms
        self.unanswered = 0

    async def visit(self, party: Party, again_after: float) -> None:
        again = time.monotonic() + again_after
        if not await self._ask(party, _FIRST):
            await asyncio.sleep(again - time.monotonic())
            if not await self._ask(party, _SECOND):
                return
        await party.play()

    async def _ask(self, party: Party, occasion: str) -> bool:
        began, answer = time.monotonic(), party.command(party.players[0], "/new merda")
        self.unanswered += 1
        while not (party.table or answer.text.startswith(_BUSY)):
            await asyncio.sleep(0.05)
        self.unanswered -= 1
        if not party.table:
            self.refusals[occasion].append(1000 * (time.monotonic() - began))
        return bool(party.table)


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    findings = Findings("Live tables opened together; send limits on, 80 to 300 ms a request")
    for name in platforms:
        for size in (50,) if run.quick else _SIZES[name]:
            log = run.log(f"admission-{name}-{size}")
            async with rigged([name], log, limits=True, record=True) as rig:
                await _open_together(run, rig, size, findings)
    return findings


async def _open_together(run: Run, rig: Rig, size: int, findings: Findings) -> None:
    [fake] = rig.platforms.values()
    label, seconds = f"{fake.name}, {size}", 40 if run.quick else 70
    fake.latency = UnevenSends(run.seed)
    await rig.start()
    await until("the commands", lambda: fake.menu)
    crowd = _Crowd(rig, fake.name, size, run.seed)
    began = time.monotonic()
    async with meanwhile(crowd.visit(party, seconds / 2) for party in crowd.parties):
        await run.watch(f"{label} tables", seconds)
        for _ in range(_LAST_REPLIES):
            await asyncio.sleep(bool(crowd.unanswered))
    sends, took = sum(r.limited for r in fake.requests), time.monotonic() - began
    waits = [1000 * (b - a) for party in crowd.parties for a, b in redraws(party.diary)]
    playing = sum(party.diary.moves > 0 for party in crowd.parties)
    findings.add(f"{label}: tables that play", playing, "", Target(least=1))
    findings.add(f"{label}: last pick to last hand, p50", percentile(waits, 50), "ms")
    findings.add(f"{label}: last pick to last hand, p99", percentile(waits, 99), "ms", CARDS)
    findings.add(f"{label}: /new unanswered", crowd.unanswered, "", NONE)
    for occasion, refusals in crowd.refusals.items():
        name = f"{label}: {occasion} to its refusal"
        findings.add(f"{name}, p50", percentile(refusals, 50), "ms")
        findings.add(f"{name}, slowest", percentile(refusals, 100), "ms", AT_ONCE)
    findings.add(f"{label}: 429s", sum(r.status == 429 for r in fake.requests), "", NONE)
    findings.add(f"{label}: sends a second", sends / took)
    refused = sum(map(len, crowd.refusals.values()))
    findings.notes.append(f"{label}: {len(waits)} passes, {refused} refusals")
