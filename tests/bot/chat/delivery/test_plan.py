import random
from itertools import permutations

import pytest
from msgspec.structs import replace

from adapters.contract import RetryLater
from bot.model.messages import CLAIM, GROUP, Departure, Urgency
from tests.bot.chat.delivery.chats import (
    ANN,
    BOB,
    CID,
    HOME,
    OTHER_PICTURE,
    PEOPLE,
    PICTURE,
    Chats,
    call,
    message,
    slots,
)


@pytest.fixture
def chats(monkeypatch):
    return Chats(monkeypatch)


def test_calls_go_first_and_the_rest_by_urgency(chats):
    chats.want(message("lobby", urgency=Urgency.LOBBY), readers=[GROUP])
    chats.want(message("photo", urgency=Urgency.SPARE), message("hand"), call(), readers=PEOPLE)
    assert slots(chats.plan()) == [*["call"] * 3, *["hand"] * 3, "lobby", *["photo"] * 3]


def test_the_copies_of_a_call_go_out_in_every_order(monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.plan.random", random.Random(0))
    rounds = (Chats(monkeypatch).sends_for(call(), readers=PEOPLE) for _ in range(60))
    orders = {tuple(send.reader for send in sends) for sends in rounds}
    assert orders == set(permutations(PEOPLE))


def test_each_reader_is_sent_their_own_message_in_their_own_chat(chats):
    pile, hand = message("pile"), message("hand")
    chats.want(pile, readers=[GROUP])
    sends = chats.sends_for(hand, readers=[BOB])
    assert {send.reader: (send.chat, send.wanted) for send in sends} == {
        GROUP: (HOME, pile),
        BOB: (chats.table.member(BOB).dm, hand),
    }
    assert {(send.table, send.message, send.planned) for send in sends} == {("table", None, 1_000)}
    assert sends[0].serial != sends[1].serial


def test_nothing_is_sent_until_the_table_has_its_chat(chats):
    chats.table.opened = False
    assert chats.sends_for(message("lobby")) == []
    chats.table.opened = True
    assert slots(chats.plan()) == ["lobby"]


def test_a_message_is_edited_only_when_its_screen_changes(chats):
    chats.show(message("news"), message("hand", "one"))
    assert chats.sends_for(message("news"), message("hand", "one")) == []
    [edit] = chats.sends_for(message("news"), message("hand", "two"))
    assert (edit.message, edit.wanted) == ("id-hand", message("hand", "two"))


def test_a_chat_is_drawn_only_when_a_value_that_it_may_show_changes(chats):
    chats.show(message("hand", "one"))
    [edit] = chats.sends_for(message("hand", "two"))
    chats.drawn.clear()
    chats.report(edit, "id-hand")
    chats.table.mark_seen("an event")
    assert (chats.plan(), chats.drawn) == ([], [])
    chats.table.member(BOB).name = "Robert"
    assert (chats.plan(), chats.drawn) == ([], [GROUP, *PEOPLE])


def test_changes_during_a_send_become_one_edit_once_it_is_reported(chats):
    [first] = chats.sends_for(message("hand", "one"))
    assert chats.sends_for(message("hand", "two")) == []
    assert chats.sends_for(message("hand", "three")) == []
    chats.report(first, "id")
    [edit] = chats.plan()
    assert (edit.message, edit.wanted) == ("id", message("hand", "three"))


def test_a_change_that_is_undone_during_its_edit_is_edited_back(chats):
    chats.show(message("hand", "one"))
    [edit] = chats.sends_for(message("hand", "two"))
    assert chats.sends_for(message("hand", "one")) == []
    chats.report(edit, "id-hand")
    assert [send.wanted for send in chats.plan()] == [message("hand", "one")]


def test_a_claim_that_is_never_reported_is_made_again_with_the_same_serial(chats):
    [first] = chats.sends_for(message("hand"))
    assert chats.plan(after=CLAIM - 1) == []
    assert chats.plan(after=1) == [replace(first, planned=chats.now)]


def test_the_next_attempt_is_the_earliest_claim_or_retry(chats):
    chats.show(message("pile"), readers=[GROUP])
    assert chats.table.next_send_at is None
    first, _ = chats.sends_for(message("hand"), readers=PEOPLE[:2])
    assert chats.table.next_send_at == chats.now + CLAIM
    chats.report(first, RetryLater(700))
    assert chats.table.next_send_at == chats.now + 700


def test_new_messages_reach_a_chat_one_at_a_time_and_in_order(chats):
    chats.want(message("result"), message("photo", urgency=Urgency.SPARE), message("hand"))
    [result] = chats.plan()
    assert (result.slot, chats.plan()) == ("result", [])
    chats.report(result, "id")
    assert slots(chats.plan()) == ["hand", "photo"]


def test_neither_a_call_nor_an_edit_waits_its_turn_or_holds_up_others(chats):
    chats.show(message("old", "one"))
    sends = chats.sends_for(message("new"), message("old", "two"), call())
    assert sorted(slots(sends)) == ["call", "new", "old"]
    chats.show(message("old", "one"), readers=[BOB])
    sends = chats.sends_for(message("old", "two"), call(), message("new"), readers=[BOB])
    assert sorted(slots(sends)) == ["call", "new", "old"]


@pytest.mark.parametrize("end", ["reported", "ran out", "failed"])
def test_a_new_message_waits_for_one_in_flight_that_is_no_longer_wanted(chats, end):
    [old] = chats.sends_for(message("old"))
    assert chats.sends_for(message("new")) == chats.plan(after=CLAIM - 1) == []
    if end == "ran out":
        chats.now += 1
    else:
        chats.report(old, "id" if end == "reported" else RetryLater(5_000))
    assert slots(chats.plan()) == list(chats.posted()) == ["new"]


def test_a_retry_that_must_wait_its_turn_does_not_keep_waking_the_table(chats):
    [hand] = chats.sends_for(message("hand"))
    chats.report(hand, RetryLater(500))
    chats.want(message("result"), message("hand"))
    [result] = chats.plan()
    assert chats.plan(after=500) == []
    assert chats.table.next_send_at == result.planned + CLAIM
    chats.report(result, "id")
    assert slots(chats.plan()) == ["hand"]


@pytest.mark.parametrize(("spare", "urgency"), [(True, Urgency.SPARE), (False, Urgency.GAME)])
def test_spare_edits_lower_the_urgency_of_edits_only(chats, spare, urgency):
    [post] = chats.sends_for(message("pile", "one", spare_edits=spare))
    chats.report(post, "id")
    [edit] = chats.sends_for(message("pile", "two", spare_edits=spare))
    assert (post.urgency, edit.urgency) == (Urgency.GAME, urgency)


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        (PICTURE, PICTURE, True),
        (PICTURE, OTHER_PICTURE, False),
        (PICTURE, None, False),
        (None, PICTURE, False),
        (None, None, False),
    ],
)
def test_an_edit_says_whether_its_picture_is_the_one_already_there(chats, before, after, same):
    chats.show(message("hand", "one", picture=before))
    [edit] = chats.sends_for(message("hand", "two", picture=after))
    assert edit.same_picture is same


