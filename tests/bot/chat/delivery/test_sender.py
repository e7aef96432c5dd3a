import asyncio

import pytest
import structlog
from msgspec.structs import replace
from redis import exceptions

from adapters.contract import Gone, Limit, NoReply, Rejected, RetryLater, Unreachable
from adapters.optional import Extras
from bot.chat.delivery.budget_queue import NoBudget
from bot.chat.delivery.limited_requests import LimitedRequests
from bot.chat.delivery.plan import Send
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.table_sender import TableSender
from bot.chat.screens.alt_text import alt_text
from bot.clock import MINUTE, SECOND, VirtualClock
from bot.hosting.metrics import Metrics
from bot.model.messages import GROUP, Urgency
from bot.store.budgets import BudgetDelay
from bot.text.words import words_in
from tests.bot.chat.delivery.chats import HOME, PICTURE, message

PILE = message("pile")
TEXT = PILE.screen
WHOLE_BOT, THIS_CHAT = Limit("", 30, SECOND), Limit(HOME.id, 20, MINUTE)
ELSEWHERE = replace(HOME, platform="not logged in")
HANG = object()


class Platform(Extras):
    """An adapter that notes its requests, and fails them as `failures` says."""

    def __init__(self):
        self.requests, self.failures = [], []

    def limits(self, chat, via=None):
        assert chat == HOME
        return [] if via else [WHOLE_BOT, THIS_CHAT]

    def slower_limit(self, chat):
        return None

    async def send(self, chat, screen, *, key, via=None):
        await self._request(chat, "send", screen, key, via)
        return "new id"

    async def edit(self, chat, message, screen, *, via=None, same_picture=False):
        await self._request(chat, "edit", message, screen, via, same_picture)

    async def delete(self, chat, message, *, via=None):
        await self._request(chat, "delete", message, via)

    async def react(self, chat, message, emoji):
        await self._request(chat, "react", message, emoji)

    async def _request(self, chat, *request):
        assert chat == HOME
        self.requests.append(request)
        failure = self.failures.pop(0) if self.failures else None
        if failure is HANG:
            await asyncio.Event().wait()
        if failure:
            raise failure


class Rig:
    """A sender whose budgets answer with `waits`, and whose sleeps take no time."""

    enforced = True

    def __init__(self):
        self.platform, self.metrics = Platform(), Metrics()
        self.waits, self.asked, self.slept = [], [], []
        self.clock = VirtualClock(0)
        adapters = {HOME.platform: self.platform}
        requests = LimitedRequests(adapters, self, self, self.metrics, self.clock)
        self.sender, self.table_sender = Sender(requests, self), TableSender(requests)

    async def spend(self, platform, limits, urgency, *, slower, unhurried, beside_games):
        return BudgetDelay(await self.wait(platform, limits, urgency, spend=True), 0)

    async def wait(self, platform, limits, urgency, slower=None, *, spend=False):
        assert platform == HOME.platform or not limits
        self.asked.append((list(limits), urgency, spend))
        wait = self.waits.pop(0) if self.waits else 0
        if isinstance(wait, Exception):
            raise wait
        return wait

    async def sleep(self, ms):
        self.slept.append(ms)
        self.clock.move_to(self.clock.now() + ms)

    def attempt(self, wanted=PILE, *, chat=HOME, message=None, via=None, **details):
        urgency = wanted.urgency if wanted else Urgency.SPARE
        which = {"table": "table", "reader": GROUP, "slot": "pile", "serial": 3, "planned": 0}
        how = {"chat": chat, "message": message, "via": via, "urgency": urgency}
        return self.table_sender.attempt(Send(**which, **how, wanted=wanted, **details))

    def metric(self, name, **labels):
        return self.metrics.registry.get_sample_value(name, labels) or 0


@pytest.fixture
def rig(monkeypatch):
    monkeypatch.setattr("bot.chat.pictures.paint.paint", {PICTURE: b"png"}.__getitem__)
    return Rig()


@pytest.fixture(autouse=True)
def logs():
    with structlog.testing.capture_logs() as found:
        yield found
    assert [entry for entry in found if entry["log_level"] == "error"] == []


@pytest.mark.parametrize("via", [None, "handle"])
async def test_a_send_posts_edits_or_deletes(rig, via):
    assert await rig.attempt(via=via) == "new id"
    assert await rig.attempt(message="id", via=via) == "id"
    assert await rig.attempt(None, message="id", via=via) is None
    assert rig.platform.requests == [
        ("send", TEXT, "table:3", via),
        ("edit", "id", TEXT, via, False),
        ("delete", "id", via),
    ]


