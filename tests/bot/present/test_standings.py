"""The standings say only what happened."""

import pytest
from msgspec.structs import replace

from bot.chat.screens.game.result import standings_picture
from bot.present.context import view_context
from bot.present.standings import standings_of
from core.commands import Stop
from tests.page.moments import Moment


def context_of(moment):
    return view_context(moment.table, moment.view(0), "en")


def stopped(hands):
    moment = Moment("porco forfeit")
    for _ in range(hands):
        moment.lost_by(3)
    moment.leave(2)
    moment.do(Stop(moment.now))
    return moment


@pytest.mark.parametrize(("hands", "letters"), [(0, ""), (2, "POR")])
def test_a_stopped_game_has_no_winner_loser_medal_or_forfeit(hands, letters):
    context = context_of(stopped(hands))
    standings = standings_of(context)
    assert {(row.place, row.loser) for row in standings.rows} == {(0, False)}
    assert [row.figure for row in standings.rows] == ["", "", letters, "left"]
    assert standings.verdict == ""
    assert [remark[0] for remark in standings.remarks] == (["💨"] if hands else [])
    assert not any(entry.place or entry.loser for entry in standings_picture(context).entries)


def test_a_stored_game_that_was_settled_by_lot_shows_nothing_that_the_lot_gave():
    moment = Moment("porco", computers=(1, 2, 3))
    game = moment.game
    for player in (1, 0, 2):  # the last of them went out by lot
        game = game.with_player(player, losses=3).with_fate(player, "out")
    moment.game = replace(game.with_player(3, losses=2), ending="by_lot")
    standings = standings_of(context_of(moment))
    assert [(row.player, row.place, row.figure) for row in standings.rows] == [
        *((3, 0, ""), (2, 0, ""), (0, 3, "PORCO"), (1, 4, "PORCO"))
    ]
    assert standings.why.startswith("Only computers were left")
