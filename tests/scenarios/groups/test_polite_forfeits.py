"""In polite mode, only an admin's own words can be a forfeit."""

import pytest

from tests.fakes.platform import Button
from tests.scenarios.days.steps import ask, menu_of
from tests.scenarios.groups.steps import false_slap
from tests.scenarios.party import Party

NEW = '/new tappo hands=1 forfeit="Sings"'
REFUSED, DRAWN = "only an admin can write a forfeit", "drawn at the end"


@pytest.fixture
def party(stage):
    """Ann is the admin."""
    return Party.gather(stage, 3)


async def turn_polite(party):
    ann = party.robots[0]
    await party.stage.do(ann.press("🎩", await menu_of(party.stage, ann, "/settings")))


def led_by(party, host):
    return Party(party.stage, party.robots[host:] + party.robots[:host])


def lobby(party):
    return party.robots[0].newest("▶️")


@pytest.mark.parametrize("line", [NEW, '/rules tappo forfeit="Sings"'])
async def test_a_member_is_refused_and_an_admin_is_not(stage, party, line):
    ann, bob, _ = party
    await turn_polite(party)
    assert REFUSED in await ask(stage, bob, line)
    assert not any("Sings" in message.text for message in bob.public)
    await stage.do(ann.command(line))
    assert any("Sings" in message.text for message in ann.public)


async def test_a_member_may_have_one_drawn(party):
    await turn_polite(party)
    assert DRAWN in lobby(await led_by(party, 1).sit("/new tappo forfeit")).text


async def test_a_member_cannot_switch_to_one(stage, party):
    await turn_polite(party)
    await party.sit("/new tappo")
    table = lobby(party).button("▶️").payload.split(":")[1]
    forged = Button("⚙️", f'switch:{table}:forfeit="Sings"')
    pressed = stage.platform.press(party.robots[1].user, lobby(party), forged)
    assert REFUSED in (await stage.do(pressed)).text


async def test_the_chats_default_holds_at_a_members_table(stage, party):
    ann, bob, _ = party
    await turn_polite(party)
    await stage.do(ann.command('/settings forfeit="Makes tea"'))
    assert REFUSED in await ask(stage, bob, NEW)
    await led_by(party, 1).start("/new tappo hands=1")
    await false_slap(party, bob)
    assert "Makes tea" in bob.standings.text


@pytest.mark.parametrize("host", [0, 1])
@pytest.mark.parametrize("when", ["lobby", "game", "over"])
async def test_turning_polite_later_keeps_only_an_admins(stage, party, host, when):
    ann, bob, _ = party
    await led_by(party, host).sit(NEW)
    if when == "lobby":
        await turn_polite(party)
        assert ("Sings" if host == 0 else DRAWN) in lobby(party).text
    await stage.do(ann.press("▶️"))
    if when == "game":
        await turn_polite(party)
    await false_slap(party, bob)
    assert ("Sings" in bob.standings.text) == (host == 0 or when == "over")
    if when == "over":
        await turn_polite(party)
    await stage.do(bob.press("🔁"))
    assert ("Sings" if host == 0 else DRAWN) in lobby(party).text
