"""Many short games in a storm of faults, and an audit of each."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from bench.audit import DAWDLING, Breach, Kind, breaches, duplicates
from bench.party import NAMES, Party, gather
from bench.player import Habits, Player
from bench.report import Findings, Run, Target
from bench.rig import Rig, meanwhile, rigged
from bench.storm import Blow, Storm

NONE = Target(most=0)

_AT_ONCE = 50
_STALL_SECONDS = 120  # with no new hand or seal for anyone, before a game is called lost
_RECORD_SECONDS = 90  # a record that a crash interrupted is written a minute later
_LAST_GUST = 20  # seconds of storm after the last game has begun
_SHOWN = 10
# So that a kill of Redis itself loses nothing that it had confirmed.
_DURABLE = ("--appendfsync", "always")


def _reaction(luck: random.Random, name: str, call: str) -> float:
    """One racer dawdles, so that it is plain who should lose."""
    dawdler = NAMES[1] if f"Shouted by {NAMES[0]}" in call else NAMES[0]
    return DAWDLING + luck.uniform(0, 0.3) if name == dawdler else luck.uniform(0.25, 0.4)


_DOGGED = Habits(lambda luck: luck.uniform(0.2, 0.8), _reaction, retry=2, whims=0.02)


async def measure(run: Run, platforms: Sequence[str], games: int) -> Findings:
    log = run.log("faults")
    async with rigged(platforms, log, redis_options=_DURABLE) as rig:
        await rig.start()
        storm, parties = Storm(rig, run.seed, lull=2 if run.quick else 10), list[Party]()
        upcoming = _parties(rig, run, games, parties)
        async with asyncio.TaskGroup() as group:
            group.create_task(storm.rage())
            group.create_task(_blow_over(storm, lambda: len(parties) == games))
            with run.progress("Games under faults", games) as advance:
                await asyncio.gather(*(_play(upcoming, advance) for _ in range(_AT_ONCE)))
        readers = asyncio.Semaphore(_AT_ONCE // 4)
        await asyncio.gather(*(_read_records(p, readers) for p in parties if p.diary.finished))
        violations = [v for fake in rig.platforms.values() for v in fake.violations]

    found = {party: breaches(party.diary) for party in parties}
    kinds = Counter(breach.kind for each in found.values() for breach in each)
    findings = Findings(f"{games:,} games under faults, seed {run.seed}")
    findings.add("games finished", games - kinds[Kind.UNFINISHED], "", Target(least=games))
    findings.add("picks made", sum(party.diary.moves for party in parties))
    findings.add("blows to a process or to Redis", len(storm.blows))
    for kind in Kind:
        if kind != Kind.UNFINISHED:
            findings.add(kind.value, kinds[kind], "", NONE)
    findings.add("requests that a platform would reject", len(violations), "", NONE)
    findings.add("stops that took over 10 s", storm.slow_stops, "", NONE)
    findings.add("duplicate messages", sum(duplicates(party.diary) for party in parties))
    findings.add("errors logged", log.read_text().count('"level": "error"'))
    findings.notes.append("Faults: " + ", ".join(f"{n} × {k}" for k, n in storm.tally.items()))
    findings.notes += violations[:_SHOWN]
    broken = [(party, each) for party, each in found.items() if each]
    path = run.folder / "faults-broken.txt"
    path.write_text("\n\n".join(_story(party, each, storm.blows) for party, each in broken))
    if broken:
        findings.notes += [f"{p.table} {p.diary.title}: {b[0].detail}" for p, b in broken[:_SHOWN]]
        findings.notes.append(f"All that the players saw of those games is in {path}")
    return findings


async def _blow_over(storm: Storm, all_begun: Callable[[], bool]) -> None:
    """Each outage reseals an async bluff, so the last games need some calm in which to end."""
    while not all_begun():
        await asyncio.sleep(0.5)
    await asyncio.sleep(_LAST_GUST)
    storm.pass_over()


def _parties(rig: Rig, run: Run, games: int, so_far: list[Party]) -> Iterator[Party]:
    luck, everywhere = random.Random(run.seed), list(rig.platforms)
    for _ in range(games):
        platforms = everywhere if luck.random() < 0.2 else [luck.choice(everywhere)]
        # A short clock shows an unfair time-out; under a long one, a lost move stalls the game.
        pace = luck.choice(("clock=20s", "clock=1h", "async"))
        friends = gather(rig, platforms, luck.randint(3, 4))
        hands = 1 if run.quick else luck.randint(1, 2)
        so_far.append(Party(rig, friends, _DOGGED, luck, f"hands={hands} {pace}"))
        yield so_far[-1]


async def _play(parties: Iterator[Party], advance: Callable[[float], None]) -> None:
    for party in parties:
        async with meanwhile([party.play()]):
            began = time.time()
            while not party.diary.finished and time.time() < _moved(party, began) + _STALL_SECONDS:
                await asyncio.sleep(0.5)
        advance(1)


def _moved(party: Party, began: float) -> float:
    """A storm can seal an async bluff again many times over, and that game is still alive."""
    pages = [player.page for player in party.players]
    seals = [sight.at for page in pages for sight in page.sights if "✉️" in sight.text]
    return max(began, *seals, *(held.at for page in pages for held in page.hands.values()), 0)


async def _read_records(party: Party, readers: asyncio.Semaphore) -> None:
    async def ask(player: Player) -> str:
        async with readers:
            receipt = party.command(player, "/stats")
            for _ in range(200):
                if receipt.text:
                    break
                await asyncio.sleep(0.05)
            return receipt.text

    for player in party.players:
        for _ in range(_RECORD_SECONDS // 3):
            text = party.diary.records[player.name] = await ask(player)
            if text.startswith("📊") and "No games yet" not in text:
                break
            await asyncio.sleep(3)
        else:
            return


def _story(party: Party, found: Sequence[Breach], blows: Sequence[Blow]) -> str:
    diary = party.diary
    lines = [(sight.at, f"group saw {sight.message}: {sight.text!r}") for sight in diary.group]
    for name, page in diary.pages.items():
        lines += [(s.at, f"{name} saw {s.message}: {s.text!r}") for s in page.sights]
        lines += [(p.at, f"{name}: {p}") for picks in page.picks.values() for p in picks]
        lines += [(at, f"{name} slapped with a set") for at in page.calls.values()]
        lines += [(r.due, f"{name} slapped") for each in page.reactions.values() for r in each]
    times = [at for at, _ in lines] or [0]
    lines += [(at, f"*** {name}") for at, name in blows if min(times) - 10 < at < max(times) + 10]
    heading = [f"{party.table} {diary.title}", *(f"{kind}: {detail}" for kind, detail in found)]
    return "\n".join([*heading, *(f"{at:.3f} {line}" for at, line in sorted(lines))])
