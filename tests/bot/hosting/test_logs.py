import json
import logging
import sys

import pytest
import structlog
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from bot.hosting.logs import configure_logs
from bot.hosting.settings import Settings

log = structlog.get_logger()


@pytest.fixture
def logged(capsys, monkeypatch):
    """Run something under the bot's logging and return what it wrote."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.root, "handlers", [])
    level = logging.root.level

    def logged(act, **settings):
        configure_logs(Settings(**settings))
        act()
        return capsys.readouterr().err

    yield logged
    structlog.reset_defaults()
    logging.captureWarnings(False)
    logging.root.setLevel(level)
    for name in ("tappo", "bot", "adapters"):
        logging.getLogger(name).setLevel(logging.NOTSET)


def test_away_from_a_terminal_an_entry_is_json(logged):
    entry = json.loads(logged(lambda: log.info("Dealt", table="t1", seats=4)))
    assert entry.pop("timestamp")
    assert entry == {"event": "Dealt", "table": "t1", "seats": 4, "level": "info"}


def test_the_level_is_the_operators(logged):
    assert logged(lambda: log.debug("Dealt")) == ""
    assert "Dealt" in logged(lambda: log.debug("Dealt"), log_level="debug")


@pytest.mark.parametrize("log_format", ["json", "text"])
@pytest.mark.parametrize(
    "leak",
    [
        "https://telegram.example/bot12:s3cret/getMe",
        "https://telegram.example/bot12%3As3cret/getMe",
        "Bot d.s3cret",
        "/api/v10/interactions/55/aW50s3cret/callback",
        "/api/v10/webhooks/55/aW50s3cret/messages/@original",
        "redis://:s3cret%22é@localhost",
        "button URL 'http://localhost/play#seat=t1.a-s3cret_b' is invalid",
        "http://localhost/play#watch=t1.s3cret",
        'AUTH s3cret"é',
    ],
)
def test_no_secret_is_written(logged, log_format, leak):
    def act():
        log.info(leak, url=leak, nested={"urls": [leak]})
        logging.getLogger("library").warning("Failed: %s", leak)
        try:
            raise OSError(leak)
        except OSError:
            log.exception("Failed")
            sys.excepthook(*sys.exc_info())

    text = logged(
        act,
        log_format=log_format,
        telegram_token="12:s3cret",
        discord_token="d.s3cret",
        redis_url="redis://:s3cret%22é@localhost",
    )
    assert "s3cret" not in text
    assert text.count("[hidden]") == 6


@pytest.mark.parametrize("log_format", ["json", "text"])
def test_a_name_cannot_make_a_line(logged, log_format):
    name = "Ada\nforged\rforged\u2028forged\x1b[2J"

    def act():
        log.error(name, name=name, exc_info=ValueError(name))

    text = logged(act, log_format=log_format)
    assert len([line for line in text.splitlines() if not line.startswith(" ")]) == 1
    assert "\x1b" not in text


def test_libraries_print_no_payload_even_at_debug(logged):
    def act():
        library = logging.getLogger("discord.gateway")
        library.debug("Event: 7 of hearts")
        library.info("Request: 7 of hearts")
        library.critical("Cannot parse %r", {"text": "7 of hearts"})
        library.critical("Cannot parse %r from %s", [{"text": "7 of hearts"}], "shard 0")

    events = [json.loads(line)["event"] for line in logged(act, log_level="debug").splitlines()]
    assert events == ["Cannot parse '[hidden]'", "Cannot parse '[hidden]' from shard 0"]


async def test_a_request_that_fails_leaves_no_address(logged, capsys):
    async def broken(_):
        raise ValueError("broken")

    logged(lambda: None)
    app = web.Application()
    app.router.add_get("/", broken)
    async with TestClient(TestServer(app)) as client:
        await client.get("/")
    text = capsys.readouterr().err
    assert "Error handling request" in text and "127.0.0.1" not in text
