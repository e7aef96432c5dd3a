"""A head start as people type it."""

import pytest

from bot.errors import UserError
from bot.text.head_starts import read_head_start
from bot.text.words import LANGUAGES, words_in


@pytest.mark.parametrize(
    "time",
    ["0.3", "0,3", ".3", "0.3s", "0,30 S", "0,3 secondi", "300ms", "300 Millisekunden", "300"],
)
def test_a_time_may_come_before_or_after_the_name(time):
    for form in ("Eva B {}", "{} Eva B", " Eva  B, {}.", "Eva B={}", "“Eva B”: {}"):
        assert read_head_start(form.format(time), words_in("en")) == ("Eva B", 300), form


@pytest.mark.parametrize("words", [*map(words_in, LANGUAGES)], ids=LANGUAGES)
def test_it_is_taken_away_by_zero_or_the_word_on_its_button(words):
    for none in ("0", "off", words("head-start-none")):
        assert read_head_start(f"Bob {none}", words) == ("Bob", 0)


@pytest.mark.parametrize("time", ["3", "0.25", "-0.3", "1.1 s", "50ms", "1ms", "1 min"])
def test_a_time_that_no_button_offers_is_refused(time):
    with pytest.raises(UserError, match="head-start-bad-time"):
        read_head_start(f"Bob {time}", words_in("en"))
