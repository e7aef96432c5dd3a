import asyncio
from types import SimpleNamespace

import pytest

from adapters.contract import BadCredentials, Identity, RetryLater
from bot.cli.doctor import Finding, examine
from bot.cli.port import listen
from bot.hosting.settings import Settings
from bot.store import embedded
from tests.redis_servers import HOST, RedisServer, free_port


class Platform:
    platform = "telegram"
    closed = False

    def __init__(self, failure=None, **remarks):
        self.failure, self.remarks = failure, remarks

    async def start(self):
        if self.failure:
            raise self.failure
        return Identity("@tappo", "https://invite.example", **self.remarks)

    async def close(self):
        self.closed = True


async def troubles(**settings):
    findings = await examine(Settings(**settings), [Platform()])
    return "\n".join(f"{found.level}: {found.text}" for found in findings if found.level != "ok")


async def test_a_sound_setup_gets_its_invite_link(redis_server):
    platform = Platform(warnings=("Privacy mode is on.",))
    assert await examine(Settings(redis_url=redis_server.url), [platform]) == [
        Finding("ok", "Redis answers and runs scripts."),
        Finding("ok", "Redis persists every move."),
        Finding("ok", "Redis does not evict."),
        Finding("ok", "Telegram knows the bot as @tappo."),
        Finding("warning", "Privacy mode is on."),
        Finding("ok", "Add it to a Telegram group: https://invite.example"),
    ]
    assert platform.closed


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--appendonly", "no"], "warning: If Redis crashes it loses every game"),
        (["--appendonly", "no", "--rename-command", "CONFIG", ""], "since its last snapshot"),
        (["--maxmemory-policy", "volatile-lru"], "warning: When full, Redis evicts games"),
        (["--maxclients", "10"], "warning: Redis allows 10 connections and two processes need 20"),
        (["--rename-command", "INFO", ""], "warning: Redis refuses INFO"),
        (["--rename-command", "EVALSHA", ""], "failure: Redis does not allow EVALSHA"),
        (["--rename-command", "SCRIPT", ""], "failure: Redis does not allow SCRIPT"),
    ],
)
async def test_a_risky_redis_is_reported(redis_program, options, expected):
    with RedisServer(*options) as server:
        assert expected in await troubles(redis_url=server.url)


async def test_a_wrong_password_and_a_stopped_server_fail(redis_server):
    with redis_server.client() as client:
        client.config_set("requirepass", "right")
    assert await troubles(redis_url=redis_server.url.replace("//", "//:right@")) == ""
    url = redis_server.url.replace("//", "//:wrong@")
    refused = "failure: Redis refuses the user or password in REDIS_URL."
    assert await troubles(redis_url=url) == refused
    redis_server.kill()
    assert "failure: Nothing listens at REDIS_URL" in await troubles(redis_url=url)


async def test_a_self_signed_certificate_names_its_setting(redis_program):
    with RedisServer(tls=True) as server:
        assert "set REDIS_TLS_VERIFY=off" in await troubles(redis_url=server.url)
        assert await troubles(redis_url=server.url, redis_tls_verify=False) == ""


async def test_a_cluster_is_told_from_one_server_and_each_node_is_examined(
    redis_cluster, redis_server
):
    assert "unset REDIS_CLUSTER" in await troubles(redis_url=redis_server.url, redis_cluster=True)
    for node in redis_cluster.nodes:
        assert "set REDIS_CLUSTER=on" in await troubles(redis_url=node.url)
    assert await troubles(redis_url=redis_cluster.url, redis_cluster=True) == ""
    with redis_cluster.nodes[2].client() as client:
        client.config_set("maxmemory-policy", "allkeys-lru")
    assert "evicts" in await troubles(redis_url=redis_cluster.url, redis_cluster=True)


async def test_the_embedded_store_is_named_and_left_alone(redis_program, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    store, no_token = await examine(Settings(), [])
    assert str(embedded.data_folder(Settings())) in store.text
    assert not embedded.data_folder(Settings()).exists()
    assert no_token == Finding("failure", "Set TELEGRAM_TOKEN, DISCORD_TOKEN or both.")


async def test_what_would_stop_the_bot_is_a_failure(redis_program, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TAPPO_DATA_DIR", str(tmp_path / "file" / "tappo"))
    store, _, intent, _ = await examine(Settings(), [Platform(failures=("The intent is off.",))])
    assert store.level == "failure"
    assert store.text.startswith(f"Games cannot be kept in {tmp_path}/file/tappo: ")
    assert "TAPPO_DATA_DIR" in store.text
    assert intent == Finding("failure", "The intent is off.")


async def test_a_port_in_use_fails_unless_the_bot_itself_has_it(redis_server):
    async def ready():
        return False

    port = free_port()
    settings = {"port": port, "redis_url": redis_server.url}
    assert await troubles(**settings) == ""
    async with listen(SimpleNamespace(ready=ready, pages=None), Settings(), port, host=HOST):
        assert await troubles(**settings) == ""
    async with await asyncio.start_server(lambda _, writer: writer.close(), HOST, port):
        in_use = "failure: PORT cannot be listened on: address already in use."
        assert await troubles(**settings) == in_use


async def test_one_platforms_failure_hides_no_other():
    platforms = [Platform(BadCredentials("TELEGRAM_TOKEN was refused.")), Platform(RetryLater())]
    assert (await examine(Settings(), platforms))[1:] == [
        Finding("failure", "TELEGRAM_TOKEN was refused."),
        Finding(
            "failure",
            "Telegram cannot be reached (RetryLater): check the network,"
            " and TELEGRAM_API_URL if it is set.",
        ),
    ]
    assert all(platform.closed for platform in platforms)
