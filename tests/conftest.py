"""What every test gets: a clean environment, and Redis on request."""

import gc
import os

import pytest

from bot.hosting.settings import Settings
from bot.store.connection import open_memory, open_redis
from bot.store.embedded import find_server
from tests.redis_proxy import WAYS_TO_LOSE, RedisProxy
from tests.redis_servers import RedisCluster, RedisServer

_HAS_REDIS = bool(find_server())


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_developers_bot(tmp_path_factory):
    """No test, nor a process that it starts, sees a real `.env`, token or data folder."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.lower() in Settings.model_fields:
                patch.delenv(name)
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process compiles the bot
        patch.setenv("TAPPO_ENV_FILE", os.devnull)
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(autouse=True)
def _short_turns_to_log_in(monkeypatch):
    """Or a bot that is restarted would wait 6 real seconds to reach Discord."""
    monkeypatch.setattr("adapters.discord.logins.TURN", 0.001)


@pytest.fixture(scope="session")
def _workers_redis():
    """On a Unix socket, like the bot's own server, since that takes less CPU than TCP."""
    options = "--appendonly", "no", "--unixsocket", "socket"
    with RedisServer(*options) as server, server.client() as client:
        yield client, Settings(redis_url=f"unix://{server.folder}/socket")


@pytest.fixture
def _empty_store(request):
    if not _HAS_REDIS:
        return open_memory()
    client, settings = request.getfixturevalue("_workers_redis")
    client.flushall()
    return open_redis(settings)


@pytest.fixture
async def redis(_empty_store):
    """An empty store: a real server where there is one, else memory."""
    async with _empty_store as client:
        yield client


@pytest.fixture
def redis_program():
    return find_server() or pytest.skip("needs redis-server or valkey-server on PATH")


@pytest.fixture
def redis_server(redis_program):
    """A server of the test's own, to stop, kill or pause."""
    with RedisServer() as server:
        yield server


@pytest.fixture(params=WAYS_TO_LOSE)
async def redis_proxy(request, redis_server, monkeypatch):
    """The way to `redis_server` for a client that is to lose a reply."""
    monkeypatch.setattr("bot.store.connection.TIMEOUT", 30)  # for a loaded machine
    async with RedisProxy(redis_server, request.param) as proxy:
        yield proxy


@pytest.fixture
def redis_cluster(redis_program):
    with RedisCluster() as cluster:
        yield cluster


@pytest.hookimpl(tryfirst=True)
def pytest_collection():
    gc.disable()  # importing makes little garbage


def pytest_collection_finish():
    """Spare the collector the modules and tests, which last for the whole run."""
    gc.freeze()
    gc.set_threshold(100_000)
    gc.enable()


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") == "true" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nWith CI=true, a skipped test fails the run.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
