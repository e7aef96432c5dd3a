"""The fake refuses what Telegram would, and serves a stock client."""

import asyncio

import aiohttp
import pytest
from telegram.ext import Application, CallbackQueryHandler

from adapters.contract import RetryLater
from tests.adapters.telegram.rig import screen, until
from tests.fakes.telegram import markup, spec


@pytest.fixture
async def call(telegram):
    async def call(method, **body):
        async with client.post(f"{telegram.url}/bot{telegram.token}/{method}", json=body) as reply:
            answer = await reply.json()
        return answer.get("result", answer.get("description"))

    async with aiohttp.ClientSession() as client:
        yield call


def keyboard(*row):
    return {"reply_markup": {"inline_keyboard": [row]}}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"text": " "}, "text is empty"),
        ({"text": "🃏" * 2049}, "too long"),
        ({"text": "<blink>x</blink>"}, "Unsupported start tag"),
        ({"text": "1 < 2"}, "Unclosed start tag"),
        ({"text": "<b>x"}, "Can't find end tag"),
        ({"text": "<b>x</i>"}, "Unmatched end tag"),
        ({"text": '<tg-time unix="1" format="Q">x</tg-time>'}, "date format"),
        (keyboard({"text": "a"}), "text buttons"),
        (keyboard({"text": "a", "callback_data": "é" * 33}), "BUTTON_DATA_INVALID"),
        (keyboard({"text": "a", "url": "http://localhost/play"}), "Wrong HTTP URL"),
        (keyboard({"text": "a", "web_app": {"url": "http://a.example"}}), "Only HTTPS"),
        (keyboard({"text": "a", "web_app": {"url": "https://a.example"}}), "BUTTON_TYPE_INVALID"),
        (keyboard(*[{"text": "a", "callback_data": "a"}] * 9), "too long"),
    ],
)
async def test_a_malformed_message_is_a_violation(rig, telegram, call, fields, reason):
    body = {"chat_id": rig.group.id, "text": "x", "parse_mode": "HTML"} | fields
    assert reason in await call("sendMessage", **body)
    assert reason in telegram.violations.pop()
    assert rig.group.messages == []


async def test_only_listed_emoji_are_reactions(rig, telegram, call):
    pile, hand = await rig.pile(), [{"type": "emoji", "emoji": "✋"}]
    await call("setMessageReaction", chat_id=rig.group.id, message_id=pile.id, reaction=hand)
    assert "REACTION_INVALID" in telegram.violations.pop()
    with pytest.raises(ValueError, match="does not offer"):
        telegram.react(rig.ada, pile, "✋")


def test_entities_are_found_in_plain_text_but_not_in_code():
    _, found = markup.parse("@alice /stop a.com #x 1/2 #1 0.5 <code>@bobby</code>", "HTML")
    assert [kind for kind, _ in found] == ["mention", "bot_command", "url", "hashtag", "code"]


async def test_reactions_need_an_admin_bot_that_asked_for_them(rig, telegram, call):
    pile = await rig.pile()
    telegram.react(rig.ada, pile, "👍")
    assert await call("getUpdates", allowed_updates=["message_reaction"]) == []
    telegram.react(rig.ada, pile, "👎")
    telegram.set_bot_admin(rig.group, False)
    telegram.react(rig.ada, pile, "💩")
    [update] = await call("getUpdates")
    assert update["message_reaction"]["new_reaction"][0]["emoji"] == "👎"


async def test_privacy_mode_hides_what_is_not_addressed_to_the_bot(rig, telegram, call):
    rig.group.bot_admin = False
    pile = await rig.pile()
    for text in ("/first", "chatter", "/second"):
        telegram.say(rig.ada, rig.group, text)
    telegram.say(rig.ada, rig.group, "reply", reply_to=pile)
    telegram.command(rig.ada, rig.group, "/new porco")
    telegram.command(rig.ada, rig.group, "/new@tappo_test_bot burro")
    heard = [update["message"]["text"] for update in await call("getUpdates")]
    assert heard == ["/first", "reply", "/new@tappo_test_bot burro"]


