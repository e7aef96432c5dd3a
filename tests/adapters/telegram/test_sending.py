import logging
import traceback

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from structlog.testing import capture_logs

from adapters.contract import BadCredentials, Gone, Moved, Rejected, RetryLater, Unreachable
from adapters.events import Person
from adapters.screen import Bold, Button, Code, Link, Moment, Screen
from adapters.telegram import api, transport
from tests.adapters.telegram.rig import OTHER_PNG, PNG, screen
from tests.fakes.platform import Fault


async def test_spans_become_entities(rig):
    link = "https://t.me/tappo_test_bot?startgroup&admin=x"
    lines = (
        (Bold("A&B"), " 1+1=2; 5% é ", Code("/join <X>")),
        (Moment(1_800_000_000_999, "18:00 UTC"), " /help ", Link(link)),
    )
    message = await rig.send(Screen(lines, silent=True))
    assert message.text == f"A&B 1+1=2; 5% é /join <X>\n18:00 UTC /help {link}"
    assert message.marked_up == [
        ("bold", "A&B"),
        ("code", "/join <X>"),
        ("date_time", "18:00 UTC"),
        ("bot_command", "/help"),
        ("url", link),
    ]
    assert message.silent
    body = rig.calls("sendMessage")[0].body
    assert 'unix="1800000000"' in body["text"]
    assert body["link_preview_options"] == {"is_disabled": True}


@pytest.mark.parametrize(
    "name",
    ["<b>x", '<a href="tg://user?id=1">x</a>', "&lt;", "@everybody", "#tag", "evil.com", "a@b.it"],
)
async def test_plain_text_stays_plain(rig, name):
    message = await rig.send(screen(name))
    assert (message.text.replace("\u2060", ""), message.marked_up) == (name, [])


async def test_buttons_keep_their_rows_and_get_colours(rig):
    rows = (
        (Button("7♥️", "a", "card"), Button("✋", "b", "slap")),
        (),
        (Button("DM", url="https://t.me/x"),),
    )
    await rig.send(screen("Hand", buttons=rows))
    assert rig.calls("sendMessage")[0].body["reply_markup"]["inline_keyboard"] == [
        [
            {"text": "7♥️", "callback_data": "a"},
            {"text": "✋", "callback_data": "b", "style": "danger"},
        ],
        [{"text": "DM", "url": "https://t.me/x"}],
    ]


@pytest.mark.parametrize(
    ("text", "picture"), [("<" * 1024, PNG), ("x" * 1025, None), ("🃏" * 513, None)], ids=range(3)
)
async def test_a_picture_is_dropped_when_the_caption_would_not_fit(rig, text, picture):
    message = await rig.send(screen(text, picture=PNG))
    assert (message.text, message.picture) == (text, picture)


async def test_a_group_that_bans_photos_gets_the_text(rig):
    rig.group.bot_admin = rig.group.photos_allowed = False
    message = await rig.send(screen("Result", picture=PNG))
    assert (message.text, message.picture) == ("Result", None)
    assert (await rig.adapter.abilities(rig.chat)).lacks == ("admin", "attach")


async def test_edits_of_text_and_pictures(rig):
    message = await rig.pile()

    async def edit(shown, **options):
        await rig.adapter.edit(rig.chat, str(message.id), shown, **options)
        return message.text, message.picture, message.edits

    assert await edit(screen("a")) == ("a", None, 1)
    assert message.buttons == []
    assert await edit(screen("a"), same_picture=True) == ("a", None, 1)
    with pytest.raises(Gone):
        await edit(screen("b", picture=PNG), same_picture=True)
    assert await edit(screen("b", picture=PNG)) == ("b", PNG, 2)
    assert await edit(screen("c", picture=OTHER_PNG)) == ("c", OTHER_PNG, 3)
    assert await edit(screen("d", picture=OTHER_PNG), same_picture=True) == ("d", OTHER_PNG, 4)
    assert await edit(screen("e"), same_picture=True) == ("e", OTHER_PNG, 5)
    with pytest.raises(Gone):
        await edit(screen("f"))


async def test_a_deleted_message_is_gone(rig):
    message = await rig.pile()
    for _ in range(2):
        await rig.adapter.delete(rig.chat, str(message.id))
    assert message.deleted
    with pytest.raises(Gone):
        await rig.adapter.edit(rig.chat, str(message.id), screen("a"))
    with pytest.raises(Gone):
        await rig.adapter.react(rig.chat, str(message.id), "👏")


async def test_a_message_too_old_to_delete_loses_its_buttons(rig, clock):
    message = await rig.pile()
    clock.ms += 48 * 3_600_000
    await rig.adapter.delete(rig.chat, str(message.id))
    assert (message.deleted, message.buttons) == (False, [])


