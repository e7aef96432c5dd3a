"""A night's people in order: by points, then by their last round's place, then by mean slap."""

from math import inf
from typing import NamedTuple

from bot.night.record import Entrant, GameNight


class Rung(NamedTuple):
    place: int  # those whom nothing separates share one
    entrant: Entrant


def ladder(night: GameNight) -> list[Rung]:
    """Everyone who has played a round, and was not removed."""
    played = [each for each in night.entrants if each.last_round and each.status != "kicked"]
    rungs: list[Rung] = []
    for n, entrant in enumerate(sorted(played, key=rank), 1):
        level = rungs and rank(rungs[-1].entrant) == rank(entrant)
        rungs.append(Rung(rungs[-1].place if level else n, entrant))
    return rungs


def rank(entrant: Entrant) -> tuple[float, ...]:
    """Lower is better. A place in the latest round beats any in an earlier one.

    If even the slaps are level, the higher table wins.
    """
    mean_slap = entrant.slaps_ms / entrant.slaps if entrant.slaps else inf
    points = round(entrant.points, 6)  # three thirds are level with a whole
    return -points, -entrant.last_round, entrant.last_place or inf, mean_slap, entrant.last_table
