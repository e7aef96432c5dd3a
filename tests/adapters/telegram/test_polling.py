import asyncio
import itertools

import pytest
from structlog.testing import capture_logs

from adapters.contract import ACTIVE_FOR, NotStored
from adapters.events import NO_ANSWER, Answer, Command
from adapters.telegram import polling
from tests.adapters.latencies import Gated, Steady
from tests.adapters.telegram.rig import screen, until
from tests.fakes.platform import Fault


def holding(rig, text):
    """Makes the handler of that message wait until the returned event is set."""
    release = asyncio.Event()

    async def script(event):
        if getattr(event, "text", text) == text:
            await release.wait()

    rig.script = script
    return release


async def test_updates_from_before_the_start_survive_an_old_webhook(rig, telegram):
    telegram.updates.set_webhook("https://old.invalid/telegram")
    telegram.say(rig.ada, rig.group, "early")

    async def script(event):
        hearing.append(rig.since)

    hearing, rig.script = [], script
    assert rig.since is None
    await rig.listen()
    [event] = await rig.heard()
    assert hearing == [event.at]
    assert rig.calls("getUpdates")[0].body["timeout"] == 0
    assert rig.adapter.exclusive


async def test_a_slow_handler_delays_no_stamp_and_stays_unconfirmed(live, telegram, clock):
    release = holding(live, "slow")
    telegram.say(live.ada, live.group, "slow")
    for count in (1, 2, 3):
        await until(lambda count=count: len(live.events) == count)
        clock.ms += 100
        telegram.say(live.bob, live.group, "quick")
    await until(lambda: len(live.events) == 4)
    assert len(telegram.updates.queue) == 4
    release.set()
    assert [clock() - event.at for event in await live.heard()] == [300, 200, 100, 0]


async def test_a_send_takes_a_leg_each_way_and_a_while_to_show(rig, telegram, clock):
    telegram.latency, sent = Steady(clock.advance), clock()
    pile = await rig.pile()
    assert (pile.at - sent, clock() - sent) == (350, 400)


async def test_updates_that_waited_for_a_poll_are_spread_over_the_wait(
    rig, telegram, clock, monkeypatch
):
    async def script(event):
        if event.text == "wakes":  # the next poll has not left yet
            for text in ("one", "two", "three"):
                telegram.say(rig.bob, rig.group, text)

    monkeypatch.setattr(polling, "SHORT_POLL", polling.LONG_POLL)
    telegram.latency, rig.script = Steady(clock.advance), script
    await rig.listen()
    clock.ms += 500
    telegram.say(rig.ada, rig.group, "wakes")
    woke = clock() + 50
    stamps = [(event.order, event.at - woke) for event in await rig.heard()]
    assert stamps == [(1000, 0), (1001, 25), (1002, 50), (1003, 75)]


async def test_a_backlog_is_not_dated_into_the_outage(rig, telegram, clock):
    telegram.latency = Steady(clock.advance)
    await rig.listen()
    telegram.fault = lambda name, place: Fault(502)
    telegram.drop_connections()
    await until(lambda: rig.since is None)
    for text in ("one", "two"):
        telegram.say(rig.bob, rig.group, text)
    clock.ms += 5000
    telegram.fault = lambda name, place: None
    assert [event.at for event in await rig.heard()] == [rig.since] * 2


async def test_waiting_for_a_handler_does_not_spin(live, telegram, monkeypatch):
    monkeypatch.setattr(polling, "PAUSE", 60)
    release = holding(live, "slow")
    telegram.say(live.ada, live.group, "slow")
    await until(lambda: live.events)
    polls = len(live.calls("getUpdates"))
    for _ in range(10):
        await live.pile()
    assert len(live.calls("getUpdates")) == polls
    release.set()
    await live.heard()


async def test_more_than_one_batch_arrives_once_and_in_order(live, telegram):
    for number in range(250):
        telegram.say(live.ada, live.group, str(number))
    assert [event.text for event in await live.heard()] == [str(n) for n in range(250)]


async def test_ids_may_start_again_lower(live, telegram):
    telegram.say(live.ada, live.group, "before")
    await live.heard()
    telegram.updates.ids = iter([5, 1000])
    for text in ("after", "again"):
        telegram.say(live.ada, live.group, text)
        assert [event.text for event in await live.heard()] == [text]


