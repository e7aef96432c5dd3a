"""What must hold in any game whatever goes wrong, checked from what its players saw."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from bench.robots.diary import Diary, Sight
from bench.robots.player import CALLS, TURN, faces

PROMPT = 0.7  # seconds: a reaction under this must never lose to one over DAWDLING
DAWDLING = 1.5
# What a player spells after each lost hand, until they are out. Merda's loser draws kilos instead.
_LIVES = {
    "tappo": [""],
    "porco": ["P", "POR", "PORCO"],
    "spoons": ["S", "SP", "SPO", "SPOO", "SPOON"],
}

_RESULT = re.compile(r"^End of hand (\d+)$", re.MULTILINE)
_LOSER = re.compile(r"^💥 (\w+) · (.*)$", re.MULTILINE)
_DRAW = re.compile(r"^⚖️ (\w+) draws \S+: \+(\d+) kg, (\d+) kg in all", re.MULTILINE)
_LETTERS = re.compile(r"^🔤 (\w+) now spells (\w+)\.$", re.MULTILINE)
_OUT = re.compile(r"^❌ Out of the game: (\w+)\.$", re.MULTILINE)
_WINNER = re.compile(r"^🥇 (\w+)", re.MULTILINE)
_PLAYED_OUT = re.compile(r"been played|One player is left|The pile is empty")
_MOVED_FOR = re.compile(r"a computer is playing for you|Your time ran out")
_EXCUSED = re.compile(r"(\w+) · the call didn't get through")
_PAGE_TIME = re.compile(r"^(\w+) · ([\d.]+) s$", re.MULTILINE)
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
    letters: tuple[tuple[str, str], ...]
    out: tuple[str, ...]


def breaches(diary: Diary) -> list[Breach]:
    checks = _ending, _picks, _secrets, _results, _penalties, _races, _page_times, _records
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
            letters, out = tuple(_LETTERS.findall(text)), tuple(_OUT.findall(text))
            verdict = Verdict(loser, why, draws, excused, len(losers), letters, out)
            found[int(title[1])].add(verdict)
    return found


def hands_played(diary: Diary) -> int:
    return len(verdicts(_chats(diary)))


def knocked_out(diary: Diary) -> set[str]:
    """Those who have been told that they are out."""
    return {
        name
        for name, page in diary.pages.items()
        if any(f"Out of the game: {name}" in sight.text for sight in page.sights)
    }


class Duplicate(NamedTuple):
    reader: str | None  # None: the group
    messages: tuple[int, int]
    fleeting: bool  # the bot deletes such a message once its hand is over


def duplicates(diary: Diary) -> list[Duplicate]:
    """Hands, calls, results and standings that were posted again, word for word."""
    found = []
    for reader, sights in zip((None, *diary.pages), _chats(diary), strict=True):
        posted: dict[int, str] = {}
        for sight in sights:
            if sight.message:
                posted.setdefault(sight.message, sight.text)
        recent: list[tuple[int, str]] = []
        for message, text in posted.items():
            lasting = bool(text.startswith("🏁") or _RESULT.search(text))
            earlier = [other for other, its in recent if its == text]
            if earlier and (lasting or text.startswith((*CALLS, "Hand")) or TURN.search(text)):
                found.append(Duplicate(reader, (earlier[-1], message), not lasting))
            # After a rerun's notice or a wait, the same call is a new one.
            recent = [] if text.startswith(("📡", "⚡")) else [*recent[-1:], (message, text)]
    return found


def _chats(diary: Diary) -> list[list[Sight]]:
    return [diary.group, *(page.sights for page in diary.pages.values())]


def _standings(diary: Diary) -> set[str]:
    return {s.text for sights in _chats(diary) for s in sights if s.text.startswith("🏁")}


def _ending(diary: Diary) -> Iterator[Breach]:
    if not diary.finished:
        yield Breach(Kind.UNFINISHED, "not every player saw the standings")
    elif not all(_PLAYED_OUT.search(text) for text in _standings(diary)):
        yield Breach(Kind.UNFINISHED, "it ended before its last hand")


def _picks(diary: Diary) -> Iterator[Breach]:
    for name, page in diary.pages.items():
        if any(_MOVED_FOR.search(sight.text) for sight in page.sights):
            yield Breach(Kind.PUNISHED, f"{name} was charged a missed move")
        for turn in page.undone:
            yield Breach(Kind.MOVE_LOST, f"{name}'s pick in {turn} was shown, and then undone")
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


def _results(diary: Diary) -> Iterator[Breach]:
    for hand, versions in verdicts(_chats(diary)).items():
        if len(versions) > 1 or any(verdict.losers > 1 for verdict in versions):
            yield Breach(Kind.MISCOUNTED, f"hand {hand} has more than one result: {versions}")


def _penalties(diary: Diary) -> Iterator[Breach]:
    return _lives(diary, _LIVES[diary.game]) if diary.game in _LIVES else _kilos(diary)


def _lives(diary: Diary, lives: list[str]) -> Iterator[Breach]:
    losses = Counter[str | None]()
    for hand, (verdict, *_) in sorted(verdicts(_chats(diary)).items()):
        if (loser := verdict.loser) is None:
            continue
        losses[loser] += 1
        letters = tuple((loser, word) for word in lives[losses[loser] - 1 :][:1] if word)
        out = (loser,) if losses[loser] == len(lives) else ()
        if (verdict.letters, verdict.out) != (letters, out):
            detail = f"by hand {hand} {loser} had lost {losses[loser]}, and was told {verdict}"
            yield Breach(Kind.MISCOUNTED, detail)
    left = [name for name in diary.pages if losses[name] < len(lives)]
    for text in _standings(diary):
        if "One player is left" in text and _WINNER.findall(text) != left:
            yield Breach(Kind.MISCOUNTED, f"the results leave {left}, the standings say {text!r}")


def _kilos(diary: Diary) -> Iterator[Breach]:
    kilos: Counter[str] = Counter()
    for hand, (verdict, *_) in sorted(verdicts(_chats(diary)).items()):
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


def _page_times(diary: Diary) -> Iterator[Breach]:
    """A page times its own player, so no delay of the bot's may show in a result there."""
    for text in {s.text for page in diary.pages.values() for s in page.sights if not s.message}:
        if title := _RESULT.search(text):
            for name, shown in _PAGE_TIME.findall(text):
                drawn = [r.drawn for r in diary.pages[name].reactions.get(int(title[1]), ())]
                if drawn and max(drawn) <= PROMPT and float(shown) >= DAWDLING:
                    detail = f"{name} slapped in {drawn} in hand {title[1]}, and was shown {shown}"
                    yield Breach(Kind.MISCOUNTED, detail)


def _records(diary: Diary) -> Iterator[Breach]:
    for name in diary.pages if diary.finished else ():
        counts = _GAMES.findall(diary.records.get(name, ""))
        if set(counts) != {"1"} or "No games yet" in diary.records[name]:
            yield Breach(Kind.MISRECORDED, f"{name} played one game, and /stats counts {counts}")
