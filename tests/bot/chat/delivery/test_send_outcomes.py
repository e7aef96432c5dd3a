from copy import deepcopy

import pytest
from msgspec.structs import replace

from adapters.contract import Gone, Moved, NoReply, Rejected, RetryLater, Unreachable
from bot.clock import HOUR, MINUTE
from bot.model.messages import CLAIM, GROUP
from core.commands import Delivered, Warned
from core.options import Setup
from tests.bot.chat.delivery.chats import ANN, BOB, HOME, PICTURE, Chats, call, message, slots


@pytest.fixture
def chats(monkeypatch):
    return Chats(monkeypatch)


@pytest.fixture
def told(monkeypatch, chats):
    """The commands that the game is given."""
    commands = []

    def play(table, command):
        assert table is chats.table
        commands.append(command)

    monkeypatch.setattr("bot.chat.delivery.send_outcomes.play", play)
    return commands


def wait_for_retry(chats):
    wait = chats.table.next_send_at - chats.now
    assert chats.plan(after=wait - 1) == []
    [send] = chats.plan(after=1)
    return wait, send


@pytest.mark.parametrize("outcome", ["old id", RetryLater(), Gone(), Unreachable(), Moved("x")])
@pytest.mark.parametrize("since", ["slot reused", "slot forgotten", "chat forgotten"])
def test_a_report_on_a_message_that_has_been_forgotten_changes_nothing(chats, told, since, outcome):
    [old] = chats.sends_for(call())
    chats.sends_for()
    if since == "slot reused":
        assert slots(chats.sends_for(call())) == [old.slot]
    elif since == "chat forgotten":
        del chats.table.chat_states[ANN]
    before = deepcopy(chats.table)
    chats.report(old, outcome)
    assert (chats.table, told) == (before, [])


def test_a_posted_message_is_not_sent_again(chats):
    [send] = chats.sends_for(message("hand"))
    chats.report(send, "id")
    assert (chats.table.next_send_at, chats.sends_for(message("hand"))) == (None, [])


def test_a_rate_limit_is_waited_out_and_no_copy_is_suspected(chats):
    [send] = chats.sends_for(message("hand"))
    chats.report(send, RetryLater(4_321))
    wait, send = wait_for_retry(chats)
    chats.report(send, "id")
    assert (wait, chats.plan()) == (4_321, [])


def test_server_errors_double_the_wait_up_to_a_minute_and_a_success_resets_it(chats):
    [send], waits = chats.sends_for(message("hand")), []
    for _ in range(10):
        chats.report(send, RetryLater())
        wait, send = wait_for_retry(chats)
        waits.append(wait)
    assert waits == [250, 500, 1_000, 2_000, 4_000, 8_000, 16_000, 32_000, MINUTE, MINUTE]
    chats.report(send, "id")
    [edit] = chats.sends_for(message("hand", "two"))
    chats.report(edit, RetryLater())
    assert wait_for_retry(chats)[0] == 250


def test_a_send_that_always_fails_is_given_up_after_some_hours(chats):
    sends = chats.sends_for(message("hand"))
    while sends and chats.now < 24 * HOUR:
        chats.report(*sends, RetryLater())
        sends = chats.plan(after=MINUTE)
    assert 2 * HOUR < chats.now < 24 * HOUR
    assert chats.table.next_send_at is None


@pytest.mark.parametrize("first", [RetryLater(), NoReply(), None])
def test_a_post_that_may_have_been_made_twice_is_edited_to_be_sure(chats, first):
    hand = message("hand", picture=PICTURE)
    [send] = chats.sends_for(hand)
    if first:
        chats.report(send, first)
    [send] = chats.plan(after=CLAIM)
    chats.report(send, RetryLater(500))
    [send] = chats.plan(after=500)
    chats.report(send, "id")
    [edit] = chats.plan()
    assert (edit.message, edit.wanted, edit.same_picture) == ("id", hand, False)
    chats.report(edit, "id")
    assert chats.sends_for(hand) == []


def test_a_call_that_may_have_been_made_twice_is_left_alone(chats):
    [send] = chats.sends_for(call())
    chats.report(send, RetryLater())
    chats.report(wait_for_retry(chats)[1], "id")
    assert chats.sends_for(call()) == []


def test_an_edit_that_may_have_gone_through_is_undone_if_the_old_screen_is_wanted(chats):
    chats.show(message("hand", "one"))
    [edit] = chats.sends_for(message("hand", "two"))
    chats.report(edit, NoReply())
    chats.want(message("hand", "one"))
    assert wait_for_retry(chats)[1].wanted == message("hand", "one")


@pytest.mark.parametrize("outcome", [Rejected(), Gone()])
def test_a_refused_screen_is_not_tried_again_but_a_different_one_is(chats, outcome):
    [send] = chats.sends_for(message("hand", "one"))
    chats.report(send, outcome)
    assert chats.sends_for(message("hand", "one")) == []
    assert [send.message for send in chats.sends_for(message("hand", "two"))] == [None]


