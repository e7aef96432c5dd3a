import pytest

from tests.scenarios.party import Party


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("/new tappo", "TAPPO!"),
        ("/new burro hands=2", "BURRO!"),
        ("/new merda async hands=2", "MERDA!"),
    ],
)
async def test_a_group_plays_from_new_to_the_standings(stage, line, call):
    party = await Party.gather(stage, 3, call).start(line)
    standings = await party.play_out()
    assert all(robot.name in standings.text for robot in party)
    assert len(party.results) == 2
