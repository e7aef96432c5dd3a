"""Where the real Discord is less kind than it first seems."""

import asyncio
import socket
import ssl

import aiohttp
import pytest
from aiohttp.client_reqrep import ConnectionKey
from structlog.testing import capture_logs

from adapters.contract import NoReply, Rejected, RetryLater, Unreachable
from adapters.discord import failures, gateway, inbox, interaction, rest
from adapters.events import Answer
from adapters.screen import Button, Screen
from bot.cli.doctor import examine
from bot.hosting.settings import Settings
from tests.adapters.discord.stage import (
    CALLBACK,
    FOLLOW_UP,
    MINUTE,
    SEND,
    Bot,
    calls,
    failing,
    say,
    slap,
    until,
)
from tests.fakes.discord.world import EVERYONE, RIGHTS, guild_install
from tests.fakes.platform import Fault


@pytest.fixture
def warned():
    with capture_logs() as logs:
        yield lambda: [entry for entry in logs if entry["log_level"] != "info"]


async def test_a_ban_stops_every_route_until_it_ends(discord, bot, ada, group, clock, warned):
    pile, discord.acknowledge_within = await bot.post(group), 60
    discord.requests.clear()
    discord.banned_until = clock() + 60 * MINUTE
    for place in (group, discord.dm(ada)):
        with pytest.raises(RetryLater, match="banned") as refused:
            await bot.post(place)
        assert refused.value.after == 60 * MINUTE
    slap(discord, ada, pile)
    await until(lambda: len(warned()) == 2)
    assert [request.status for request in discord.requests] == [429]
    assert [entry["event"] for entry in warned()] == [
        "discord.request_failed",
        "discord.answer_lost",
    ]
    clock.advance(60 * MINUTE)
    assert (await bot.post(group)).text == "Pile"


async def test_an_entry_point_is_kept_as_it_is(discord, launch):
    discord.enable_activities()
    before = dict(discord.entry_point)
    await launch(listen=False)
    assert (discord.entry_point, set(discord.menu)) == (before, {"new", "kick", "hand"})


@pytest.mark.parametrize(
    "faults",
    [
        {CALLBACK: [Fault(delay_reply=0.2)]},
        {CALLBACK: [Fault(delay=0.2)]},
        {CALLBACK: [Fault(lose_reply=True)]},
        {CALLBACK: [Fault(500)], FOLLOW_UP: [Fault(lose_reply=True)]},
    ],
    ids=["slow back", "slow there", "lost", "follow-up lost"],
)
async def test_a_slow_or_lost_callback_leaves_one_reply(
    discord, bot, ada, group, monkeypatch, faults
):
    monkeypatch.setattr(interaction, "CONTENT_WAIT", 0.05)
    monkeypatch.setattr(inbox, "RETRY_WAIT", 0.01)
    left = {name: iter(each) for name, each in faults.items()}
    discord.fault = lambda name, place: next(left.get(name, iter(())), None)
    bot.answer = Answer(say("Here"))
    discord.command(ada, group, "/hand")
    await discord.drained()
    await bot.adapter.close()
    assert [(m.text, m.only_for) for m in group.messages] == [("Here", ada)]


@pytest.mark.parametrize(
    ("settings", "level", "named"),
    [
        (
            {"integration_types_config": guild_install(["applications.commands"])},
            "warning",
            "bot scope",
        ),
        ({"integration_types_config": {"1": {}}}, "failure", "Tick Guild Install"),
        (
            {
                "integration_types_config": guild_install(
                    ["bot"], EVERYONE - RIGHTS["view"] - RIGHTS["attach"]
                )
            },
            "warning",
            "page: View Channels, Attach Files.",
        ),
        ({"bot_require_code_grant": True}, "warning", "Code Grant"),
        ({"interactions_endpoint_url": "https://example.org"}, "failure", "Endpoint URL"),
        ({"integration_types_config": {"0": {}}}, None, None),
        ({}, None, None),
    ],
)
async def test_doctor_checks_the_install_settings(discord, clock, settings, level, named):
    discord.application = settings
    findings = await examine(Settings(), [Bot(discord, clock).adapter])
    found = [(f.level, named in f.text) for f in findings if "Developer Portal" in f.text]
    assert found == ([(level, True)] if level else [])


async def test_an_invalid_form_names_its_field(discord, bot, group):
    with pytest.raises(Rejected, match=r"50035.*components\.0\.components\.0\.url URL_TYPE"):
        await bot.post(group, Screen((), ((Button("x", url="nowhere"),),)))
    discord.violations.clear()


async def test_a_cause_is_logged_once_in_a_while(discord, bot, ada, group, clock, warned):
    discord.fault = lambda name, place: Fault(502)
    for wait in (0, 0, failures.REPEAT_AFTER):
        clock.advance(wait)
        with pytest.raises(RetryLater):
            await bot.post(group)
    cause = "Discord answered 502 with code 0 (502: Bad Gateway)"
    assert [(entry["cause"], entry["route"]) for entry in warned()] == [(cause, SEND)] * 2


async def test_a_refusing_channel_is_logged_and_a_closed_dm_is_not(
    discord, bot, ada, group, warned
):
    ada.dm_open = False
    group.denied.add("view")
    for place in (discord.dm(ada), group, group):
        with pytest.raises(Unreachable):
            await bot.post(place)
    [entry] = warned()
    assert ("50001 (Missing Access)" in entry["cause"], entry["channel"]) == (True, str(group.id))


async def test_a_request_that_is_given_up_is_logged(discord, bot, group, warned, monkeypatch):
    monkeypatch.setattr(rest, "SLOW", 0.01)
    discord.fault = failing(SEND, Fault(delay=30))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(bot.post(group), 0.05)
    assert [entry["cause"] for entry in warned()] == ["Discord did not answer in time"]


async def test_a_failed_login_gives_its_cause_to_the_caller(discord, launch, warned):
    with pytest.raises(NoReply, match=r"127\.0\.0\.1.*SSL"):
        await launch(api_url=discord.api_url.replace("http:", "https:"))
    assert warned() == []


def test_a_cause_names_a_bad_certificate_and_never_a_url():
    key = ConnectionKey("127.0.0.1", 443, True, True, None, None, None)
    bad = ssl.SSLCertVerificationError(1, "certificate verify failed: self-signed certificate")
    assert "self-signed" in failures.cause_of(aiohttp.ClientConnectorCertificateError(key, bad))
    for error in (
        aiohttp.ConnectionTimeoutError("Connection timeout to host /webhooks/1/s3cret"),
        aiohttp.ClientOSError(32, "Can not write request body for /webhooks/1/s3cret"),
        aiohttp.InvalidURL("/webhooks/1/s3cret"),
    ):
        assert failures.cause_of(error).startswith(type(error).__name__)
        assert "s3cret" not in failures.cause_of(error)


async def test_a_gateway_that_stays_shut_is_logged_once(discord, launch, warned, monkeypatch):
    monkeypatch.setattr(gateway, "FIRST_RETRY", 0.001)
    with socket.socket() as shut:
        shut.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{shut.getsockname()[1]}"
        bot = await launch(listen=False, gateway_url=f"ws://{address}/")
        listening = asyncio.create_task(bot.adapter.listen(bot.handle))
        await until(lambda: len(calls(discord, "GET /gateway/bot")) > 3)
        listening.cancel()
        await asyncio.wait([listening])
    [entry] = warned()
    assert address in entry["error"]