async def test_garbage_and_a_crashing_handler_are_logged_and_skipped(live, telegram):
    async def script(event):
        raise ZeroDivisionError

    live.script = script
    pile = await live.pile()
    with capture_logs() as logs:
        telegram.updates.emit("message", {"chat": "secret words"}, 0)
        receipt = live.press(pile)
        assert len(await live.heard()) == 1
    assert receipt.acknowledged
    assert [log["event"] for log in logs] == ["telegram.update_garbled", "telegram.handler_failed"]
    assert "secret" not in str(logs)


@pytest.mark.parametrize(
    ("answer", "sent"),
    [
        (None, {}),
        (Answer(screen("7♥️ <ok>"), brief=True), {"text": "7♥️ <ok>"}),
        (Answer(screen("No")), {"text": "No"}),
        (Answer(screen("No" * 31)), {"text": "No" * 31, "show_alert": True}),
        (Answer(screen("🃏" * 200), brief=True), {"text": "🃏" * 99 + "…"}),
        (
            Answer(screen(), opens="https://t.me/tappo_test_bot?start=x"),
            {"url": "https://t.me/tappo_test_bot?start=x"},
        ),
    ],
)
async def test_every_press_is_answered(live, answer, sent):
    async def script(event):
        return answer

    live.script = script
    live.press(await live.pile())
    await live.heard()
    [request] = live.calls("answerCallbackQuery")
    assert request.body == {"callback_query_id": request.body["callback_query_id"], **sent}


async def test_a_failed_answer_is_tried_again(live):
    live.fail("answerCallbackQuery", Fault(502))
    receipt = live.press(await live.pile())
    await until(lambda: receipt.acknowledged)
    assert [request.status for request in live.calls("answerCallbackQuery")] == [502, 200]


async def test_an_unstored_press_is_answered_and_not_offered_again(live):
    async def script(event):
        raise NotStored(Answer(screen("Hold on")))

    live.script = script
    receipt = live.press(await live.pile())
    assert len(await live.heard()) == 1
    assert (receipt.text, len(live.calls("answerCallbackQuery"))) == ("Hold on", 1)


async def test_an_unstored_reaction_is_offered_again_with_its_first_stamp(live, telegram, clock):
    async def script(event):
        clock.ms += 10
        queued.append(len(telegram.updates.queue))
        if len(queued) < 4:
            raise NotStored

    queued, live.script = [], script
    telegram.react(live.ada, await live.pile())
    events = await live.heard()
    assert events == [events[0]] * 4
    assert queued == [1] * 4


async def refuse(event):
    raise NotStored


async def test_an_update_that_is_never_stored_is_given_up(live, telegram, monkeypatch):
    monkeypatch.setattr(polling, "OFFER_FOR", 0)
    live.script = refuse
    telegram.say(live.ada, live.group, "lost")
    assert len(await live.heard()) == 1


async def test_stopping_leaves_an_unstored_update_for_the_next_process(live, telegram):
    live.script = refuse
    telegram.say(live.ada, live.group, "keep me")
    await until(lambda: live.events)
    await live.stop()
    live.script, live.events = None, []
    await live.listen()
    assert [event.text for event in await live.heard()] == ["keep me"]


async def test_stopping_finishes_answers_and_confirms(live, telegram):
    release = holding(live, "any press")
    receipt = live.press(await live.pile())
    await until(lambda: live.events)
    live.listening.cancel()
    await until(lambda: live.since is None)
    release.set()
    with pytest.raises(asyncio.CancelledError):
        await live.listening
    assert receipt.acknowledged
    assert not telegram.updates.queue
    assert telegram.listeners == 0


async def test_a_failed_poll_breaks_the_hearing(live, telegram, clock):
    live.fail("getUpdates", Fault(502))
    telegram.drop_connections()
    await until(lambda: live.since is None)
    clock.ms += 5000
    await until(lambda: live.since)
    assert live.since == clock()
    telegram.say(live.ada, live.group, "back")
    assert len(await live.heard()) == 1


async def test_polls_are_short_for_a_minute_after_each_event(live, telegram, clock):
    await until(lambda: telegram.updates.polling == 1)
    clock.ms += ACTIVE_FOR
    await until(lambda: telegram.updates.polling == 25)
    telegram.say(live.ada, live.group, "hello")
    await until(lambda: telegram.updates.polling == 1)


async def test_polling_outlasts_a_rival(live, telegram):
    await telegram.updates.poll(2, 100, 0)
    await until(lambda: 409 in [request.status for request in live.calls("getUpdates")])
    telegram.say(live.ada, live.group, "still here")
    assert len(await live.heard()) == 1