def test_a_picture_is_sent_again_when_the_language_of_its_description_changes(chats):
    chats.show(message("hand", "one", picture=PICTURE), readers=[ANN, GROUP])
    chats.table.member(ANN).language = "it"
    sends = chats.sends_for(message("hand", "two", picture=PICTURE), readers=[ANN, GROUP])
    assert {send.reader: (send.language, send.same_picture) for send in sends} == {
        ANN: ("it", False),
        GROUP: ("en", True),
    }


def test_a_new_picture_alone_is_an_edit(chats):
    chats.show(message("hand", picture=PICTURE))
    assert slots(chats.sends_for(message("hand", picture=OTHER_PICTURE))) == ["hand"]


def test_a_whisper_is_edited_through_the_handle_that_posted_it(chats):
    chats.table.member(ANN).dm = replace(HOME, only_for="ann")
    chats.table.chat_state(ANN).handle = chats.table.chat_state(BOB).handle = "first"
    chats.show(message("hand", "one"), readers=[ANN, BOB])
    chats.table.chat_state(ANN).handle = "second"
    sends = chats.sends_for(message("hand", "two"), message("next"), readers=[ANN, BOB])
    assert {(send.reader, send.slot): send.via for send in sends} == {
        (ANN, "hand"): "first",
        (ANN, "next"): "second",
        (BOB, "hand"): None,
        (BOB, "next"): None,
    }


