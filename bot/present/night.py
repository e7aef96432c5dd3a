"""What anyone may know of a game night: its terms, where it has got to, and its ladder."""

from msgspec import Struct

from bot.model.points import missed_round, points_of
from bot.model.table import Table
from bot.night.ladder import ladder
from bot.night.pairing import FEWEST
from bot.night.record import Entrant, GameNight
from bot.night.times import write_time
from bot.present.rules import setup_line
from bot.text.formatting import listed, points_text
from bot.text.symbols import CHAMPION, FINISH, NIGHT
from bot.text.words import Words

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_NAMED = 6


class LadderRow(Struct, frozen=True):
    number: int  # the person's
    place: int
    mark: str  # the champion's cup, a medal, or the place
    name: str
    points: float
    figure: str


def night_title(night: GameNight, words: Words) -> str:
    if night.ending:
        return f"{FINISH} {how_it_ended(night, words)}"
    if not night.rounds:
        return f"{NIGHT} {words('night-title')}"
    return f"{NIGHT} {words('night-round', round=len(night.rounds), rounds=night.schedule.rounds)}"


def how_it_ended(night: GameNight, words: Words) -> str:
    unstarted = night.ending == "empty" and not night.rounds and len(night.people) >= FEWEST
    return words("night-ended", ending="unstarted" if unstarted else night.ending or "")


def early_end_note(night: GameNight, words: Words) -> str:
    early = night.ending == "played" and len(night.rounds) < night.schedule.rounds
    return words("night-ended-early", fewest=FEWEST) if early else ""


def night_terms(night: GameNight, words: Words) -> list[str]:
    """For its sign-up. Each is a symbol, a space and a sentence."""
    schedule = night.schedule
    where = "web" if night.on_page else "dm"
    terms = [
        f"🃏 {setup_line(words, night.setup)}",
        f"🔄 {words('night-terms', rounds=schedule.rounds, where=where)}",
        f"🏅 {words('night-scoring')}",
    ]
    if schedule.weekly:
        terms.append(f"📅 {words('night-weekly')}")
    if schedule.at:
        terms.append(
            f"🕘 {words('night-starts', when=write_time(schedule.at, schedule.zone, words))}"
        )
    return terms


def sign_up_notes(night: GameNight, words: Words) -> list[str]:
    count = len(night.people)
    if night.fits is not None and count > night.fits and not night.on_page:
        web = "yes" if night.page_url else "no"
        return [f"⚠️ {words('night-too-big', count=count, fits=night.fits, web=web)}"]
    if count < FEWEST:
        return [words("night-too-few", count=count, fewest=FEWEST)]
    return [] if night.schedule.at else [words("night-press-start")]


def round_notes(night: GameNight, words: Words) -> list[str]:
    names = {entrant.member.number: entrant.member.name for entrant in night.entrants}
    tables, last = night.rounds[-1], len(night.rounds) == night.schedule.rounds
    people, where = sum(len(table.people) for table in tables), "web" if night.on_page else "dm"
    notes = [words("night-tables", people=people, tables=len(tables), where=where)]
    if last and len(night.rounds) > 1:
        notes.append(words("night-final", names=", ".join(names[n] for n in tables[0].people)))
    if not last:
        if missed := [each.member.name for each in night.entrants if each.status == "missed"]:
            notes.append(words("night-left-out", names=listed(missed, _MOST_NAMED)))
        notes.append(words("night-latecomers"))
    return notes


def after_table(table: Table, player: int, words: Words) -> str:
    """What a finished table gave one of its players, and what comes next."""
    assert table.night
    if table.night.stopped or missed_round(table, player):
        return ""
    points = round(points_of(table).get(table.members[player].key, 0), 1)
    last = "yes" if table.night.round == table.night.rounds else "no"
    return f"{NIGHT} {words('night-table-over', points=points, last=last)}"


def ladder_rows(night: GameNight, words: Words) -> list[LadderRow]:
    """Only a night that was played out has a champion and medals."""
    rungs = ladder(night)
    won = night.ending == "played" and any(rung.entrant.points for rung in rungs)
    marks = {**_MEDALS, 1: CHAMPION} if won else {}
    return [
        LadderRow(
            entrant.member.number,
            place,
            marks.get(place, f"{place}."),
            entrant.member.name,
            entrant.points,
            points_text(words, entrant.points),
        )
        for place, entrant in rungs
    ]


def tie_note(rows: list[LadderRow], words: Words) -> str:
    """Said only where it decides a medal."""
    top = [row for row in rows if row.place <= len(_MEDALS) + 1]
    split = len({row.place for row in top}) > len({row.figure for row in top})
    return f"ℹ️ {words('night-ties')}" if split else ""


def own_place(night: GameNight, entrant: Entrant | None, words: Words) -> str:
    rows = ladder_rows(night, words)
    for row in rows:
        if entrant and row.number == entrant.member.number:
            return words("night-own-place", place=row.place, count=len(rows), points=row.figure)
    return words("night-no-place")
