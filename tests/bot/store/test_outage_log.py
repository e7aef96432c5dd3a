import asyncio
import socket

import pytest
from redis import exceptions
from structlog.testing import capture_logs

from bot.hosting.settings import Settings
from bot.store import causes, connection
from bot.store.causes import explain
from bot.store.connection import STORE_ERRORS, open_redis

REFUSED = "Nothing listens at REDIS_URL: start Redis, or check the address."


@pytest.fixture
def logs(monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT", 30)  # for a loaded machine
    with capture_logs() as logs:
        yield logs


def told(logs):
    return [entry.get("cause", entry["event"]) for entry in logs]


async def fail_many_times(redis):
    errors = await asyncio.gather(*(redis.set("a", 1) for _ in range(20)), return_exceptions=True)
    assert all(isinstance(error, STORE_ERRORS) for error in errors)


async def test_each_outage_is_logged_once_and_so_is_its_end(redis_server, logs, monkeypatch):
    monkeypatch.setattr(causes, "QUIET_SECONDS", 0)
    async with open_redis(Settings(redis_url=redis_server.url)) as redis:
        for _ in range(2):
            redis_server.kill()
            await fail_many_times(redis)
            redis_server.start()
            await redis.ping()
            await redis.ping()
    assert told(logs) == [REFUSED, "redis is back"] * 2


async def test_reads_do_not_end_an_outage_of_writes_and_a_new_cause_is_logged(
    redis_server, logs, monkeypatch
):
    monkeypatch.setattr(causes, "QUIET_SECONDS", 3600)
    async with open_redis(Settings(redis_url=redis_server.url)) as redis:
        await redis.config_set("maxmemory", 1)
        for _ in range(2):
            await fail_many_times(redis)
            await redis.get("a")
        redis_server.kill()
        await fail_many_times(redis)
    assert told(logs)[0] == "Redis is full: raise its maxmemory."
    assert told(logs)[-1] == REFUSED
    assert len(logs) == len(set(told(logs)))


async def test_a_silent_redis_and_the_queue_behind_it_are_one_cause(
    redis_server, logs, monkeypatch
):
    monkeypatch.setattr(connection, "TIMEOUT", 0.2)
    redis_server.pause()
    async with open_redis(Settings(redis_url=redis_server.url, redis_connections=1)) as redis:
        await fail_many_times(redis)
    (cause,) = told(logs)
    assert cause.startswith("Redis does not answer in time")


async def test_a_cluster_that_is_away_is_logged_once(redis_server, logs):
    redis_server.kill()
    async with open_redis(Settings(redis_url=redis_server.url, redis_cluster=True)) as redis:
        await fail_many_times(redis)
    assert told(logs) == [REFUSED]


@pytest.mark.parametrize(
    ("reason", "cause"),
    [
        (socket.gaierror(-2, "s3cret"), "The host name in REDIS_URL cannot be found."),
        (OSError("s3cret"), "The Redis at REDIS_URL cannot be used: nothing listens there."),
        (None, "The Redis at REDIS_URL cannot be used: ConnectionError."),
    ],
)
def test_the_address_is_never_quoted(reason, cause):
    error = exceptions.ConnectionError("Error connecting to s3cret:6379.")
    error.__context__ = reason
    assert explain(error) == cause