def test_an_unwanted_message_is_forgotten_or_if_fleeting_deleted(chats):
    chats.show(message("result"), message("hand", fleeting=True))
    [deletion] = chats.sends_for()
    assert (deletion.message, deletion.wanted, deletion.urgency) == ("id-hand", None, Urgency.SPARE)
    assert chats.plan() == []
    chats.report(deletion, None)
    assert (chats.plan(), chats.posted()) == ([], {})


@pytest.mark.parametrize("urgency", [Urgency.GAME, Urgency.SPARE])
def test_a_fleeting_message_in_flight_is_deleted_once_its_id_is_known(chats, urgency):
    [post] = chats.sends_for(message("hand", urgency=urgency, fleeting=True))
    assert chats.sends_for() == []
    chats.report(post, "id")
    assert [(send.message, send.wanted) for send in chats.plan()] == [("id", None)]


def test_a_fleeting_message_that_was_never_posted_is_dropped(chats):
    [post] = chats.sends_for(message("hand", fleeting=True))
    chats.report(post, RetryLater(5_000))
    assert (chats.sends_for(), chats.posted()) == ([], {})


@pytest.mark.parametrize(("outcome", "wait"), [(RetryLater(5_000), 5_000), (None, CLAIM)])
def test_a_deletion_that_fails_or_is_never_reported_is_tried_again(chats, outcome, wait):
    chats.show(message("hand", fleeting=True))
    [deletion] = chats.sends_for()
    if outcome:
        chats.report(deletion, outcome)
    chats.now += wait - 1
    assert chats.sends_for() == []
    assert chats.plan(after=1) == [replace(deletion, planned=chats.now)]


def test_a_leavers_chat_is_kept_until_it_has_been_cleared_up(chats):
    chats.show(message("hand", fleeting=True))
    ann = chats.table.member(ANN)
    ann.left, chats.table.chat_state(ANN).departure = True, Departure(ann.dm, "en", kicked=False)
    [deletion] = chats.sends_for()
    assert (deletion.chat, ANN in chats.table.chat_states) == (ann.dm, True)
    chats.report(deletion, None)
    assert (chats.plan(), ANN in chats.table.chat_states) == ([], False)


def test_a_chat_that_the_table_no_longer_has_is_forgotten(chats):
    chats.want(message("hand"), readers=[CID])
    chats.table.member(CID).dm = None
    assert (chats.plan(), set(chats.table.chat_states)) == ([], {GROUP, ANN, BOB})


def test_a_new_message_does_not_wait_for_the_deletion_of_the_one_before(chats):
    chats.show(message("hand", fleeting=True))
    [deletion] = chats.sends_for()
    assert deletion.wanted is None
    assert slots(chats.sends_for(message("result"))) == ["result"]


def test_an_outcome_that_is_recorded_twice_does_not_lose_the_edit_claimed_in_between(chats):
    chats.show(message("hand", "one"))
    [first] = chats.sends_for(message("hand", "two"))
    chats.report(first, "id-hand")
    [never_sent] = chats.sends_for(message("hand", "three"))
    chats.report(first, "id-hand")
    assert [send.wanted for send in chats.plan()] == [never_sent.wanted]
