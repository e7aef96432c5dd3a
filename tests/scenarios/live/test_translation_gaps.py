"""A translation that lacks parts of its messages stops no move."""

import re
import shutil

import pytest

from bot.text import words
from tests.fakes.robot import word_of
from tests.scenarios.party import Party


@pytest.fixture
def _gaps_in_spanish(tmp_path, monkeypatch):
    """No game has a call, bluffs or an emoji, and Merda has no title."""
    shutil.copytree(words.LOCALE, tmp_path, dirs_exist_ok=True)
    games = tmp_path / "es/games.ftl"
    text = re.sub(r"(?m)^ +\.(call|bluffs|emoji) = .*\n", "", games.read_text(encoding="utf-8"))
    games.write_text(re.sub(r"(?m)^game-merda = .*", "game-merda =", text), encoding="utf-8")
    monkeypatch.setattr(words, "LOCALE", tmp_path)
    words.words_in.cache_clear()
    yield
    words.words_in.cache_clear()


@pytest.mark.usefixtures("_gaps_in_spanish")
async def test_a_call_with_no_translation_is_made_in_english(stage):
    party = await Party.gather(stage, 3, language="es").start("/new merda lang=es")
    caller, *_ = await party.pass_until_set()
    await stage.wait(3000)
    await stage.do(caller.slap(caller.hand))
    assert [word_of(robot.cry) for robot in party if robot is not caller] == ["MERDA!"] * 2
