"""Telegram and Discord players at one table."""

import pytest

from bot.text.words import words_in
from tests.scenarios.days.steps import (
    ask,
    by_invite,
    call,
    code_of,
    invitation,
    play_over_days,
    race,
    stranger,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage, every_platform


@pytest.fixture
async def stage(redis, platform_name):
    """Both platforms, with each in turn as the host's."""
    other = "discord" if platform_name == "telegram" else "telegram"
    async with Stage(redis, platform_name, other) as stage:
        yield stage


def sent_of(fake, *details):
    """Those of the details that are in anything sent to a platform."""
    everything = " ".join(repr(request.body) for request in fake.requests)
    return [detail for detail in details if str(detail) in everything]


@every_platform
@pytest.mark.parametrize("pace", ["live", "async"])
async def test_each_plays_in_their_own_language_and_no_id_crosses(stage, pace):
    home, away = stage.fakes.values()
    robots = [
        stranger(home, "Ann", "it"),
        stranger(away, "Bob", "fr"),
        stranger(away, "Cid", "es"),
        stranger(home, "Dee", "en"),
    ]
    party = await by_invite(stage, robots, f"/new merda {pace} hands=1", "MERDA!")
    await stage.do(robots[0].command("/kick"))
    await stage.do(robots[0].press("▶️"))
    slaps = {robot.hand.button("✋").label for robot in robots}
    assert slaps == {f"✋ {words_in(robot.user.language)('button-slap')}" for robot in robots}
    assert len(slaps) > 2
    await (party.play_out() if pace == "live" else play_over_days(party))
    for robot in robots:
        assert words_in(robot.user.language)("standings-title") in robot.standings.text
        assert all(other.name in robot.standings.text for other in robots)
        other = away if robot.platform is home else home
        assert sent_of(other, robot.name, robot.user.id, robot.dm.id) == [robot.name]


@every_platform
async def test_a_guest_from_the_other_platform_races_a_group(stage):
    _, away = stage.fakes.values()
    party = await Party.gather(stage, 3, "SPOONS!").sit("/new spoons async hands=1")
    ann, guest = party.robots[0], stranger(away, "Zed")
    await stage.do(ann.press("🔗"))
    await stage.do(guest.command(f"/join {code_of(invitation(ann))}"))
    party.robots.append(guest)
    await stage.do(ann.press("▶️"))
    _, *racers = await call(party)
    for number, racer in enumerate(racers):
        await race(party, racer, 900 - 200 * number)
    assert party.results[0].startswith(f"💥 {racers[0].name} · 0.90 s")
    assert any(party.results[0] in message.text for message in guest.private)
    assert sent_of(away, "Ann", ann.user.id, party.group.id) == ["Ann"]
    assert sent_of(stage.platform, "Zed", guest.user.id, guest.dm.id) == ["Zed"]
    assert "1 game" in await ask(stage, guest, "/stats")
