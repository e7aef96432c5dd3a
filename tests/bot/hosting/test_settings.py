import re
import traceback
from pathlib import Path

import pytest
from redis.asyncio.connection import parse_url

from bot.hosting.settings import SettingError, Settings, load_settings

EXAMPLE = Path(__file__).parents[3] / ".env.example"
PLAIN = "TELEGRAM_TOKEN=12:ab-c\nPORT=8080\n"


@pytest.fixture
def load(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TAPPO_ENV_FILE")

    def load(file=None, **environment):
        if file is not None:
            Path(".env").write_bytes(file.encode() if isinstance(file, str) else file)
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        return load_settings()

    return load


@pytest.mark.parametrize(
    "file",
    [
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.encode("utf-16-le"),
        PLAIN.encode("utf-16-be"),
        f"# città\n{PLAIN}".encode("cp1252"),
        f"\ufeff{PLAIN}".encode("utf-16-be"),
        f"# città\n{PLAIN}".encode("utf-16-le"),
        b"# citt\xe0\n" + "TELEGRAM_TOKEN=“12:ab-c”\nPORT=8080".encode(),
        PLAIN.replace("\n", "\r"),
        '"TELEGRAM_TOKEN=12:ab-c" \r\n"PORT=8080" \r\n',
        "'TELEGRAM_TOKEN=12:ab-c' # mine\n  `export PORT=8080`",
        '"DISCORD_TOKEN="\n“TELEGRAM_TOKEN=12:ab-c”\n"PORT="8080""',
        '"TELEGRAM_TOKEN"="12:ab-c"\n"PORT"="8080"',
        f'PASSED_THROUGH\nGREETING="so" it goes\n{PLAIN}',
        "export TELEGRAM_TOKEN=\"12:ab-c\"\nexport PORT='8080'",
        "\n  telegram_token = 12:ab-c  \n\n\tPort\xa0= 8080 # web\n",
        "TELEGRAM_TOKEN=“12:ab-c”\nPORT=8080\nEDITOR=vi\nDISCORD_TOKEN=  # later\n",
        "TELEGRAM_TOKEN=bot12:ab-c\nPORT=1\nPORT=8080\nDISCORD_TOKEN=''\n",
    ],
)
def test_a_file_is_read_however_it_was_saved(load, file):
    settings = load(file)
    assert settings.telegram_token.get_secret_value() == "12:ab-c"
    assert (settings.port, settings.discord_token) == (8080, None)


@pytest.mark.parametrize("line", ["DISCORD_TOKEN: s3cret", "s3cret", 'DISCORD_TOKEN="s3cret'])
def test_a_line_that_sets_nothing_is_named(load, line):
    with pytest.raises(SettingError, match=r"^Line 4 of \.env must read NAME=value"):
        load(f"{PLAIN}\n{line}\n")


def test_the_environment_wins_unless_it_is_empty(load):
    settings = load(PLAIN, PORT="9", TELEGRAM_TOKEN=" ", REDIS_CONNECTIONS="")
    assert (settings.port, settings.redis_connections) == (9, 8)
    assert settings.telegram_token.get_secret_value() == "12:ab-c"


def test_a_dollar_in_a_password_stays(load):
    url = "redis://:a${HOME}b@localhost"
    assert load(f"REDIS_URL={url}").redis_url.get_secret_value() == url


@pytest.mark.parametrize(
    "password", ["12?ab", "12#ab", "12/3", "a@b", "?", "a@b?c#d/e:f", "[a] b", "a=b?c", "100%"]
)
@pytest.mark.parametrize("ending", ["", "/2?socket_timeout=3"])
def test_a_redis_password_is_taken_as_pasted(load, password, ending):
    url = load(f"REDIS_URL=redis://default:{password}@127.0.0.1:16379{ending}").redis_url
    assert parse_url(url.get_secret_value()) == {
        "username": "default",
        "password": password,
        "host": "127.0.0.1",
        "port": 16379,
    } | ({"db": 2, "socket_timeout": 3} if ending else {})


@pytest.mark.parametrize(
    "url", ["redis://:a%3Fb@cache", "redis://cache:1?password=a@b", "redis://cache?db=1&password=@"]
)
def test_a_well_formed_redis_url_is_left_alone(url):
    assert Settings(redis_url=url).redis_url.get_secret_value() == url


def test_a_virtualenv_called_env_is_not_a_file_of_settings(load):
    Path(".env").mkdir()
    assert load() == Settings()


def test_another_file_can_be_named(load):
    Path("other").write_text("PORT=7")
    assert load(PLAIN, TAPPO_ENV_FILE="other").port == 7


def test_the_example_lists_every_setting_and_each_of_its_values_is_valid(load):
    assert load(EXAMPLE.read_bytes()) == Settings()
    lines = re.findall(r"^#?([A-Z_]+=.*)", EXAMPLE.read_text(), re.MULTILINE)
    assert {line.split("=")[0].lower() for line in lines} == set(Settings.model_fields)
    assert load("\n".join(lines)).discord_shard_ids == (0, 1)


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("DISCORD_TOKEN", "Bot a.b.c", "a.b.c"),
        ("DISCORD_TOKEN", "bot-token", "bot-token"),
        ("TELEGRAM_TOKEN", "Bot 1:a", "1:a"),
        ("DISCORD_SHARD_IDS", "0-3", (0, 1, 2, 3)),
        ("DISCORD_SHARD_IDS", "3, 0 - 1", (0, 1, 3)),
        ("DISCORD_SHARD_IDS", "0", (0,)),
        ("RATE_LIMITS", "OFF", False),
        ("DISCORD_MESSAGE_CONTENT", " on ", True),
        ("LOG_LEVEL", "DEBUG", "debug"),
        ("PUBLIC_URL", "HTTPS://bot.example/", "https://bot.example"),
        ("PUBLIC_URL", "http://127.0.0.1:80", "http://127.0.0.1:80"),
        ("WEB_URL", "HTTPS://Bot.Example:443/", "https://bot.example"),
        ("WEB_URL", "bot.example", "https://bot.example"),
        ("WEB_URL", "bot.example:8443/games/play/", "https://bot.example:8443/games"),
        ("WEB_URL", "https://città.example/play", "https://xn--citt-3na.example"),
        ("WEB_URL", "localhost:80", "http://127.0.0.1"),
        ("WEB_URL", "http://[::1]:8080", "http://127.0.0.1:8080"),
        ("REDIS_URL", "unix:///run/redis.sock", "unix:///run/redis.sock"),
    ],
)
def test_values_are_taken_as_typed(load, name, typed, meant):
    value = getattr(load(PORT="80", DISCORD_SHARD_COUNT="4", **{name: typed}), name.lower())
    assert (value.get_secret_value() if hasattr(value, "get_secret_value") else value) == meant


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_TOKEN", "s3cret"),
        ("DISCORD_TOKEN", "s3cret and more"),
        ("REDIS_URL", "s3cret@localhost:6379"),
        ("REDIS_URL", "redis://default:12?s3cret=x@localhost"),
        ("REDIS_URL", "redis://localhost?pasword=s3cret@x"),
        ("REDIS_URL", "redis://:s3cret@localhost/99999999999"),
        ("REDIS_URL", "redis://:s3cret@localhost?socket_timeout=0"),
        ("REDIS_URL", "redis://:s3cret@localhost?socket_connect_timeout=nan"),
        ("REDIS_URL", "redis://:s3cret@localhost?socket_read_size=-1"),
        *(
            pytest.param(name, "9" * 5000, id=f"{name}-huge")
            for name in ("PORT", "REDIS_CONNECTIONS", "DISCORD_SHARD_COUNT", "DISCORD_SHARD_IDS")
        ),
        ("REDIS_URL", "redis://:s3cret@localhost:port"),
        ("REDIS_URL", "redis://:s3cret@localhost/games"),
        ("REDIS_URL", "redis://:s3cret@localhost?socket_timeout=soon"),
        ("REDIS_URL", "redis://:s3cret@localhost?family=0"),
        ("REDIS_CLUSTER", "yes"),
        ("REDIS_CONNECTIONS", "-4"),
        ("PORT", "70000"),
        ("PORT", "s3cret"),
        ("PUBLIC_URL", "http://s3cret.example"),
        ("PUBLIC_URL", "https://s3cret.example"),
        ("WEB_URL", "http://s3cret.example"),
        ("WEB_URL", "https://me:s3cret@bot.example"),
        ("WEB_URL", "https://bot.example/play#join=s3cret"),
        ("WEB_URL", "https://bot.example/?s3cret"),
        ("WEB_URL", "https://s3cret"),
        ("WEB_URL", "https://0.0.0.0:8080"),
        ("WEB_URL", "https://bot.example:s3cret"),
        ("WEB_URL", "https://a.example,https://b.example"),
        ("WEB_URL", "https://https://bot.example"),
        ("WEB_URL", "https:/bot.example"),
        ("WEB_URL", "wss://s3cret.example"),
        ("WEB_URL", "8080"),
        ("DISCORD_SHARD_IDS", "3-1"),
        ("DISCORD_SHARD_IDS", "0-99999999999"),
        ("DISCORD_SHARD_IDS", "0,1"),
        ("DISCORD_GATEWAY_URL", "https://s3cret.example"),
        ("TELEGRAM_API_URL", "s3cret.example"),
        ("RATE_LIMITS", "maybe"),
        ("LOG_FORMAT", "xml"),
        ("TAPPO_ENV_FILE", "s3cret"),
    ],
)
def test_a_bad_setting_gets_one_sentence_without_its_value(load, name, value):
    with pytest.raises(SettingError, match=rf"^{name} [^\n]+\.$") as refusal:
        load(**{name: value})
    assert value not in "".join(traceback.format_exception(refusal.value, limit=0))


