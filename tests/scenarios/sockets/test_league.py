"""A group's league and moderators reach its tables on the page."""

from tests.scenarios.days.steps import ask
from tests.scenarios.sockets.test_erasing import SECRET, erase, everything_stored, sit_with


async def test_a_guest_is_in_the_groups_league_until_they_erase_their_data(party):
    stage, ann = party.stage, party.robots[0]
    guest = await sit_with(stage, ann.page, guest=SECRET)
    assert not await stage.ask(ann.page, "switch", text="merda hands=1")
    await stage.ask(ann.page, "go")
    await stage.play_out([*(robot.page for robot in party), guest], "MERDA!")
    assert "Zebedee" in await ask(stage, ann, "/league")
    await erase(stage, guest=SECRET)
    assert "Ann" in await ask(stage, ann, "/league")
    assert b"Zebedee" not in await everything_stored(stage.redis)


async def test_someone_muted_in_the_group_neither_bluffs_nor_writes_a_forfeit(party):
    stage, (ann, bob, _) = party.stage, party.robots
    stage.platform.mute(bob.user, party.group)
    assert await stage.ask(bob.page, "switch", text='tappo forfeit="Sings"') == "muted"
    await stage.ask(ann.page, "go")
    await stage.wait(3000)
    assert await stage.ask(bob.page, "bluff", hand=1) == "muted"
    assert not await stage.ask(ann.page, "bluff", hand=1)
