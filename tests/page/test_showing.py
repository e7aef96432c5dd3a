"""A state that is carried over from the last commit is the one that would be worked out afresh."""

import random

import pytest

from bot.web.showing import Showing
from bot.web.state import Viewer
from core.commands import Bluff, Pick, Slap, Tick
from core.outcomes import Refusal
from core.step import step
from tests.page.moments import WATCHER, Moment

VIEWERS = [WATCHER, *(Viewer("player", f"web:{n}") for n in range(4))]


@pytest.mark.parametrize("options", ["merda", "tappo turns", "burro"])
def test_carrying_states_over_changes_none(options):
    luck, table, showing = random.Random(0), Moment(options).table, None
    now = table.game.now
    for _ in range(400):
        table, now = table.copy(), now + luck.choice([300, 1500, 1500, 6000])
        game, seat = table.game, luck.choice(table.game.seats)
        pick = Pick(now, seat.player, game.hand, game.pass_number, luck.choice(seat.cards))
        others = [Tick(now), Bluff(now, seat.player, game.hand), Slap(now, seat.player, game.hand)]
        [command] = luck.choices([pick, *others], [60, 30, 1, 1])
        if not isinstance(outcome := step(game, command), Refusal):
            table.game = outcome[0]
        if luck.random() < 0.02:
            table.members[0].name += "a"
        showing, afresh = Showing(table, now, showing), Showing(table, now)
        for viewer in luck.sample(VIEWERS, 4):
            assert showing.view_for(viewer, "en") == afresh.view_for(viewer, "en")
