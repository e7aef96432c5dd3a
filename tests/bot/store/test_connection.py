import asyncio
import os
import signal
import subprocess
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import pytest
from redis import exceptions

from bot.hosting.settings import SettingError, Settings
from bot.store import connection, embedded
from bot.store.connection import STORE_ERRORS, open_memory, open_redis
from bot.store.records import RecordStore
from tests.redis_servers import RedisServer


async def burst(redis, size=200):
    """Far more commands, scripts and pipelines at once than there are connections."""
    script = redis.register_script("return redis.call('INCR', KEYS[1])")

    async def count(key):
        await redis.incr(key)
        await script(keys=[key])
        async with redis.pipeline(transaction=False) as pipeline:
            return await pipeline.incr(key).get(key).execute()

    return await asyncio.gather(*(count(f"key:{number}") for number in range(size)))


async def recovered(redis, key):
    async with asyncio.timeout(60):
        while True:
            with suppress(*STORE_ERRORS):
                return await redis.get(key)
            await asyncio.sleep(0.05)


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT", 30)  # for a loaded machine


async def test_memory_runs_scripts_and_is_private():
    async with open_memory() as one, open_memory() as other:
        assert await burst(one) == [[3, b"3"]] * 200
        assert await other.keys() == []


@pytest.mark.parametrize("tls", [False, True])
async def test_two_processes_fit_twenty_connections(redis_program, tls):
    with RedisServer(tls=tls, maxclients=20) as server:
        settings = Settings(redis_url=server.url, redis_tls_verify=False)
        async with open_redis(settings) as old, open_redis(settings) as new:
            await asyncio.gather(burst(old), burst(new))
            assert await new.get("key:199") == b"6"
            assert (await new.info())["rejected_connections"] == 0


async def test_a_certificate_is_verified_by_default(redis_program):
    with RedisServer(tls=True) as server:
        async with open_redis(Settings(redis_url=server.url)) as redis:
            with pytest.raises(STORE_ERRORS, match="CERTIFICATE_VERIFY_FAILED"):
                await redis.ping()


@pytest.mark.parametrize("noticed", [False, True])
async def test_a_restart_between_commands_goes_unseen(redis_server, noticed):
    async with open_redis(Settings(redis_url=redis_server.url)) as redis:
        await burst(redis, 20)
        redis_server.kill()
        redis_server.start()
        if noticed:
            await asyncio.sleep(0.01)
        assert await burst(redis, 20) == [[6, b"6"]] * 20


@pytest.mark.parametrize(("fault", "cure"), [("pause", "resume"), ("stop", "start")])
async def test_an_outage_fails_every_command_and_leaks_no_connection(
    redis_server, monkeypatch, fault, cure
):
    monkeypatch.setattr(connection, "TIMEOUT", 0.3)
    async with open_redis(Settings(redis_url=redis_server.url, redis_connections=1)) as redis:
        with redis_server.client() as client:
            client.mset({"asked": "late", "kept": "yes"})
        await recovered(redis, "kept")
        getattr(redis_server, fault)()
        asked = [redis.get("asked") for _ in range(20)]
        errors = await asyncio.gather(*asked, return_exceptions=True)
        assert all(isinstance(error, STORE_ERRORS) for error in errors)
        getattr(redis_server, cure)()
        assert await recovered(redis, "kept") == b"yes"


async def test_a_cancelled_command_leaves_its_reply_to_nobody(redis_server):
    async with open_redis(Settings(redis_url=redis_server.url, redis_connections=1)) as redis:
        await redis.mset({"mine": "7h", "yours": "Ks"})
        redis_server.pause()
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(redis.get("mine"), 0.05)
        redis_server.resume()
        assert await redis.get("yours") == b"Ks"


@pytest.mark.parametrize("setting", ["maxmemory", "min-replicas-to-write"])
async def test_a_redis_that_refuses_writes_is_unavailable(redis_server, setting):
    async with open_redis(Settings(redis_url=redis_server.url)) as redis:
        await redis.config_set(setting, 1)
        with pytest.raises(STORE_ERRORS):
            await redis.set("key", 1)
        with pytest.raises(STORE_ERRORS):
            await redis.eval("return redis.call('SET', KEYS[1], 1)", 1, "key")


async def test_a_full_disk_is_an_outage_and_a_bad_command_is_not(redis_server):
    async with open_redis(Settings(redis_url=redis_server.url)) as redis:
        await redis.set("key", "word")
        with pytest.raises(exceptions.ResponseError) as bug:
            await redis.incr("key")
        assert not isinstance(bug.value, STORE_ERRORS)
        (redis_server.folder / "dump.rdb").mkdir()  # so that no snapshot can be saved
        await redis.config_set("save", "3600 1")
        await redis.bgsave()
        while (await redis.info())["rdb_last_bgsave_status"] == "ok":
            await asyncio.sleep(0.01)
        with pytest.raises(STORE_ERRORS, match="MISCONF"):
            await redis.set("key", 1)
        with pytest.raises(STORE_ERRORS, match="MISCONF"):
            await RecordStore(redis, "word", str).put("key", "tappo")


async def test_a_cluster_that_refuses_writes_is_unavailable(redis_cluster):
    async with open_redis(Settings(redis_url=redis_cluster.url, redis_cluster=True)) as redis:
        records = RecordStore(redis, "word", str)
        await records.put("key", "tappo")
        await redis.config_set("min-replicas-to-write", 1, target_nodes=redis.ALL_NODES)
        with pytest.raises(STORE_ERRORS, match="NOREPLICAS"):
            await records.put("key", "porco")


