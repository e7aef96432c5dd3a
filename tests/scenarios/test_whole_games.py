"""Each game from /new to the standings."""

from tests.scenarios.party import Party
from tests.scenarios.stage import by_platform

CALLS = {
    "tappo": "TAPPO!",
    "porco": "PORCO!",
    "merda": "MERDA!",
    "merde": "MERDE!",
    "burro": "BURRO!",
    "spoons": "SPOONS!",
    "ship": "MY SHIP SAILS!",
    "chancho": "CHANCHO!",
    "schlafmütze": "SCHLAFMÜTZE!",
    "dorminhoco": "DORMINHOCO!",
}


@by_platform(
    "line, hands",
    everywhere=[
        ("merda hands=2", 2),
        ("burro hands=2", 2),
        ("ship hands=1", 1),
        ("dorminhoco async hands=1", 1),
        ("merda deck=sicilian ciuccio turns jokers flush=seven score=cards hands=1", 1),
    ],
    on_telegram=[
        ("tappo", 2),
        ("porco hands=2", 2),
        ("merde hands=2", 2),
        ("spoons hands=2", 2),
        ("dorminhoco hands=1", 1),
        ("merda async hands=2", 2),
    ],
)
async def test_a_group_plays_from_new_to_the_standings(stage, line, hands):
    party = await Party.gather(stage, 3, CALLS[line.split()[0]]).start(f"/new {line}")
    await stage.wait(1)  # or a dealt set's call could sort before Discord's reply to /new
    standings = await party.play_out()
    assert all(robot.name in standings.text for robot in party)
    assert "Fastest slap" in standings.text
    assert len(party.results) == hands
    assert all("slowest" in result for result in party.results)
    for robot in party:
        assert sum(message.text.startswith("🏁") for message in robot.dm.messages) == 1


async def test_porco_is_played_until_one_is_left(stage):
    party = await Party.gather(stage, 3, "PORCO!").start("/new porco")
    ranking = (await party.play_out()).text
    assert "One player is left" in ranking
    assert ranking.count("· PORCO") == 2
    assert 6 <= len(party.results) <= 8