async def test_a_query_is_answered_once_and_soon(rig, call, clock):
    pile = await rig.pile()
    rig.press(pile), rig.press(pile)
    first, second = [update["callback_query"]["id"] for update in await call("getUpdates")]
    assert await call("answerCallbackQuery", callback_query_id=first) is True
    assert "too old" in await call("answerCallbackQuery", callback_query_id=first)
    clock.ms += 150_000
    assert "too old" in await call("answerCallbackQuery", callback_query_id=second)
    assert await call("getUpdates", offset=1) == []


async def test_a_poll_that_repeats_its_offset_is_held(rig, telegram, call):
    assert await call("getUpdates") == []
    repeat = asyncio.create_task(call("getUpdates"))
    await until(lambda: telegram.updates.polling == 3)
    telegram.say(rig.ada, rig.group, "hi")
    assert len(await repeat) == 1


async def test_polling_conflicts_with_a_webhook(call):
    await call("setWebhook", url="https://tappo.invalid/telegram")
    assert "webhook is active" in await call("getUpdates")


async def test_a_commands_receipt_is_the_next_message_there(rig, telegram):
    receipt = telegram.command(rig.ada, rig.group, "/go")
    reply = await rig.send(screen("No table"))
    await rig.pile()
    assert (receipt.text, receipt.message) == ("No table", reply)


async def wait_asked(rig, place):
    rig.telegram.longest_hold = 0
    with pytest.raises(RetryLater) as later:
        await rig.pile(place)
    return later.value.after


async def test_a_group_takes_twenty_sends_and_edits_a_minute(rig, telegram, clock):
    telegram.limits = True
    pile = await rig.pile()
    for number in range(19):
        await rig.adapter.edit(rig.chat, str(pile.id), screen(str(number)))
    assert await wait_asked(rig, telegram.add_thread(rig.group, "Games")) == 60_000
    clock.ms += 60_000
    await rig.pile()


async def test_a_dm_takes_three_and_then_one_a_second(rig, telegram, clock):
    telegram.limits, dm = True, telegram.dm(rig.ada)
    for burst in (3, 1):
        for _ in range(burst):
            await rig.pile(dm)
        assert await wait_asked(rig, dm) == 1000
        clock.ms += 1000


async def test_the_bot_sends_thirty_a_second(rig, telegram):
    telegram.limits = True
    for _ in range(30):
        await rig.pile(telegram.dm(telegram.add_user("Someone")))
    assert await wait_asked(rig, rig.group) == 1000


def test_the_spec_check_finds_unknown_missing_and_mistyped_fields():
    def field(name, kind):
        return {"name": name, "types": [kind], "required": True}

    rules = spec.Spec(
        {
            "methods": {"m": {"fields": [field("id", "Integer"), field("rows", "Array of Row")]}},
            "types": {"Row": {"fields": [field("text", "String")]}},
        }
    )
    assert rules.request_problems("m", {"id": "1", "rows": [{}], "odd": 1}) == [
        "m.odd is unknown",
        "m.id is not Integer",
        "m.rows[].text is missing",
    ]


async def test_a_stock_application_is_served(rig, telegram, monkeypatch):
    monkeypatch.setattr("tests.fakes.telegram.updates.REPEAT_WAIT", 0)  # its last poll is a repeat

    async def on_press(update, context):
        await update.callback_query.answer("ok")
        await update.callback_query.edit_message_text("Edited")

    builder = Application.builder().token(telegram.token).base_url(f"{telegram.url}/bot")
    application = builder.build()
    application.add_handler(CallbackQueryHandler(on_press))
    pile, seen = await rig.pile(), []
    telegram.watchers.append(seen.append)
    async with application:
        await application.updater.start_polling()
        await application.start()
        receipt = rig.press(pile)
        await until(lambda: seen)
        await application.updater.stop()
        await application.stop()
    assert (receipt.text, pile.text, seen) == ("ok", "Edited", [pile])


async def test_a_short_flood_wait_is_sat_out_even_for_a_bot_that_has_given_up(rig, telegram, clock):
    async def pause(seconds):
        sending.cancel()
        await asyncio.wait([sending])
        clock.advance(seconds * 1000)

    telegram.pause, asked = pause, clock()
    telegram.flood(rig.group, 8)
    sending = asyncio.create_task(rig.pile())
    await until(lambda: rig.group.messages)
    assert rig.group.messages[0].at - asked == 8000
    telegram.flood(rig.group, 9)
    with pytest.raises(RetryLater, match="9 s"):
        await rig.pile()
