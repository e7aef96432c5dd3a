import base64

import pytest

from bot.hosting.settings import SettingError, Settings
from bot.store.owner import Owner
from bot.store.tables import TableStore


def telegram(account, secret="first"):
    return {"telegram_token": f"{account}:{secret}"}


def discord(account, secret="first"):
    return {"discord_token": f"{base64.b64encode(b'%d' % account).decode().strip('=')}.a.{secret}"}


async def start(redis, tokens):
    owner = Owner(redis, Settings(**tokens), web_only=not tokens)
    warnings = await owner.check()
    for name in tokens or ["web"]:
        await owner.claim(name.removesuffix("_token"), "@first")
    return warnings


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (telegram(1), telegram(1, "reset")),
        (discord(1234), discord(1234, "reset")),
        (telegram(1), telegram(1) | discord(2)),
        (discord(2), telegram(1) | discord(2)),
        ({}, {}),
    ],
)
async def test_the_same_bot_comes_back(redis, first, second):
    assert await start(redis, first) == []
    assert await start(redis, second) == []


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (telegram(1), telegram(2)),
        (discord(1), discord(2)),
        (telegram(1), discord(1)),
        (telegram(1) | discord(2), telegram(1) | discord(3)),
        (telegram(1), {}),
        ({}, telegram(1)),
    ],
)
async def test_another_bot_is_refused_and_changes_nothing(redis, first, second):
    await start(redis, first)
    with pytest.raises(SettingError, match="two bots cannot share it: set TAPPO_DATA_DIR"):
        await start(redis, second)
    assert await start(redis, first) == []


async def test_of_two_that_start_together_one_is_refused(redis):
    one, other = (Owner(redis, Settings(**telegram(account))) for account in (1, 2))
    assert await one.check() == await other.check() == []
    await one.claim("telegram", "@one")
    with pytest.raises(SettingError, match="the Telegram bot @one"):
        await other.claim("telegram", "@other")


async def test_a_platform_that_is_left_out_is_warned_of(redis):
    await start(redis, telegram(1) | discord(2))
    [warning] = await start(redis, telegram(1))
    assert warning.startswith("DISCORD_TOKEN is unset")


async def test_a_store_from_before_owners_goes_to_a_bot_and_not_to_the_page(redis):
    await TableStore(redis).commit("table", b"", b"a game", life=60_000, wake=1)
    with pytest.raises(SettingError, match="holds the games of a bot"):
        await start(redis, {})
    assert await start(redis, telegram(1)) == []


async def test_no_secret_is_stored(redis):
    await start(redis, telegram(1, "s3cret") | {"discord_token": "czNjcmV0.s3cret.s3cret"})
    stored = await redis.get("tappo:owner:bot")
    assert b"s3cret" not in stored
    assert b"czNjcmV0" not in stored
