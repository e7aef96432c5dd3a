"""What is told of a party: its running score, and where a person stands in its line."""

from bot.model.points import points_of
from bot.model.table import Table
from bot.party.record import Party
from bot.text.words import Words

_SCORE = "🧮"


def points_figure(words: Words, points: float) -> str:
    return words("party-points", points=round(points, 1))


def running_score(table: Table, words: Words) -> str:
    """Of those at this table, with its own game once that is over. Empty in a party's first."""
    if not (table.earlier_games and table.people):
        return ""
    won = points_of(table)
    scores = [(member.name, member.points + won.get(member.key, 0)) for member in table.people]
    best_first = sorted(scores, key=lambda score: -score[1])
    listed = " · ".join(f"{name} {points_figure(words, points)}" for name, points in best_first)
    return f"{_SCORE} {words('party-score', scores=listed)}"


def place_in_line(party: Party, key: str, words: Words) -> str:
    """Or the place that they are about to take."""
    place = [*party.line, key].index(key) + 1
    if place <= party.seats_for_line():
        return words("party-seat-kept")
    return words("party-in-line", place=place)


def welcome(party: Party, words: Words) -> str:
    """What someone who holds the invite would get by joining."""
    place = len(party.line) + 1
    if place > party.seats_for_line():
        return words("party-welcome-full", place=place)
    return words("party-welcome", stage=party.stage)