def test_a_message_that_an_edit_finds_gone_is_posted_as_a_new_one(chats):
    chats.show(message("hand", "one"))
    [edit] = chats.sends_for(message("hand", "two"))
    chats.report(edit, Gone())
    [post] = chats.plan()
    assert (post.message, post.wanted) == (None, edit.wanted)
    assert post.serial != edit.serial


@pytest.mark.parametrize("outcome", [Gone(), Unreachable(), Rejected()])
def test_a_deletion_that_is_refused_is_given_up(chats, outcome):
    chats.show(message("hand", fleeting=True))
    [deletion] = chats.sends_for()
    chats.report(deletion, outcome)
    assert (chats.plan(), chats.posted()) == ([], {})
    assert not chats.table.member(ANN).unreachable


def test_a_group_that_has_moved_gets_its_messages_at_the_new_address(chats):
    chats.show(message("pile", "one"), readers=[GROUP])
    [edit] = chats.sends_for(message("pile", "two"), readers=[GROUP])
    chats.report(edit, Moved("new"))
    assert [(send.chat, send.message) for send in chats.plan()] == [(replace(HOME, id="new"), None)]


def test_the_other_chats_learn_when_someone_becomes_unreachable_or_reachable(chats):
    ann, seen = chats.table.member(ANN), []
    for number, outcome in enumerate([Unreachable(), Unreachable(), "id", "id"]):
        [send] = chats.sends_for(message("hand", str(number)))
        chats.report(send, outcome)
        chats.drawn.clear()
        chats.plan()
        seen.append((ann.unreachable, GROUP in chats.drawn))
    assert seen == [(True, True), (True, False), (False, True), (False, False)]


@pytest.mark.parametrize(
    ("reader", "outcome", "live", "over_days"),
    [
        (BOB, "id", "arrived", "arrived"),
        (GROUP, "id", "arrived", "arrived"),
        (BOB, Unreachable(), "closed", "closed"),
        (GROUP, Unreachable(), "failed", "failed"),
        (BOB, Rejected(), "failed", "failed"),
        (BOB, Gone(), "failed", "failed"),
        (BOB, RetryLater(), None, None),
        (BOB, RetryLater(2_999), None, None),
        (BOB, RetryLater(3_000), "failed", None),
        (BOB, NoReply(), "failed", None),
    ],
)
@pytest.mark.parametrize("pace", ["live", "async"])
def test_the_game_is_told_what_became_of_a_call(
    chats, told, pace, reader, outcome, live, over_days
):
    chats.table.setup = Setup("tappo", (("pace", pace),))
    [send] = chats.sends_for(call(), readers=[reader])
    chats.now = 1_234
    chats.report(send, outcome, platform_at=99)
    receipt, player = live if pace == "live" else over_days, 1 if reader == BOB else None
    assert told == ([Delivered(1_234, 7, player, receipt, 99)] if receipt else [])


def test_the_game_is_not_told_of_other_messages_nor_of_an_edit_to_a_call(chats, told):
    chats.show(message("hand"), call("one"))
    chats.show(message("hand"), call("two"))
    assert told == [Delivered(chats.now, 7, 0)]


def test_the_game_is_told_of_a_wait_whether_it_is_posted_or_edited_in(chats, told):
    [post] = chats.sends_for(message("seal", "one", wait=5), readers=[BOB])
    chats.report(post, "id", platform_at=99)
    chats.show(message("seal", "two", wait=6), readers=[BOB])
    assert told == [Warned(chats.now, 5, 1, "arrived", 99), Warned(chats.now, 6, 1)]


def test_a_wait_whose_message_is_gone_is_reported_only_once_it_is_posted_again(chats, told):
    chats.show(message("seal"))
    [edit] = chats.sends_for(message("seal", "wait", wait=5))
    chats.report(edit, Gone())
    assert told == []
    chats.report(*chats.plan(), Rejected())
    assert told == [Warned(chats.now, 5, 0, "failed")]


def test_of_two_copies_that_are_both_reported_the_later_is_deleted(chats):
    [slow] = chats.sends_for(message("hand"))
    [again] = chats.plan(after=CLAIM)
    chats.report(again, "second")
    chats.report(slow, "first")
    assert [send.message for send in chats.plan() if send.wanted is None] == ["first"]


def test_two_reports_of_the_same_message_delete_nothing(chats):
    [slow] = chats.sends_for(message("hand"))
    [again] = chats.plan(after=CLAIM)
    chats.report(again, "id")
    chats.report(slow, "id")
    assert all(send.wanted for send in chats.plan())


def test_a_fleeting_message_that_is_reported_after_it_was_forgotten_is_deleted(chats):
    [slow] = chats.sends_for(message("hand", fleeting=True))
    chats.now += CLAIM
    assert chats.sends_for() == []
    chats.report(slow, "late")
    assert [(send.message, send.wanted) for send in chats.plan()] == [("late", None)]
