"""Adding a language is adding one folder."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# Whatever is not here falls back to English.
MADE_UP = """
game-spoons = Ложки
    .names = zlurp
typed-option =
    .hands = blörps
    .clock = тик-так
    .bluff = fib fab
typed-unit =
    .m = мин
typed-yes = yarp
typed-no = narp
"""


@pytest.fixture
def tappo(tmp_path):
    for package in ("adapters", "bot", "core", "locale"):
        shutil.copytree(ROOT / package, tmp_path / package)
    for module in ROOT.glob("*.py"):
        shutil.copy(module, tmp_path)
    (tmp_path / "locale/kw").mkdir()
    (tmp_path / "locale/kw/all.ftl").write_text(MADE_UP, encoding="utf-8")

    def run(*arguments):
        command = [sys.executable, "-m", "bot", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return run


def test_its_words_can_be_typed_beside_the_others(tappo):
    typed = "zlurp BLORPS=2 тик-так 3 мин, fib fab=narp turni=yarp lang=kw"
    heading = tappo("simulate", typed, "--games", "1").stdout.partition(":")[0]
    assert heading == "spoons clock=3m hands=2 turns bluff=off lang=kw"


def test_its_words_are_suggested_to_those_who_speak_it(tappo, monkeypatch):
    monkeypatch.setenv("LC_ALL", "kw_GB.UTF-8")
    assert "blorps" in tappo("play", "spoons blurps=2").stderr


def test_a_game_is_played_in_it_with_english_in_the_gaps(tappo):
    played = tappo("play", "zlurp", "blorps=1", "lang=kw")
    assert played.returncode == 0
    assert "Ложки" in played.stdout
    assert "now spells S." in played.stdout
    assert "🏁" in played.stdout
