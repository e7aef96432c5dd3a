import asyncio
import re
from pathlib import Path

import pytest

from bot.hosting.settings import Settings
from bot.store.connection import open_redis
from bot.store.redis_check import COMMANDS, Fault, find_fault
from tests.redis_servers import HOST, RedisServer, free_port


async def fault(url, login="", **more):
    settings = Settings(redis_url=url.replace("//", f"//{login}"), **more)
    async with open_redis(settings) as redis:
        return await find_fault(redis, settings)


def arrange(server, command):
    with server.client() as client:
        return client.execute_command(*command.split())


def test_every_command_that_the_bot_uses_is_tried():
    source = "".join(path.read_text() for path in Path(__file__).parents[3].glob("bot/**/*.py"))
    used = re.findall(r"(?:redis\.call\('|self\._redis\.| pipeline\.)(\w+)", source)
    names = {name.upper().replace("DELETE", "DEL") for name in used} - {
        "REGISTER_SCRIPT",
        "EVALSHA",
        "PIPELINE",
        "EXECUTE",
        "EXECUTE_COMMAND",
    }
    of_subscriptions_and_backups = {"PUBLISH", "PUBSUB", "SCAN_ITER", "TYPE"}
    assert names - of_subscriptions_and_backups == {command.split()[0] for command in COMMANDS} - {
        "PING"
    }


async def test_a_sound_redis_is_left_as_it_was(redis_server):
    arrange(
        redis_server, "ACL SETUSER bot on >12?a#b/c@d ~tappo:* &tappo:* +@all -@dangerous -eval"
    )
    assert await fault(redis_server.url, "bot:12?a#b/c@d@") is None
    assert arrange(redis_server, "DBSIZE") == 0


@pytest.mark.parametrize(
    ("rules", "cause", "fatal"),
    [
        ("~* +@all -script", "Redis does not allow SCRIPT", True),
        ("~* +@all -evalsha", "Redis does not allow EVALSHA,", True),
        ("~* +@all -set", "Redis does not allow SET,", False),
        ("~* +@all -lpush -zcard", "Redis does not allow LPUSH, ZCARD,", False),
        ("~other:* +@all", "The user in REDIS_URL must be allowed the keys tappo:*.", True),
    ],
)
async def test_what_the_user_may_not_do_is_named(redis_server, rules, cause, fatal):
    arrange(redis_server, f"ACL SETUSER bot on >s3cret {rules}")
    found = await fault(redis_server.url, "bot:s3cret@")
    assert (found.cause[: len(cause)], found.fatal) == (cause, fatal)
    assert arrange(redis_server, "DBSIZE") == 0


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("", "add &tappo:* to its rules"),
        ("&tappo:chats", "add &tappo:* to its rules"),
        ("&tappo:table:* &tappo:listener:*", "add &tappo:* to its rules"),
        ("&tappo:* -subscribe", "Redis does not allow SUBSCRIBE,"),
    ],
)
async def test_missing_channels_are_named_and_stop_a_bot_with_pages(redis_server, rules, cause):
    arrange(redis_server, f"ACL SETUSER bot on >s3cret resetchannels ~tappo:* +@all {rules}")
    for pages in ({}, {"web_url": "https://tappo.example", "port": 8080}):
        found = await fault(redis_server.url, "bot:s3cret@", **pages)
        assert cause in found.cause
        assert (found.fatal, found.is_outage) == (bool(pages), False)


@pytest.mark.parametrize(("command", "login"), [("HSET", ""), ("AUTH", ":s3cret@")])
async def test_a_command_that_the_server_lacks_is_named(redis_program, command, login):
    with RedisServer("--rename-command", command, "") as server:
        assert (await fault(server.url, login)).cause == (
            f"Redis does not allow {command}, which the bot needs: allow it, or use another Redis."
        )


@pytest.mark.parametrize(
    ("command", "login", "path", "cause"),
    [
        ("CONFIG SET maxmemory 1", "", "", "Redis is full"),
        ("CONFIG SET min-replicas-to-write 1", "", "", "more of its replicas"),
        (f"REPLICAOF {HOST} 0", "", "", "read-only replica"),
        ("CONFIG SET requirepass s3cret", "", "", "Redis wants a password"),
        ("CONFIG SET requirepass s3cret", "s3cret@", "", "like redis://:password@"),
        ("PING", ":s3cret@", "", "Redis has no password"),
        ("PING", "", "/99", "no database with the number"),
    ],
)
async def test_a_refusal_is_explained(redis_server, command, login, path, cause):
    arrange(redis_server, command)
    assert cause in (await fault(redis_server.url + path, login)).cause


@pytest.mark.parametrize("cluster", [False, True])
async def test_a_tls_port_is_told_from_a_plain_one(redis_program, cluster):
    with RedisServer(tls=True) as server:
        url = server.url.replace("rediss", "redis")
        assert await fault(url, ":s3cret@", redis_cluster=cluster) == Fault(
            "Redis wants TLS on that port: start REDIS_URL with rediss://, not redis://."
        )


async def test_a_plain_port_is_named_and_is_not_sent_the_password(redis_server):
    url = redis_server.url.replace("redis", "rediss")
    assert await fault(url, ":s3cret@") == Fault(
        "Redis does not use TLS on that port: start REDIS_URL with redis://, not rediss://."
    )
    commands = arrange(redis_server, "INFO commandstats")
    assert "cmdstat_ping" in str(commands)
    assert "cmdstat_auth" not in str(commands)


async def test_another_kind_of_server_is_named():
    async def answer(reader, writer):
        await reader.read(1)
        writer.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")
        writer.close()

    port = free_port()
    async with await asyncio.start_server(answer, HOST, port):
        assert "is not a Redis" in (await fault(f"redis://{HOST}:{port}")).cause
