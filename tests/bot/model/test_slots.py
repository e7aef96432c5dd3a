import pytest

from bot.chat import payloads
from bot.chat.commands.reactions import reaction_move
from bot.model import slots
from bot.model.slots import read_slot

TABLE = "abcdefghij"
# As tables have stored them. These never change.
STORED = {
    "lobby:1:2": slots.Lobby(asked=1, guests=2),
    "expired": slots.Expired(),
    "kicked": slots.Kicked(),
    "refused": slots.Refused(),
    "away": slots.Away(),
    "pile:3": slots.LivePile(3),
    "waiting:3": slots.AsyncPile(3),
    "hand:3:1": slots.LiveHand(hand=3, asked=1),
    "hand:3:7:2:1": slots.AsyncHand(hand=3, step="7", cry_count=2, asked=1),
    "hand:3:sealed:2:1": slots.AsyncHand(3, "sealed", 2, 1),
    "hand:3:unsealed:2:1": slots.AsyncHand(3, "unsealed", 2, 1),
    "hand:3:sealed:2:1:again": slots.Reminder(3, "sealed", 2, 1),
    "picture:3": slots.HandPicture(3),
    "showdown:3": slots.Showdown(3),
    "wait:5000": slots.CallComing(since=5000),
    "cry:3:2": slots.Cry(hand=3, number=2),
    "news:5": slots.News(5),
    "result:3": slots.Result(3),
    "finish:3": slots.PhotoFinish(3),
    "delay:5": slots.Delay(5),
    "anonymous": slots.AnonymousWarning(),
    "standings": slots.Standings(),
    "zone": slots.ZoneQuestion(),
    "missed:3": slots.Missed(last_hand=3),
    "seat": slots.SeatLink(),
    "nudge": slots.Nudge(),
    "paused:5000:1": slots.Paused(since=5000, asked=1),
    "ready": slots.Ready(),
    "duplicate:9": slots.Duplicate(serial=9),
}


@pytest.mark.parametrize(("key", "slot"), STORED.items(), ids=list(STORED))
def test_a_slot_is_stored_and_read_by_the_same_key(key, slot):
    assert (slot.key, read_slot(key)) == (key, slot)


def test_every_kind_has_its_key_pinned():
    kinds = {x for x in vars(slots).values() if isinstance(x, type) and issubclass(x, slots.Slot)}
    assert kinds - set(map(type, STORED.values())) == {slots.Slot, slots.Unknown}


@pytest.mark.parametrize("key", ["", "later:1", "pile", "pile:x", "cry:1:2:3", "hand:1:2:3:4:5"])
def test_an_unknown_slot_keeps_its_key_and_means_nothing(key):
    slot = read_slot(key)
    assert slot.key == key
    assert (slot.is_cry, slot.holds_pick_clock, reaction_move(TABLE, key)) == (False, False, None)


def test_the_pick_clock_waits_for_a_hand_and_for_what_is_sent_before_it():
    held = {key for key, slot in STORED.items() if slot.holds_pick_clock}
    assert held == {
        key for key in STORED if key.startswith(("hand", "news", "result", "anonymous", "zone"))
    }


def test_only_a_cry_is_a_copy_of_a_call():
    assert [key for key, slot in STORED.items() if slot.is_cry] == ["cry:3:2"]


def test_a_reaction_slaps_the_pile_or_a_cry_and_opens_a_sealed_call():
    assert {key: move for key in STORED if (move := reaction_move(TABLE, key))} == {
        "pile:3": payloads.Slap(TABLE, 3),
        "cry:3:2": payloads.SlapCry(TABLE, 3, 2),
        "hand:3:sealed:2:1": payloads.Look(TABLE, 3),
        "hand:3:sealed:2:1:again": payloads.Look(TABLE, 3),
    }
