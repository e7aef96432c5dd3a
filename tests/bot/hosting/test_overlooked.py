import os
from pathlib import Path

import pytest

from bot.hosting.overlooked import overlooked_settings
from bot.hosting.settings import load_settings

EXAMPLE = Path(__file__).parents[3] / ".env.example"
TELEGRAM = "1234567:" + "s3cret" * 6
DISCORD = f"{'s3cret' * 4}.s3cret.{'s3cret' * 6}"


@pytest.fixture
def advice(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def advice(files, **environment):
        for name, text in files.items():
            Path(name).write_text(text)
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", environment)
            return overlooked_settings(load_settings())

    return advice


@pytest.mark.parametrize(
    ("name", "value", "meant"),
    [
        ("TELEGRAM_BOT_TOKEN", "s3cret", "TELEGRAM_TOKEN"),
        ("telegram-token", "s3cret", "TELEGRAM_TOKEN"),
        ("TG_TOKEN", "s3cret", "TELEGRAM_TOKEN"),
        ("TELGRAM_TOKEN", "s3cret", "TELEGRAM_TOKEN"),
        ("BOT_TOKEN", TELEGRAM, "TELEGRAM_TOKEN"),
        ("BOT_TOKEN", DISCORD, "DISCORD_TOKEN"),
        ("TOKEN", "s3cret", "TELEGRAM_TOKEN or DISCORD_TOKEN"),
        ("DISCORD_BOT_TOKEN", "s3cret", "DISCORD_TOKEN"),
        ("REDIS_ULR", "s3cret", "REDIS_URL"),
        ("REDIS_HOST", "s3cret", "REDIS_URL"),
        ("KV_URL", "rediss://:s3cret@cache", "REDIS_URL"),
        ("TAPPO_PORT", "80", "PORT"),
        ("PROT", "80", "PORT"),
        ("LOGLEVEL", "debug", "LOG_LEVEL"),
        ("DISCORD_SHARD_ID", "0", "DISCORD_SHARD_IDS"),
    ],
)
def test_a_wrong_name_is_given_with_the_right_one(advice, name, value, meant):
    assert advice({}, **{name: value}) == [
        f"'{name}' in the environment is not a setting: did you mean {meant}?"
    ]
    assert advice({".env": f"# mine\n\n{name}={value}"}) == [
        f"{name} on line 3 of .env is not a setting: did you mean {meant}?"
    ]


def test_a_wrong_name_is_given_though_its_value_cannot_be_read(advice):
    assert advice({".env": 'REDIS_ULR="s3cret'}) == [
        "REDIS_ULR on line 1 of .env is not a setting: did you mean REDIS_URL?"
    ]


def test_other_programs_variables_draw_no_remark(advice):
    names = "EDITOR HOST PATH DATABASE_URL GITHUB_TOKEN DISCORD_APP_ID TELEGRAM_API_ID REDIS_PORT"
    variables = dict.fromkeys(names.split(), "x") | {"TELEGRAM_BOT_TOKEN": ""}
    file = "".join(f"{name}={value}\n" for name, value in variables.items())
    assert advice({".env": file, "venv.txt": "PORT=1"}, **variables) == []


def test_a_wrong_name_beside_the_right_one_draws_no_remark(advice):
    assert advice({".env": "TELEGRAM_BOT_TOKEN=1:a\nTOKEN=x"}, TELEGRAM_TOKEN="2:b") == []


@pytest.mark.parametrize("line", ["redis://:s3cret@cache?db=1", "$env:DISCORD_TOKEN=s3cret"])
def test_a_line_with_no_name_is_not_quoted(advice, line):
    assert advice({".env": line}) == ["Line 1 of .env is ignored: it must read NAME=value."]


@pytest.mark.parametrize("name", [".env.txt", "env", "env.txt", ".env.example", "tappo.env"])
def test_a_file_under_another_name_is_named(advice, name):
    expected = [f'"{name}" is not read: put its PORT, TELEGRAM_TOKEN in a file named .env.']
    assert advice({name: f"TELEGRAM_TOKEN={TELEGRAM}\nPORT=80\nREDIS_URL="}) == expected
    assert advice({".env": EXAMPLE.read_text()}) == expected
    assert advice({".env": "TELEGRAM_TOKEN=1:a\nPORT=81"}) == []


def test_a_word_processors_file_is_named(advice):
    assert advice({".env.rtf": r"{\rtf1 PORT=80}"}) == [
        '".env.rtf" is not read: save it as plain text, named .env.'
    ]


def test_a_fresh_checkout_with_a_virtualenv_draws_no_remark(advice):
    Path("env").mkdir()
    assert advice({".env.example": EXAMPLE.read_text()}) == []
