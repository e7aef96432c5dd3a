"""A small, seeded form of `scripts/bench faults`, on the virtual clock."""

import random
from collections import defaultdict

from tests.scenarios.faults.phases import CALL
from tests.scenarios.faults.test_platform_failures import FAULTS, draws
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


@every_platform
async def test_a_game_comes_through_failed_sends_repeated_events_and_crashes(stage):
    party = await Party.gather(stage, 4, CALL).start("/new merda hands=3")
    # A chat has its own luck, since the sends of different chats come in no fixed order.
    lucks, met = defaultdict(lambda: random.Random(0)), []

    def fault(name, place):
        if draws(name) and lucks[place].random() < 0.3:
            met.append(lucks[place].choice(list(FAULTS)))
            return FAULTS[met[-1]]
        return None

    stage.platform.fault, stage.platform.copies = fault, lambda: [0, 0]
    for turn in range(1, 300):
        if party.robots[0].standings:
            break
        await party.turn()
        await stage.wait(1000)
        if turn % 10 == 0:
            await stage.kill(stage.processes[0])
            stage.skip(30_000)
            await stage.start()
    [table] = await stage.tables()
    assert turn > 10 and len(met) > 5
    assert table.game.ending == "hands"
    assert [player.missed for player in table.game.players] == [0] * 4
    assert sum(len(player.drawn) for player in table.game.players) == 3
