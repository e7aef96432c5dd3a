import gzip
import os

import pytest

from bot import __version__
from bot.cli import backups
from bot.cli.backups import back_up, restore_backup
from bot.hosting.settings import SettingError, Settings
from bot.store import connection
from bot.store.backups import read_backup
from bot.store.connection import open_redis
from bot.store.owner import Owner
from tests.bot.cli.process import tappo
from tests.bot.store.every_kind import EVERY_KIND, contents, fill

PATH = os.environ["PATH"]


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    monkeypatch.setattr(backups, "configure_logs", lambda *_, **__: None)
    monkeypatch.setattr(connection, "TIMEOUT", 30)  # for a loaded machine


@pytest.fixture
def laptop(monkeypatch, tmp_path):
    def settings(name, *, server=False):
        monkeypatch.setenv("PATH", PATH if server else "")
        return Settings(tappo_data_dir=tmp_path / name, telegram_token="1:a")

    return settings


@pytest.fixture
async def backup(laptop, tmp_path):
    """Taken while its store is in use."""
    async with open_redis(laptop("first")) as redis:
        await fill(redis)
        await back_up(laptop("first"), tmp_path / "backup", web=False)
    return tmp_path / "backup"


async def test_a_backup_goes_through_every_kind_of_store(
    redis_server, redis_cluster, backup, laptop, capsys
):
    for store in (
        lambda: Settings(redis_url=redis_server.url),
        lambda: Settings(redis_url=redis_cluster.url, redis_cluster=True),
        lambda: laptop("with a server", server=True),
        lambda: laptop("with none"),
    ):
        settings = store()
        async with open_redis(settings) as redis:  # a bot that has only been tried holds no data
            await Owner(redis, Settings(telegram_token="1:a")).claim("telegram")
            await redis.lpush("tappo:{pulse}:outages", "of its own")
        await restore_backup(settings, backup)
        async with open_redis(settings) as redis:
            assert await contents(redis) == EVERY_KIND
            assert await redis.get("tappo:lease:telegram") is None
            await redis.set("tappo:{3}:table:a", "played on", keepttl=True)
        with pytest.raises(SettingError, match="already holds data"):
            await restore_backup(settings, backup)
        async with open_redis(settings) as redis:
            assert await redis.get("tappo:{3}:table:a") == b"played on"
            await redis.set("tappo:{3}:table:a", EVERY_KIND["table"], keepttl=True)
            await back_up(settings, backup, web=False)
    assert capsys.readouterr().out.count("(tables: 1; records and settings: 40)") == 8
    assert backup.stat().st_mode & 0o077 == 0


async def test_a_restore_that_was_cut_short_can_be_run_again(redis_server, backup, monkeypatch):
    settings = Settings(redis_url=redis_server.url)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(backups, "finish_copy", lambda _: 1 / 0)
        await restore_backup(settings, backup)
    await restore_backup(settings, backup)
    async with open_redis(settings) as redis:
        assert await contents(redis) == EVERY_KIND


async def test_a_file_that_is_cut_changed_or_foreign_is_refused_before_any_write(backup, laptop):
    whole, settings = backup.read_bytes(), laptop("new")
    changed = whole[:-20] + bytes([whole[-20] ^ 1]) + whole[-19:]
    for bad, why in (
        *((whole[:length], "is cut short|is not a file") for length in range(len(whole))),
        (whole[:-1], "is cut short"),
        (changed, "damaged"),
        (b"REDIS0010", "is not a file that `tappo backup` wrote"),
        (gzip.compress(b"a holiday's pictures"), "is not a file that `tappo backup` wrote"),
        (gzip.compress(b"Tappo backup\n\x92\x02\x90"), "A later release wrote"),
    ):
        backup.write_bytes(bad)
        with pytest.raises(SettingError, match=why):
            await restore_backup(settings, backup)
    assert not settings.tappo_data_dir.exists()


async def test_a_backup_replaces_no_other_file_and_is_never_empty(backup, laptop, tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_TOKEN=1:a")
    for folder, file, why in (
        ("first", tmp_path / ".env", "exists and is not a Tappo backup"),
        ("first", tmp_path, "exists and is not a Tappo backup"),
        ("first", tmp_path / "no such" / "folder", "cannot be written"),
        ("unused", backup, "nothing to back up"),
    ):
        with pytest.raises(SettingError, match=why):
            await back_up(laptop(folder), file, web=False)
    assert (tmp_path / ".env").read_text() == "TELEGRAM_TOKEN=1:a"
    assert len(read_backup(backup)) == 45


async def test_the_version_is_told():
    assert (await tappo("--version")).out == f"tappo {__version__}\n"
