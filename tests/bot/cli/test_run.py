"""`tappo run` and `tappo doctor`, in real time."""

import asyncio

import pytest

from tests.bot.cli.process import finish, running, tappo
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.scenarios.party import Party
from tests.scenarios.stage import eventually


@pytest.fixture
async def fakes():
    async with FakeTelegram() as telegram, FakeDiscord() as discord:
        yield telegram, discord
    assert telegram.violations + discord.violations == []


class RealTime:
    """What a party needs of a stage, when the bot is another process."""

    def __init__(self, platform):
        self.platform = platform

    async def wait(self, ms):
        await asyncio.sleep(min(ms, 50) / 1000)

    async def settle(self):
        await self.wait(50)

    async def do(self, receipt):
        await eventually(lambda: receipt.acknowledged)
        return receipt


async def play_a_game(platform):
    await eventually(lambda: platform.listeners and platform.menu)
    party = Party.gather(RealTime(platform), 3, "MERDA!")
    ann, *guests = party
    ann.command("/new merda hands=1")
    await eventually(lambda: ann.newest("🪑"))
    for guest in guests:
        guest.press("🪑")
    await eventually(lambda: "Players: 3" in ann.newest("🪑").text)
    ann.press("▶️")
    await party.play_out()
    await eventually(lambda: all(m.dm.messages[-1].text.startswith("🏁") for m in party))
    await eventually(lambda: ann.public[-1].text.startswith("🏁"))
    assert len(party.results) == 1


async def serve_a_game_on_each(fakes, *arguments, **env):
    telegram, discord = fakes
    async with running(*arguments, **telegram.env, **discord.env, **env) as process:
        await asyncio.gather(*map(play_a_game, fakes))
        process.terminate()
        done = await finish(process)
    assert done.code == 0
    for unwanted in (telegram.token, discord.token, "Traceback"):
        assert unwanted not in done.out + done.err


async def test_run_takes_a_group_to_the_standings_on_each_platform(fakes, redis_server):
    await serve_a_game_on_each(fakes, "run", REDIS_URL=redis_server.url)
    with redis_server.client() as client:
        assert client.dbsize() > 0


async def test_with_a_token_alone_the_bare_command_serves_from_its_own_store(fakes, tmp_path):
    await serve_a_game_on_each(fakes, XDG_DATA_HOME=str(tmp_path))


@pytest.mark.parametrize(
    ("line", "env", "named"),
    [
        ("run", {}, "TELEGRAM_TOKEN"),
        ("run", {"TELEGRAM_TOKEN": "s3cret words"}, "TELEGRAM_TOKEN"),
        ("", {"PORT": "s3cret"}, "PORT"),
        ("doctor", {"REDIS_URL": "mysql://s3cret"}, "REDIS_URL"),
    ],
)
def test_a_missing_or_malformed_setting_is_named_in_one_sentence(tappo_here, line, env, named):
    done = tappo_here(line, **env)
    assert (done.code, done.out) == (1, "")
    (sentence,) = done.err.splitlines()
    assert named in sentence
    assert "s3cret" not in sentence


@pytest.mark.parametrize("name", ["TELEGRAM_TOKEN", "DISCORD_TOKEN"])
async def test_a_token_that_the_platform_refuses_stops_run(fakes, redis_server, name):
    env = next(fake.env for fake in fakes if name in fake.env) | {name: "123:s3cret"}
    done = await tappo("run", REDIS_URL=redis_server.url, **env)
    assert done.code == 1
    assert name in done.err.splitlines()[-1]
    assert "s3cret" not in done.out + done.err
    assert "Traceback" not in done.out + done.err


async def test_doctor_checks_redis_and_the_tokens_and_prints_the_invites(
    fakes, redis_server, tappo_here
):
    telegram, discord = fakes
    env = {"REDIS_URL": redis_server.url, **telegram.env, **discord.env}
    done = await tappo("doctor", **env)
    assert (done.code, done.err) == (0, "")
    for told in ("Redis persists", f"t.me/{telegram.username}", "discord.com/oauth2/authorize"):
        assert told in done.out
    redis_server.kill()
    done = await asyncio.to_thread(tappo_here, "doctor", **env | {"TELEGRAM_TOKEN": "123:s3cret"})
    failures = [line for line in done.out.splitlines() if line.startswith("failure")]
    assert done.code == 1
    assert ["REDIS_URL" in failures[0], "TELEGRAM_TOKEN" in failures[1]] == [True, True]
    assert "s3cret" not in done.out


@pytest.mark.parametrize("embedded", [False, True])
async def test_a_second_bot_is_refused_until_it_adopts_the_store(
    redis_server, tmp_path, tappo_here, embedded
):
    store = {"TAPPO_DATA_DIR": str(tmp_path)} if embedded else {"REDIS_URL": redis_server.url}
    async with FakeTelegram() as first, FakeTelegram() as second:
        second.token = "7000002:another-bot"
        async with running("run", **first.env, **store):
            await eventually(lambda: first.listeners)
            run = await tappo("run", **second.env, **store)
            doctor = await asyncio.to_thread(tappo_here, "doctor", **second.env, **store)
            if not embedded:
                assert "two bots cannot share it" in (await tappo("web", **store)).err
        assert (run.code, doctor.code) == (1, 1)
        reason = f"holds the games of the Telegram bot @{first.username}"
        assert reason in run.err.splitlines()[-1]
        assert reason in doctor.out
        assert "Stop the Telegram bot" in (await tappo("adopt", **second.env, **store)).out
        async with running("run", **second.env, **store):
            await eventually(lambda: second.listeners)