async def test_a_late_copy_has_the_same_id(live, telegram):
    telegram.copies = lambda: [0, 0.05]
    telegram.say(live.ada, live.group, "twice")
    assert {event.id for event in await live.heard()} == {"1000"}


async def test_a_backlog_that_hides_later_updates_breaks_the_hearing(live, telegram, clock):
    async def script(event):
        await stored.wait()

    stored, live.script, since = asyncio.Event(), script, live.since
    for _ in range(polling.FULL_BATCH + 1):
        telegram.say(live.ada, live.group, "hi")
    await until(lambda: len(live.events) == polling.FULL_BATCH)
    assert live.since == since
    with capture_logs() as logs:
        clock.ms += 2500
        await until(lambda: live.since == since + 2500)
        clock.ms += 2500
        await until(lambda: live.since == since + 5000)
    assert ["use a webhook" in entry["advice"] for entry in logs] == [True]
    stored.set()
    assert len(await live.heard()) == polling.FULL_BATCH + 1


async def test_batches_that_are_full_but_fresh_leave_the_hearing_unbroken(live, telegram, clock):
    async def script(event):
        clock.ms += 1
        if len(live.events) < 2500:
            telegram.say(live.ada, live.group, "more")

    live.script, since = script, live.since
    for _ in range(2 * polling.FULL_BATCH):
        telegram.say(live.ada, live.group, "hi")
    await live.heard()
    assert clock() - since > 2 * polling.MOST_LAG
    assert live.since == since


@pytest.mark.parametrize("chatter", [3, 3 * polling.FULL_BATCH], ids=["quiet", "flood"])
async def test_only_a_flood_confirms_a_command_that_waits_for_telegram(live, telegram, chatter):
    async def script(event):
        if isinstance(event, Command):
            await live.adapter.abilities(event.chat)
            await stored.wait()

    stored, live.script = asyncio.Event(), script
    receipt = telegram.command(live.ada, live.group, "/new")
    for _ in range(chatter):
        telegram.say(live.bob, live.group, "hi")
    await until(lambda: len(live.events) == 1 + chatter and live.calls("getChat"))
    polls = len(live.calls("getUpdates"))
    telegram.say(live.bob, live.group, "one more poll")
    await until(lambda: len(live.calls("getUpdates")) > polls)
    assert receipt.acknowledged == (chatter > polling.FULL_BATCH)
    stored.set()
    assert len(await live.heard()) == 2 + chatter


async def test_one_of_a_flood_of_presses_costs_no_request(live, telegram):
    async def script(event):
        return NO_ANSWER if event.payload == "excess" else None

    live.script, pile = script, await live.pile()
    live.press(pile, "excess")
    receipt = live.press(pile)
    await until(lambda: receipt.acknowledged)
    await live.stop()
    assert len(live.calls("answerCallbackQuery")) == 1


async def test_no_poll_repeats_an_offset_even_across_restarts(rig, telegram, monkeypatch):
    async def poll(offset, limit, timeout):
        offsets.append(offset)
        return await serve(offset, limit, min(timeout, 0.001) if len(offsets) < last else timeout)

    offsets, serve = [], telegram.updates.poll
    monkeypatch.setattr(telegram.updates, "poll", poll)
    monkeypatch.setattr(polling, "SHORT_POLL", polling.LONG_POLL)
    for idle_polls, text in ((2, None), (3, None), (2, "hi"), (3, "hi")):
        last = len(offsets) + idle_polls
        await rig.listen()
        await until(lambda last=last: len(offsets) == last)
        if text:
            telegram.say(rig.ada, rig.group, text)
            assert len(await rig.heard()) == 1
        await rig.stop()
    assert [
        offset for offset, following in itertools.pairwise(offsets) if offset == following
    ] == []


async def test_a_failed_poll_is_logged_once_with_its_cause(rig):
    rig.fail("getUpdates", Fault(502))
    with capture_logs() as logs:
        await rig.listen()
    assert ["Bad Gateway" in entry["reason"] for entry in logs] == [True]


async def test_a_poll_that_hangs_and_then_comes_back_leaves_a_gap_in_hearing(
    rig, telegram, monkeypatch
):
    await rig.listen()
    pile, before = await rig.pile(), rig.since
    monkeypatch.setattr(polling, "TICK", 0.001)
    telegram.latency = network = Gated()
    await until(lambda: network.legs and rig.since is None)
    telegram.latency = None
    rig.press(pile)
    telegram.now.advance(3000)
    for leg in network.legs:
        leg.set()
    await rig.heard()
    await until(lambda: rig.since == before + 3000)