@pytest.mark.parametrize("kind", ["redis_server", "redis_cluster"])
async def test_the_wait_for_a_connection_ends(request, monkeypatch, kind):
    monkeypatch.setattr(connection, "TIMEOUT", 0.3)
    url = f"{request.getfixturevalue(kind).url}?socket_timeout=60&socket_connect_timeout=60"
    settings = Settings(redis_url=url, redis_cluster=kind == "redis_cluster", redis_connections=1)
    async with open_redis(settings) as redis:
        await recovered(redis, "key")
        blocked = asyncio.create_task(redis.blpop(["nothing"]))
        await asyncio.sleep(0)
        with pytest.raises(STORE_ERRORS, match="connection"):
            await redis.get("key")
        blocked.cancel()
        assert await recovered(redis, "key") is None


async def test_commands_get_a_connection_in_the_order_that_they_asked(redis_server):
    async def push_three_times(name):
        for _ in range(3):
            await redis.append("order", name)

    async with open_redis(Settings(redis_url=redis_server.url, redis_connections=1)) as redis:
        await asyncio.gather(*map(push_three_times, "abc"))
        assert await redis.get("order") == b"abcabcabc"


async def test_a_command_can_be_cancelled_at_any_step(redis):
    for steps in range(20):
        await redis.ping()
        asking = asyncio.create_task(redis.get("key"))
        for _ in range(steps):
            await asyncio.sleep(0)
        if asking.cancel():
            with pytest.raises(asyncio.CancelledError):
                await asking


async def test_a_cluster_waits_for_connections_and_outlives_its_nodes(redis_cluster):
    settings = Settings(redis_url=redis_cluster.url, redis_cluster=True, redis_connections=2)
    async with open_redis(settings) as redis:
        assert await burst(redis) == [[3, b"3"]] * 200
        for node in redis_cluster.nodes:
            with node.client() as client:
                assert client.dbsize() > 0
            node.kill()
        with pytest.raises(STORE_ERRORS):
            await redis.get("key:0")
        async with open_redis(settings) as newcomer:
            with pytest.raises(STORE_ERRORS):
                await newcomer.get("key:0")
            for node in redis_cluster.nodes:
                node.start()
            for number in range(20):
                assert await recovered(redis, f"key:{number}") == b"3"
                assert await recovered(newcomer, f"key:{number}") == b"3"


async def test_a_script_reaches_the_nodes_that_answer(redis_cluster):
    url = f"{redis_cluster.url}?socket_timeout=0.5"
    async with open_redis(Settings(redis_url=url, redis_cluster=True)) as redis:
        await recovered(redis, "a")
        redis_cluster.nodes[0].pause()  # not where "a" lives
        script = redis.register_script("return redis.call('SET', KEYS[1], 'ran')")
        await script(["a"])
        assert await recovered(redis, "a") == b"ran"


async def test_a_silent_node_stops_only_its_own_keys(redis_cluster, monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT", 0.3)
    async with open_redis(Settings(redis_url=redis_cluster.url, redis_cluster=True)) as redis:
        await recovered(redis, "b")
        node = redis_cluster.nodes[0]  # where "b" lives
        node.pause()
        with pytest.raises(STORE_ERRORS):
            await redis.incr("b")
        assert await recovered(redis, "a") is None
        node.resume()
        assert await recovered(redis, "b") in (None, b"1")


@pytest.fixture(params=["data", "a long name " * 12], ids=["short", "long"])
def folder(request, redis_program, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("e") / request.param))
    return embedded.data_folder(Settings())


async def test_the_embedded_server_stays_for_its_last_user_and_keeps_its_data(folder):
    async with AsyncExitStack() as first:
        await (await first.enter_async_context(open_redis(Settings()))).set("game", "on")
        async with open_redis(Settings()) as second:
            server = await second.info()
            await first.aclose()
            assert (await second.info())["run_id"] == server["run_id"]
    assert (server["tcp_port"], server["aof_enabled"]) == (0, 1)
    assert not (folder / "redis.sock").exists()
    async with open_redis(Settings()) as later:
        assert await later.get("game") == b"on"


KILLED = """
import asyncio, os, signal
from bot.hosting.settings import Settings
from bot.store.connection import open_redis

async def main():
    async with open_redis(Settings()) as redis:
        await redis.set("server", (await redis.info())["process_id"])
        os.kill(os.getpid(), signal.SIGKILL)

asyncio.run(main())
"""


async def test_the_embedded_server_of_a_killed_bot_is_taken_over(folder):
    subprocess.run([sys.executable, "-c", KILLED], cwd=Path(__file__).parents[3])
    async with open_redis(Settings()) as redis:
        assert int(await redis.get("server")) == (await redis.info())["process_id"]
    assert not (folder / "redis.sock").exists()


async def test_a_killed_embedded_server_is_replaced(folder):
    async with open_redis(Settings()) as redis:
        await redis.set("game", "on")
        os.kill((await redis.info())["process_id"], signal.SIGKILL)
        assert await recovered(redis, "game") == b"on"


async def test_a_server_that_will_not_start_is_reported(tmp_path):
    with pytest.raises(SettingError, match=r"did not start: see .*false\.log.*TAPPO_DATA_DIR"):
        async with embedded.private_server("false", tmp_path):
            pass


def test_a_folder_keeps_the_server_that_wrote_it(monkeypatch, tmp_path):
    for name in ("redis-server", "valkey-server"):
        (tmp_path / name).touch(mode=0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert embedded.find_server(tmp_path) == str(tmp_path / "redis-server")
    (tmp_path / "valkey-server.log").touch()
    assert embedded.find_server(tmp_path) == str(tmp_path / "valkey-server")