async def test_each_request_spends_from_the_budgets_that_count_it(rig):
    await rig.attempt(message("call", urgency=Urgency.CALL))
    await rig.attempt(message="id", via="handle")
    await rig.attempt(None, message="id")
    await rig.attempt(None, message="id", via="handle")
    await rig.table_sender.add_reaction(HOME, "id", "👏")
    await rig.sender.send_now(HOME, TEXT, "key")
    await rig.sender.post(HOME, TEXT, "key")
    await rig.sender.post(HOME, TEXT, "key", "id", "handle")
    assert rig.asked == [
        ([WHOLE_BOT, THIS_CHAT], Urgency.CALL, True),
        ([], Urgency.GAME, True),
        ([WHOLE_BOT], Urgency.SPARE, True),
        ([], Urgency.SPARE, True),
        ([WHOLE_BOT], Urgency.GAME, True),
        ([WHOLE_BOT, THIS_CHAT], Urgency.GAME, True),
        ([WHOLE_BOT, THIS_CHAT], Urgency.LOBBY, True),
        ([], Urgency.LOBBY, True),
    ]


async def test_a_short_wait_for_budget_is_sat_out(rig):
    rig.waits = [1_000, 500]
    assert (await rig.attempt(), rig.slept) == ("new id", [1_000, 500])


async def test_a_long_wait_for_budget_goes_back_to_the_table(rig):
    rig.waits = [1_000, 2_001]
    outcome = await rig.attempt()
    assert (type(outcome), outcome.after) == (NoBudget, 2_001)
    assert (rig.slept, rig.platform.requests) == ([1_000], [])
    assert rig.metric("tappo_rate_limited_total", platform="test") == 0
    assert rig.metric("tappo_queue_depth") == 0


@pytest.mark.parametrize("urgency", Urgency)
async def test_a_send_whose_budget_cannot_be_checked_is_not_made(rig, urgency):
    rig.waits = [exceptions.TimeoutError()]
    assert type(await rig.attempt(message("pile", urgency=urgency))) is NoBudget
    assert rig.platform.requests == []


async def test_while_redis_is_down_replies_keep_to_a_tenth_of_each_limit(rig):
    rig.waits = [exceptions.ConnectionError()] * 100
    times = [await rig.sender.post(HOME, TEXT, "key") and rig.clock.now() for _ in range(3)]
    assert times == [0, 0, MINUTE]


async def test_a_reply_that_is_still_waiting_is_not_queued_again(rig):
    rig.waits, budget = [SECOND], asyncio.Event()
    rig.sleep = lambda ms: budget.wait()
    first = asyncio.create_task(rig.sender.post(HOME, TEXT, "first"))
    await asyncio.sleep(0)
    assert await rig.sender.post(HOME, TEXT, "again")
    budget.set()
    assert await first
    assert await rig.sender.post(HOME, TEXT, "later")
    assert [request[2] for request in rig.platform.requests] == ["first", "later"]


async def test_after_a_stall_games_over_days_rest_for_a_second(rig):
    async def stalled(*_, **__):
        rig.clock.move_to(rig.clock.now() + SECOND)

    rig.platform.edit = stalled
    await rig.attempt(message="id")
    await rig.attempt()
    assert rig.slept == []
    await rig.attempt(unhurried=True)
    await rig.attempt(unhurried=True)
    assert rig.slept == [SECOND]


async def test_a_picture_is_painted_only_once_its_budget_is_granted(rig, monkeypatch):
    painted = []
    monkeypatch.setattr(
        "bot.chat.pictures.paint.paint", lambda subject: painted.append(subject) or b"x"
    )
    rig.waits = [MINUTE]
    assert type(await rig.attempt(message("pile", picture=PICTURE))) is NoBudget
    assert painted == []
    await rig.attempt(message("pile", picture=PICTURE))
    assert (painted, len(rig.asked)) == ([PICTURE], 2)


async def test_a_platform_that_is_not_logged_in_is_tried_later(rig):
    assert type(await rig.attempt(chat=ELSEWHERE)) is NoBudget


@pytest.mark.parametrize(
    ("error", "rate_limits", "warnings"),
    [
        (RetryLater(900), 1, 0),
        (RetryLater(), 0, 0),
        (Gone(), 0, 0),
        (Unreachable(), 0, 0),
        (Rejected("too long"), 0, 1),
    ],
)
async def test_a_platforms_error_is_the_outcome(rig, logs, error, rate_limits, warnings):
    rig.platform.failures = [error]
    assert await rig.attempt() is error
    assert rig.metric("tappo_rate_limited_total", platform="test") == rate_limits
    assert [(entry["platform"], entry["why"]) for entry in logs] == [
        ("test", "too long")
    ] * warnings


