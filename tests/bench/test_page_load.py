import math
import random

from bench.cost.page_load import Game
from bench.robots.diary import Turn
from bench.robots.page_player import PagePlayer
from bench.robots.player import HUMAN


def test_a_pass_is_timed_to_its_last_view_and_a_missing_view_counts(monkeypatch):
    ann, bob = players = [PagePlayer(name, HUMAN, random.Random(0)) for name in ("Ann", "Bob")]
    game = Game(players)
    ann.picks = {Turn(1, 1): (10, []), Turn(1, 2): (20, []), Turn(1, 3): (30, [])}
    bob.picks = {Turn(1, 1): (12, []), Turn(1, 2): (19, [])}
    for at, player, number in ((13, ann, 2), (14, bob, 2), (15, bob, 2), (21, ann, 3)):
        monkeypatch.setattr("time.time", lambda at=at: at)
        player.on_state({"hand": 1, "pass_number": number})
    assert list(game.passes()) == [(12, 14), (20, math.inf)]
