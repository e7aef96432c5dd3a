"""The largest screens of a game over days fit both platforms, uncut, in every language."""

import pytest
from msgspec.structs import replace

from bot.chat.screens import quiet_hours
from bot.chat.screens.wanted_async import async_messages
from bot.model.quiet_hours import Night
from bot.model.records import Preferences
from bot.present.context import view_context
from bot.text.names import safe_name
from bot.text.words import LANGUAGES, words_in
from core.view import MissedHand
from tests.bot.chat.screens.test_sizes import NAMES, SETUPS, assert_fits, full_table, late_context

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("setup", ["merda async", *(text for text in SETUPS if "async" in text)])
@pytest.mark.parametrize("hands", [0, 40])
def test_the_hand_of_a_guest_who_has_missed_moves(language, name, setup, hands):
    table = full_table(setup, safe_name(NAMES[name]), language)
    seen = late_context(table, 0).view
    own = replace(seen.own, passed_for_me=seen.own.cards, order="best", whole_game_order=True)
    missed = tuple(MissedHand(n, int(n > 20), own.cards[0]) for n in range(hands))
    others = seen.ring[1:]
    seen = replace(seen, own=own, missed=missed, waiting=others, until_for=others, time_is_up=True)
    member = table.members[0]
    (hand,) = async_messages(table, view_context(table, seen, language), own, member)
    assert_fits(hand.screen)


def test_the_menus_of_quiet_hours(language):
    words = words_in(language)
    assert_fits(quiet_hours.zone_screen(words, Night()))
    assert_fits(quiet_hours.places_screen(words))
    assert_fits(quiet_hours.quiet_hours_screen(words, Preferences(zone="Europe/Rome"), 0))
    for page in quiet_hours.OFFSET_PAGES:
        assert_fits(quiet_hours.offsets_screen(words, page, 0))
