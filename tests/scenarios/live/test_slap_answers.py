"""A slap that loses the hand is not answered as if it had gone well."""

import pytest

from tests.scenarios.live.steps import cry_of, without_set


@pytest.fixture
def platform_name():
    return "telegram"  # Discord shows no brief answer to a press


async def test_a_false_slap_is_told_why_it_lost(stage, party):
    robot = without_set(party)[0]
    answer = await stage.do(robot.slap(robot.hand))
    assert "You didn't have the set" in answer.text


async def test_so_is_a_slap_on_a_bluff(stage, party):
    bluffer, fooled, *_ = without_set(party)
    await stage.do(bluffer.press("🎭"))
    await stage.wait(500)
    answer = await stage.do(fooled.slap(cry_of(party)))
    assert "That was a bluff" in answer.text