async def test_reacting(rig, telegram):
    message = await rig.pile()
    await rig.adapter.react(rig.chat, str(message.id), "❤️")
    assert message.bot_reaction == "❤"
    telegram.restrict_reactions(rig.group, ["👍"])
    with pytest.raises(Rejected):
        await rig.adapter.react(rig.chat, str(message.id), "💩")


async def test_closed_doors_are_unreachable(rig, telegram):
    stranger = telegram.add_user("Cy", dm_open=False)
    other = telegram.add_group("Other", [rig.ada])
    quiet = telegram.add_group("Quiet", [rig.ada])
    topic = telegram.add_thread(rig.group, "Closed")
    telegram.set_dm_open(rig.bob, False)
    telegram.remove_bot(other, rig.ada)
    telegram.mute_bot(quiet)
    rig.group.topics.clear()
    for place in (telegram.dm(stranger), telegram.dm(rig.bob), other, quiet, topic):
        with pytest.raises(Unreachable):
            await rig.pile(place)


async def test_a_migrated_group_has_moved(rig, telegram):
    telegram.migrate(rig.group)
    with pytest.raises(Moved) as moved:
        await rig.adapter.send(rig.chat, screen("a"), key="k")
    assert moved.value.to == str(rig.group.id)


@pytest.mark.parametrize(
    ("fault", "after"),
    [(Fault(429, retry_after=7), 7000), (Fault(500), None), (Fault(lose_reply=True), None)],
)
async def test_passing_failures_are_for_later(rig, fault, after):
    rig.fail("sendMessage", fault)
    with pytest.raises(RetryLater) as later:
        await rig.pile()
    assert later.value.after == after
    assert len(rig.calls("sendMessage")) == 1


async def test_a_time_out_is_for_later(rig, monkeypatch):
    monkeypatch.setattr(api, "TIMEOUT", 0.01)
    monkeypatch.setattr(api, "LONGEST_HOLD", 0.01)
    rig.fail("sendMessage", Fault(delay=60))
    with pytest.raises(RetryLater):
        await rig.pile()


@pytest.mark.parametrize("picture", [None, PNG])
async def test_a_send_is_given_the_time_of_a_hold_and_a_question_is_not(rig, monkeypatch, picture):
    monkeypatch.setattr(api, "TIMEOUT", 0.01)
    monkeypatch.setattr(transport, "_USUAL", aiohttp.ClientTimeout(total=0.01))
    rig.telegram.fault = lambda name, place: Fault(delay=0.1)
    message = await rig.send(screen("Lobby", picture=picture))
    await rig.adapter.edit(rig.chat, str(message.id), screen("Full", picture=picture))
    with pytest.raises(RetryLater):
        await rig.adapter.is_admin(rig.chat, Person("telegram", "1"))


@pytest.mark.parametrize("token", ["1:wrong", "no colon/é?"])
async def test_a_bad_token_names_the_setting(rig, token):
    adapter = rig.new_adapter(token)
    with pytest.raises(BadCredentials, match="TELEGRAM_TOKEN"):
        await adapter.start()
    await adapter.close()


@pytest.mark.parametrize("status", [200, 400, 404, 429, 502, "not http"])
async def test_no_error_or_log_holds_the_token(rig, telegram, caplog, status):
    async def echo(request):
        if status == "not http":
            request.transport.write(b"nonsense\r\n\r\n")
        return web.Response(status=500 if status == "not http" else status, text=request.path)

    app = web.Application()
    app.router.add_post("/{path:.*}", echo)
    caplog.set_level(logging.DEBUG)
    caplog.handler.addFilter(lambda record: record.name != "aiohttp.access")  # the echo's own
    async with TestServer(app) as server:
        adapter = rig.new_adapter(api_url=str(server.make_url("/")))
        with capture_logs() as logs, pytest.raises(Exception) as raised:
            await adapter.start()
        await adapter.close()
    assert isinstance(raised.value, RetryLater | Rejected | BadCredentials)
    assert raised.value.__context__ is None
    said = f"{traceback.format_exception(raised.value)} {logs} {caplog.text}"
    assert telegram.token.partition(":")[2] not in said


async def test_no_log_holds_a_hand(rig, caplog):
    caplog.set_level(logging.DEBUG)
    await rig.send(screen("four sevens"))
    assert "sevens" not in caplog.text


@pytest.mark.filterwarnings("error::telegram.warnings.PTBUserWarning")
async def test_the_library_sends_a_plain_request_by_its_name_and_without_a_warning(rig, telegram):
    """This fails if the library stops dropping the underscore that `Api.call` adds."""
    await rig.pile()
    assert [request.name for request in telegram.requests] == [
        "getMe",
        "getWebhookInfo",
        "sendMessage",
    ]
