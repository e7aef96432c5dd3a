"""The store with no server, and the days on which a server appears or disappears."""

import asyncio
import os
import random
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from bot.cli.doctor import examine
from bot.hosting.settings import SettingError, Settings
from bot.store import connection, data_file
from bot.store.announcements import Announcements
from bot.store.connection import STORE_ERRORS, open_redis
from bot.store.entries import Entry, read_entries
from bot.store.owner import Owner
from bot.store.receipts import OnceScript
from tests.bot.store.every_kind import EVERY_KIND, contents, fill

PATH = os.environ["PATH"]


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("TAPPO_DATA_DIR", str(tmp_path / "é #1"))
    monkeypatch.setattr(data_file, "_WAIT_SECONDS", 0)
    monkeypatch.setattr(connection, "TIMEOUT", 30)  # for a loaded machine
    return tmp_path / "é #1"


@asynccontextmanager
async def store():
    async with open_redis(Settings()) as redis:
        yield redis


async def refusal():
    with pytest.raises(SettingError, match="TAPPO_DATA_DIR") as raised:
        async with store():
            pass
    return str(raised.value)


KILLED = """
import asyncio, os, signal
from bot.hosting.settings import Settings
from bot.store.connection import open_redis
from tests.bot.store.every_kind import fill

async def main():
    async with open_redis(Settings()) as redis:
        await fill(redis)
        os.kill(os.getpid(), signal.SIGKILL)

asyncio.run(main())
"""


async def test_every_kind_of_key_survives_a_kill_but_a_lease_does_not():
    subprocess.run([sys.executable, "-c", KILLED], cwd=Path(__file__).parents[3])
    async with store() as redis:
        assert await contents(redis) == EVERY_KIND
        assert await redis.get("tappo:lease:telegram") is None


async def test_a_change_starts_from_what_the_file_holds():
    for _ in range(2):
        async with store() as redis:
            await redis.rpush("tappo:list", "again")
            await redis.pipeline().incr("tappo:count").execute()
    async with store() as redis:
        assert await redis.lrange("tappo:list", 0, -1) == [b"again"] * 2
        assert await redis.get("tappo:count") == b"2"
        await redis.delete("tappo:list")
        await redis.pexpireat("tappo:count", 1)
    async with store() as redis:
        assert await read_entries(redis) == []


def test_erased_and_expired_values_leave_no_trace_on_the_disk(folder):
    luck, keys = random.Random(1), [b"tappo:record:%d" % (n * 7919 % 10007) for n in range(3000)]

    def write(key, name, expires=None):
        value = (name + b"." * 10) * luck.randint(1, 30)
        file.write({key: Entry(key, "string", [value], expires) if luck.random() < 0.8 else None})

    with data_file.locked(folder), data_file.writing(folder) as file:
        file.settle(last=False)
        for number in luck.choices(range(3000), k=12_000):  # so that rows move between pages
            write(keys[number], b"Zelda" if number % 2 else b"Bob")
        for key in keys[1::2]:
            write(key, *luck.choice(([b"nobody"], [b"Zelda", 1])))
        file.settle(last=True)
        on_disk = b"".join(path.read_bytes() for path in folder.iterdir())
    assert (on_disk.count(b"Zelda"), b"Bob" in on_disk) == (0, True)


async def test_on_a_full_disk_a_commit_is_undone_and_not_announced_and_works_later():
    async with store() as redis:
        source = "redis.call('SET', KEYS[1], ARGV[1]) redis.call('PUBLISH', 'moves', ARGV[1])"
        commit, key = OnceScript(redis, f"{source} return wrote(1)"), "tappo:{1}:table:a"
        heard, announcements = asyncio.Queue(), Announcements(redis, "moves", lambda: False)
        announcements.follow("moves", heard.put_nowait, lambda: heard.put_nowait("subscribed"))
        listening = asyncio.create_task(announcements.run())
        assert await heard.get() == "subscribed"
        await commit([key], ["first"])
        assert await heard.get() == b"first"

        database = redis.mirror.file._database
        database.execute("PRAGMA max_page_count = 1")
        with capture_logs() as logs, pytest.raises(STORE_ERRORS):
            await commit([key], ["large" * 5000])
        assert "is full" in logs[0]["cause"] and "TAPPO_DATA_DIR" in logs[0]["cause"]
        assert await redis.get(key) == b"first"
        assert await heard.get() == "subscribed"

        database.execute("PRAGMA max_page_count = 1000")
        await commit([key], ["large" * 5000])
        assert await heard.get() == await redis.get(key) == b"large" * 5000
        listening.cancel()
        await asyncio.wait([listening])


async def test_a_second_process_is_refused_but_the_doctor_may_look():
    async with store() as redis:
        await Owner(redis, Settings(telegram_token="1:a")).claim("telegram", "@first")
        assert "Another Tappo process is using" in await refusal()
        kept, other_bot, _ = await examine(Settings(telegram_token="2:b"), [])
    assert (kept.level, other_bot.level) == ("ok", "failure")
    assert "the Telegram bot @first" in other_bot.text


async def test_a_folder_that_cannot_be_written_is_named(folder):
    folder.touch()
    assert f"Games cannot be kept in {folder}" in await refusal()


async def test_a_damaged_file_is_named_and_left_as_it_is(folder):
    folder.mkdir()
    (folder / "games.sqlite").write_bytes(b"something else" * 100)
    assert "is damaged" in await refusal()
    assert (folder / "games.sqlite").read_bytes() == b"something else" * 100


async def test_games_move_to_a_server_that_appears_and_wait_for_it_when_it_goes(
    folder, monkeypatch, tmp_path
):
    async with store() as redis:
        await fill(redis)
        monkeypatch.setenv("PATH", PATH)
        assert "Another Tappo process is using" in await refusal()
    shutil.copy(folder / "games.sqlite", tmp_path)
    for _ in range(2):
        async with store() as redis:
            assert (await redis.info())["aof_enabled"]
            assert await contents(redis) == EVERY_KIND
    monkeypatch.setenv("PATH", "")
    assert "-server, which is no longer on the PATH" in await refusal()
    assert "no longer on the PATH" in (await examine(Settings(), []))[0].text
    assert not data_file.exists(folder)

    monkeypatch.setenv("PATH", PATH)
    shutil.copy(tmp_path / "games.sqlite", folder)
    assert "two sets of games" in await refusal()


async def test_a_move_that_was_cut_short_is_made_again_from_the_file(monkeypatch):
    async with store() as redis:
        await redis.set("tappo:record:person:erased", "since")
    with monkeypatch.context() as patch:
        patch.setenv("PATH", PATH)
        patch.setattr(data_file, "remove", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            async with store():
                pass
    async with store() as redis:
        await redis.delete("tappo:record:person:erased")
        await fill(redis)
    monkeypatch.setenv("PATH", PATH)
    async with store() as redis:
        assert await contents(redis) == EVERY_KIND
        assert await redis.get("tappo:record:person:erased") is None
