"""What a finished game is worth to each person, in a party, a night or a league."""

from bot.model.table import Table
from core.standings import standings

MOST_POINTS = 10


def points_of(table: Table) -> dict[str, float]:
    """By person: 10 for first among the people, 0 for last, and evenly between.

    Empty if the game gives none: it was stopped, had a head start, or ranked fewer than two people.
    """
    game = table.game
    if game is None or not game.over or table.has_head_start:
        return {}
    ranked = [s for s in standings(game) if s.place and not game.players[s.player].computer]
    if len(ranked) < 2:
        return {}
    places = [standing.place for standing in ranked]
    present = (s for s in ranked if not missed_round(table, s.player))
    points = {table.members[s.player].key: _share(s.place, places) for s in present}
    points.pop("", None)  # someone who has been erased
    return points


def count_once(counted: list[str], table: Table, kept: int) -> bool:
    """Whether it is new to `counted`, which keeps the latest ids. A crash can report it again."""
    if table.id in counted:
        return False
    counted[:] = [*counted, table.id][-kept:]
    return True


def missed_round(table: Table, player: int) -> bool:
    """They never made a move at a night's table, so what the computer won there is not theirs."""
    assert table.game
    member, seat = table.members[player], table.game.players[player]
    return bool(table.night and not member.moved and (seat.missed or seat.away or member.left))


def _share(place: int, places: list[int]) -> float:
    """Those who are level are not compared, so a shared first is 10 and a shared last is 0."""
    behind, ahead = sum(p > place for p in places), sum(p < place for p in places)
    return MOST_POINTS * behind / (behind + ahead) if behind or ahead else MOST_POINTS / 2
