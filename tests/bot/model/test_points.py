import pytest
from msgspec.structs import replace

from bot.model.points import points_of
from bot.model.table import Member, Table
from core.games import GAMES
from core.options import Setup
from core.step import start


def finished(keys, losses):
    """An empty key is a computer."""
    game = start(GAMES["spoons"].rules, [not key for key in keys], b"seed", 0)
    players = tuple(replace(p, losses=n) for p, n in zip(game.players, losses, strict=True))
    table = Table(id="t", setup=Setup("spoons", ()), host="", expires=0)
    table.members = [Member(key, key) for key in keys]
    table.game = replace(game, players=players, ending="hands")
    return table


@pytest.mark.parametrize(
    ("keys", "losses", "points"),
    [
        (["a", "b", "c"], [0, 1, 2], {"a": 10, "b": 5, "c": 0}),
        (["a", "b", "c", "d"], [3, 2, 1, 0], {"a": 0, "b": 10 / 3, "c": 20 / 3, "d": 10}),
        (["", "a", "", "b"], [0, 1, 2, 3], {"a": 10, "b": 0}),
        (["a", "b", "c", "d"], [0, 0, 1, 1], {"a": 10, "b": 10, "c": 0, "d": 0}),
        (["a", "b", ""], [1, 1, 0], {"a": 5, "b": 5}),
        (["a", "", ""], [0, 1, 2], {}),
    ],
)
def test_points_go_by_place_among_the_people(keys, losses, points):
    assert points_of(finished(keys, losses)) == points


def test_a_stopped_game_gives_none():
    table = finished(["a", "b", "c"], [0, 1, 2])
    table.game = replace(table.game, ending="stopped")
    assert points_of(table) == {}
