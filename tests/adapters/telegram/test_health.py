"""What the operator learns: why Telegram cannot be reached, and what is wrong on its side."""

import asyncio
import ssl
import subprocess

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from structlog.testing import capture_logs

from adapters.contract import NoReply, RetryLater
from bot.cli.doctor import _platform as examine
from bot.store.logins import retry
from tests.adapters.telegram.rig import chat_at, screen, until
from tests.fakes.platform import Fault
from tests.redis_servers import HOST, free_port


@pytest.fixture
async def untrusted(tmp_path):
    """The address of a server whose certificate nobody vouches for."""
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    command += " -subj /CN=tappo-test -keyout key.pem -out cert.pem"
    await asyncio.to_thread(
        subprocess.run, command.split(), cwd=tmp_path, check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    server = TestServer(web.Application())
    await server.start_server(ssl=context)
    yield str(server.make_url("/"))
    await server.close()


async def test_a_certificate_failure_at_start_up_is_logged_once_with_its_cause(rig, untrusted):
    adapter = rig.new_adapter(api_url=untrusted)
    with capture_logs() as logs:
        starting = asyncio.create_task(retry("log in", adapter.start, (RetryLater,)))
        await until(lambda: logs)
        starting.cancel()
    await adapter.close()
    assert {entry["event"] for entry in logs} == {"Failed, and will try again"}
    assert "CERTIFICATE_VERIFY_FAILED" in logs[0]["error"]
    assert rig.telegram.token.partition(":")[2] not in str(logs)


async def test_doctor_names_a_certificate_failure(rig, untrusted):
    [finding] = await examine(rig.new_adapter(api_url=untrusted))
    assert "CERTIFICATE_VERIFY_FAILED" in finding.text


async def test_a_refused_connection_names_its_address(rig):
    port = free_port()
    adapter = rig.new_adapter(api_url=f"http://{HOST}:{port}")
    with pytest.raises(NoReply, match=f"Cannot connect to host {HOST}:{port}"):
        await adapter.start()
    await adapter.close()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Fault(502), "Bad Gateway"),
        (Fault(401), "TELEGRAM_TOKEN"),
        (Fault(lose_reply=True), "Client|ServerDisconnected"),
    ],
)
async def test_a_failed_send_is_logged_once_with_its_cause(rig, fault, cause):
    rig.fail("sendMessage", fault)
    with capture_logs() as logs, pytest.raises(RetryLater, match=cause) as raised:
        await rig.adapter.send(rig.chat, screen("a"), key="k")
    assert [entry["reason"] for entry in logs] == [str(raised.value)]


async def test_each_failure_to_answer_a_press_is_logged_once(live):
    pile = await live.pile()
    live.fail("answerCallbackQuery", Fault(502), Fault(503))
    with capture_logs() as logs:
        live.press(pile)
        await until(lambda: any("Unavailable" in entry["reason"] for entry in logs))
    assert [entry["log_level"] for entry in logs] == ["warning"] * 2


async def test_doctor_reports_a_webhook_that_telegram_cannot_deliver_to(rig, telegram, clock):
    async def troubles(public_url):
        findings = await examine(rig.new_adapter(public_url=public_url))
        return [(f.level, "404 Not Found" in f.text) for f in findings if f.level != "ok"]

    async with TestServer(web.Application()) as server:
        ours = str(server.make_url("/"))
        telegram.updates.set_webhook(f"{ours}telegram")
        assert await troubles(ours) == []
        telegram.say(rig.ada, rig.group, "hello?")
        await until(lambda: telegram.updates.webhook_error)
        assert await troubles(ours) == [("failure", True)]
        assert await troubles(None) == [("warning", True)]
        telegram.updates.drop(lambda update: True)
        assert await troubles(ours) == [("warning", True)]
        clock.advance(25 * 3_600_000)
        assert await troubles(ours) == []


async def test_the_bot_starts_without_news_of_its_webhook(rig):
    rig.fail("getWebhookInfo", Fault(502))
    assert (await rig.adapter.start()).name == "@tappo_test_bot"


async def test_the_bot_answers_to_each_of_its_usernames(rig, telegram):
    telegram.other_usernames = ["tappo"]
    await rig.adapter.start()
    await rig.listen()
    telegram.command(rig.ada, rig.group, "/new@Tappo")
    assert [(event.name, event.addressed) for event in await rig.heard()] == [("new", True)]


async def test_no_reactions_are_promised_in_a_dm_until_one_has_come(live, telegram):
    dm = telegram.dm(live.ada)
    for place, promised in ((live.group, False), (dm, True)):
        telegram.react(live.ada, await live.pile(place))
        await live.heard()
        assert (await live.adapter.abilities(chat_at(dm))).sees_reactions == promised
