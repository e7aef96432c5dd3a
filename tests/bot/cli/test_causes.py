"""What the real process tells a host who has set it up wrongly."""

import asyncio
import json

import pytest

from tests.bot.cli.process import PATIENCE, finish, running, tappo
from tests.fakes.telegram import FakeTelegram
from tests.redis_servers import RedisServer


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_a_misnamed_token_is_named(tappo_here, tmp_path, command):
    (tmp_path / "settings").write_text("TELEGRAM_BOT_TOKEN=123:s3cret")
    done = tappo_here(command, TAPPO_ENV_FILE=str(tmp_path / "settings"))
    assert done.code == 1
    assert "did you mean TELEGRAM_TOKEN?" in done.out + done.err
    assert "s3cret" not in done.out + done.err


async def test_a_redis_that_bans_scripts_stops_run_with_a_sentence(redis_program):
    async with FakeTelegram() as telegram:
        with RedisServer("--rename-command", "SCRIPT", "") as server:
            done = await tappo("run", REDIS_URL=server.url, **telegram.env)
    assert done.code == 1
    assert done.err.splitlines()[-1].startswith("Redis does not allow SCRIPT")
    assert "Traceback" not in done.err


async def test_run_gives_each_cause_once_and_waits_for_redis(redis_server):
    redis_server.kill()
    entries = []

    async def read_until(event):
        while not entries or entries[-1]["event"] != event:
            entries.append(json.loads(await asyncio.wait_for(process.stderr.readline(), PATIENCE)))

    async with FakeTelegram() as telegram:
        env = {"REDIS_URL": redis_server.url, "LOGLEVEL": "debug", **telegram.env}
        async with running("run", **env) as process:
            await read_until("redis unavailable")
            redis_server.start()
            await read_until("logged in")
            process.terminate()
            assert (await finish(process)).code == 0
    told = [entry.get("advice") or entry.get("cause", "") for entry in entries]
    assert sum("did you mean LOG_LEVEL?" in text for text in told) == 1
    assert sum("Nothing listens at REDIS_URL" in text for text in told) == 1
    assert "Failed, and will try again" not in [entry["event"] for entry in entries]