def test_a_bot_with_a_page_needs_a_port(load):
    assert load(WEB_URL="bot.example").port is None
    with pytest.raises(SettingError, match="WEB_URL needs PORT"):
        load(WEB_URL="bot.example", TELEGRAM_TOKEN="1:a")


def test_shards_must_exist(load):
    with pytest.raises(SettingError, match="below DISCORD_SHARD_COUNT"):
        load(DISCORD_SHARD_IDS="1-2", DISCORD_SHARD_COUNT="2")


@pytest.mark.parametrize("path", ["", "/", "/bot", "/bot/"])
def test_the_bot_api_root_is_taken_with_or_without_bot(path):
    assert Settings(telegram_api_url=f"http://api:8081{path}").telegram_api_url == "http://api:8081"


def test_a_bot_api_host_may_be_called_bot():
    assert Settings(telegram_api_url="http://bot").telegram_api_url == "http://bot"


@pytest.mark.parametrize(
    ("name", "value"), [("HTTPS_PROXY", "socks5://proxy:1080"), ("TRUSTED_PROXIES", "caddy")]
)
def test_a_proxy_that_cannot_be_used_is_named(monkeypatch, name, value):
    monkeypatch.setenv("TELEGRAM_TOKEN", "1:x")
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingError, match=f"^{name} must be "):
        load_settings()


def test_another_programs_proxy_does_not_stop_a_page_with_no_platform(monkeypatch):
    monkeypatch.setenv("https_proxy", "socks5://proxy:1080")
    assert load_settings().https_proxy is None
