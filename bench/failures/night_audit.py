"""What must hold in any game night: what its people were shown, against its stored tables."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from bench.rigs.rig import Rig
from bench.robots.night import Night
from bot.model.points import points_of
from bot.model.table import Table
from bot.store.tables import TABLE

_ROW = re.compile(r"^\S+ (P\d+) · ([\d.]+) pts?\b", re.MULTILINE)


async def tables_of(night: Night, rig: Rig) -> dict[str, Table]:
    """Each at which anyone was shown cards."""
    async with rig.store() as store:
        ids = {id_ for attendee in night.people for id_ in attendee.dealt_at}
        return {id_: TABLE.read(await store.load(id_)) for id_ in ids}


def round_of(table: Table) -> int:
    assert table.night
    return table.night.round


def misdeals(night: Night, tables: Mapping[str, Table]) -> Iterator[str]:
    for attendee in night.people:
        rounds = [round_of(tables[id_]) for id_ in attendee.dealt_at]
        if rounds != [*range(1, night.rounds + 1)]:
            yield f"{attendee.name} was dealt the rounds {rounds}"
        for id_, hands in attendee.first_hands.items():
            if len(hands) > 1:
                yield f"{attendee.name} was dealt {len(hands)} hands at {id_}"


def miscounts(text: str, tables: Mapping[str, Table], least_rows: int) -> Iterator[str]:
    """`text` is a ladder or a league, which shows only the top of a large night."""
    won = Counter[str]()
    for table in tables.values():
        points = points_of(table)
        won.update({member.name: points.get(member.key, 0) for member in table.members})
    if len(rows := _ROW.findall(text)) < least_rows:
        yield f"only {len(rows)} people are in {text!r}"
    for name, shown in rows:
        if float(shown) != round(won[name], 1):
            yield f"{name} won {won[name]:.1f}, and has {shown} in {text.splitlines()[0]!r}"
