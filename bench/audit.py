"""What must hold in any game of merda whatever goes wrong, checked from what its players saw."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from bench.diary import Diary, Sight
from bench.player import CALL, TURN, faces

PROMPT = 0.5  # seconds: a reaction under this must never lose to one over DAWDLING
DAWDLING = 1.5

_RESULT = re.compile(r"^End of hand (\d+)$", re.MULTILINE)
_LOSER = re.compile(r"^💥 (\w+) · (.*)$", re.MULTILINE)
_DRAW = re.compile(r"^⚖️ (\w+) draws \S+: \+(\d+) kg, (\d+) kg in all", re.MULTILINE)
_EXCUSED = re.compile(r"(\w+) · the call didn't get through")
_STANDING = re.compile(r"^\S+ (\w+)(?: loses)? · (\d+) kg$", re.MULTILINE)
_GAMES = re.compile(r"^(\d+) games? · ", re.MULTILINE)


class Kind(StrEnum):
    UNFINISHED = "games unfinished"
    MOVE_LOST = "moves lost"
    PUNISHED = "players punished"
    MISCOUNTED = "results that do not add up"
    LEAKED = "hands shown to another"
    MISRECORDED = "records that are wrong"


class Breach(NamedTuple):
    kind: Kind
    detail: str


class Verdict(NamedTuple):
    loser: str | None
    why: str
    draws: tuple[tuple[str, int, int], ...]  # who, the kilos drawn, and their total
    excused: frozenset[str]
    losers: int


def breaches(diary: Diary) -> list[Breach]:
    checks = _ending, _picks, _secrets, _penalties, _races, _records
    return [breach for check in checks for breach in check(diary)]


def verdicts(chats: Iterable[Iterable[Sight]]) -> dict[int, set[Verdict]]:
    """Every version of each hand's result that was shown."""
    found = defaultdict(set)
    for text in {sight.text for sights in chats for sight in sights}:
        if title := _RESULT.search(text):
            losers = _LOSER.findall(text)
            loser, why = losers[0] if losers else (None, "")
            draws = tuple((who, int(kilos), int(to)) for who, kilos, to in _DRAW.findall(text))
            excused = frozenset(_EXCUSED.findall(text))
            found[int(title[1])].add(Verdict(loser, why, draws, excused, len(losers)))
    return found


def duplicates(diary: Diary) -> int:
    """Hands, calls, results and standings that were posted again, word for word."""
    count = 0
    for sights in _chats(diary):
        posted: dict[int, str] = {}
        for sight in sights:
            posted.setdefault(sight.message, sight.text)
        recent: list[str] = []
        for text in posted.values():
            of_the_game = text.startswith((CALL, "🏁", "Hand", "End")) or TURN.search(text)
            count += bool(of_the_game) and text in recent
            # After a rerun's notice, the same call is a new one.
            recent = [] if text.startswith("📡") else [*recent[-1:], text]
    return count


def _chats(diary: Diary) -> list[list[Sight]]:
    return [diary.group, *(page.sights for page in diary.pages.values())]


def _standings(diary: Diary) -> set[str]:
    return {s.text for sights in _chats(diary) for s in sights if s.text.startswith("🏁")}


def _ending(diary: Diary) -> Iterator[Breach]:
    if not diary.finished:
        yield Breach(Kind.UNFINISHED, "not every player saw the standings")
    elif not all("been played" in text for text in _standings(diary)):
        yield Breach(Kind.UNFINISHED, "it ended before its last hand")


def _picks(diary: Diary) -> Iterator[Breach]:
    for name, page in diary.pages.items():
        if any("a computer is playing for you" in sight.text for sight in page.sights):
            yield Breach(Kind.PUNISHED, f"{name} was marked absent")
        for turn, held in page.hands.items():
            if not (after := page.hands.get(turn.following)):
                continue
            moved, picks = held.cards - after.cards, page.picks.get(turn, [])
            confirmed = [index for index, pick in enumerate(picks) if pick.confirmed]
            # A later press may have been stored though its answer was lost.
            standing = picks[max(confirmed, default=0) :]
            if not any(moved == {pick.card} for pick in standing):
                kind = Kind.MOVE_LOST if confirmed else Kind.PUNISHED
                chosen = standing[0].card if standing else "nothing"
                yield Breach(kind, f"{name} picked {chosen} in {turn}, and {set(moved)} moved")


def _secrets(diary: Diary) -> Iterator[Breach]:
    if any(TURN.search(sight.text) for sight in diary.group):
        yield Breach(Kind.LEAKED, "a hand was shown in the group")
    holders = defaultdict(set)
    for name, page in diary.pages.items():
        for sight in page.sights:
            if shown := TURN.search(sight.text):
                for card in faces(shown[3]):
                    holders[shown[1], shown[2], card].add(name)
    for (hand, number, card), names in holders.items():
        if len(names) > 1:
            yield Breach(Kind.LEAKED, f"{sorted(names)} saw {card} in hand {hand}, pass {number}")


def _penalties(diary: Diary) -> Iterator[Breach]:
    kilos: Counter[str] = Counter()
    for hand, versions in sorted(verdicts(_chats(diary)).items()):
        verdict, *others = versions
        if others or verdict.losers > 1:
            yield Breach(Kind.MISCOUNTED, f"hand {hand} has more than one result: {versions}")
        if [who for who, _, _ in verdict.draws] != [verdict.loser] * verdict.losers:
            yield Breach(Kind.MISCOUNTED, f"in hand {hand} the loser alone must draw: {verdict}")
        for who, drawn, total in verdict.draws:
            kilos[who] += drawn
            if kilos[who] != total:
                yield Breach(Kind.MISCOUNTED, f"{who} drew {kilos[who]} kg, and was told {total}")
    for text in _standings(diary):
        shown = {who: int(total) for who, total in _STANDING.findall(text)}
        if shown != {name: kilos[name] for name in diary.pages}:
            yield Breach(Kind.MISCOUNTED, f"the standings say {shown}, the results {dict(kilos)}")


def _races(diary: Diary) -> Iterator[Breach]:
    for hand, (verdict, *_) in verdicts(_chats(diary)).items():
        if verdict.loser is None:
            continue
        drawn = {n: [r.drawn for r in p.reactions.get(hand, ())] for n, p in diary.pages.items()}
        dawdlers = [
            name
            for name, page in diary.pages.items()
            if min(drawn[name], default=0) >= DAWDLING
            and hand not in page.calls
            and name not in verdict.excused
        ]
        theirs = drawn[verdict.loser]
        # A robot never slaps falsely, and never misses a call that it is shown.
        unheard = not re.match(r"[\d.]+ s ", verdict.why)
        if max(theirs, default=0) <= PROMPT and (dawdlers or unheard):
            detail = f"{verdict.loser} lost hand {hand} ({verdict.why}) with reactions {theirs}"
            yield Breach(Kind.PUNISHED, f"{detail}; the slow ones were {dawdlers}")


def _records(diary: Diary) -> Iterator[Breach]:
    for name in diary.pages if diary.finished else ():
        counts = _GAMES.findall(diary.records.get(name, ""))
        if set(counts) != {"1"} or "No games yet" in diary.records[name]:
            yield Breach(Kind.MISRECORDED, f"{name} played one game, and /stats counts {counts}")