async def test_a_request_that_hangs_has_no_reply(rig, monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.limited_requests.SEND_SECONDS", 0)
    rig.platform.failures = [HANG]
    assert type(await rig.attempt()) is NoReply


async def test_a_bug_in_an_adapter_is_logged_and_rejects_that_message(rig, logs):
    rig.platform.failures = [KeyError()]
    assert type(await rig.attempt()) is Rejected
    entry = logs.pop()
    assert (entry["log_level"], entry["table"], entry["slot"]) == ("error", "table", "pile")


@pytest.mark.parametrize("same", [True, False])
async def test_a_picture_goes_with_its_text_and_a_description_in_the_readers_language(rig, same):
    wanted = message("pile", picture=PICTURE)
    await rig.attempt(wanted, message="id", same_picture=same, language="it")
    screen = replace(TEXT, picture=b"png", alt_text=alt_text(words_in("it"), PICTURE))
    assert rig.platform.requests == [("edit", "id", screen, None, same)]


@pytest.mark.parametrize("refusal", [Unreachable(), Rejected()])
async def test_a_chat_that_refuses_a_picture_gets_the_text(rig, refusal):
    rig.platform.failures = [refusal]
    wanted = message("pile", picture=PICTURE)
    assert await rig.attempt(wanted, message="id", same_picture=True) == "id"
    assert rig.platform.requests[1:] == [("edit", "id", TEXT, None, False)]


async def test_a_picture_that_meets_a_rate_limit_is_not_replaced_by_text(rig):
    rig.platform.failures = [limit := RetryLater(900)]
    assert await rig.attempt(message("pile", picture=PICTURE)) is limit


async def test_a_picture_that_cannot_be_painted_leaves_the_text(rig, logs):
    await rig.attempt(message("pile", picture=replace(PICTURE, title="unknown")))
    assert rig.platform.requests == [("send", TEXT, "table:3", None)]
    assert logs.pop()["log_level"] == "error"


async def test_a_spare_picture_that_is_refused_takes_its_caption_with_it(rig):
    rig.platform.failures = [Unreachable()]
    outcome = await rig.attempt(message("pile", urgency=Urgency.SPARE, picture=PICTURE))
    assert (type(outcome), len(rig.platform.requests)) == (Rejected, 1)
    assert await rig.attempt(message("pile", urgency=Urgency.SPARE)) == "new id"


async def test_a_reaction_that_fails_is_let_go(rig):
    rig.platform.failures = [Unreachable()]
    await rig.table_sender.add_reaction(HOME, "id", "👏")
    assert rig.platform.requests == [("react", "id", "👏")]


async def test_send_now_never_waits_for_budget(rig):
    rig.waits = [1]
    with pytest.raises(NoBudget):
        await rig.sender.send_now(HOME, TEXT, "key")
    await rig.sender.send_now(HOME, TEXT, "key")
    assert rig.platform.requests == [("send", TEXT, "key", None)]


async def test_a_reply_can_take_the_place_of_a_message(rig):
    assert await rig.sender.post(HOME, TEXT, "key", "id", "handle")
    assert rig.platform.requests == [("edit", "id", TEXT, "handle", False)]


@pytest.mark.parametrize(
    ("failures", "posted", "attempts", "slept"),
    [
        ([], True, 1, []),
        ([RetryLater(4_321)], True, 2, [4_321]),
        ([RetryLater(), NoReply()], True, 3, [SECOND, 2 * SECOND]),
        ([RetryLater()] * 3, False, 3, [SECOND, 2 * SECOND]),
        ([Unreachable()], False, 1, []),
    ],
)
async def test_a_reply_is_tried_three_times_with_one_key(rig, failures, posted, attempts, slept):
    rig.platform.failures = list(failures)
    assert await rig.sender.post(HOME, TEXT, "key") is posted
    assert rig.platform.requests == [("send", TEXT, "key", None)] * attempts
    assert rig.slept[:2] == slept


@pytest.mark.parametrize(("wait", "posted"), [(MINUTE, True), (MINUTE + 1, False)])
async def test_a_reply_waits_up_to_a_minute_for_budget(rig, wait, posted):
    rig.waits = [wait]
    assert await rig.sender.post(HOME, TEXT, "key") is posted


@pytest.mark.parametrize(("wait", "spare"), [(0, True), (SECOND, True), (SECOND + 1, False)])
async def test_asking_for_spare_budget_spends_none(rig, wait, spare):
    rig.waits = [wait]
    assert await rig.sender.has_spare_budget(HOME) is spare
    assert rig.asked == [([WHOLE_BOT, THIS_CHAT], Urgency.GAME, False)]


def test_a_message_has_a_platform_time_only_where_the_adapter_can_read_one(rig):
    assert rig.table_sender.posted_at(HOME, "id") is None
    rig = Rig()
    rig.platform.posted_at = {"id": 99}.get
    assert rig.table_sender.posted_at(HOME, "id") == 99


async def test_a_platform_that_is_not_logged_in_has_no_budget_to_run_out_of(rig):
    assert await rig.sender.has_spare_budget(ELSEWHERE)
