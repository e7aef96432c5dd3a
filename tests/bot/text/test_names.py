"""A name stays a short piece of plain text, whatever it was."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.names import NAME_LENGTH, safe_name


@pytest.mark.parametrize(
    "name",
    ["Ann", "Zoë d'Arc", "J. R. Hartley", "李雷", "👩\u200d🚀 Sam", "*_`~|", "W" * NAME_LENGTH],
)
def test_an_ordinary_name_is_left_alone(name):
    assert safe_name(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("Ann\nBob\u2028Cy", "Ann Bob Cy"),
        ("Zoe\u0308", "Zoë"),
        ("A\u200bn\x00n\u202e", "Ann"),
        ("@everyone", "＠everyone"),
        ("/stop #one $TON", "∕stop ＃one ＄TON"),
        ("example.org", "example․org"),
        ("💥 Ann 🏁", "Ann"),
        ("W" * 500, "W" * 19 + "…"),
        ("W" * 18 + " Lee", "W" * 18 + "…"),
        ("שרה", "\u2068שרה\u2069"),
    ],
)
def test_what_a_chat_would_act_on_is_made_plain(name, shown):
    assert safe_name(name) == shown


@pytest.mark.parametrize("name", ["", "   ", "\u3164\u2800", "\u200d", "💥🏁", "\ud800"])
def test_a_name_that_shows_nothing_gets_a_stand_in(name):
    assert safe_name(name) == "?"
    assert safe_name(name, otherwise="") == ""


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("@/#$.💥🏁 \n\u200d\u202eאa"))
def test_any_name_is_one_short_line_without_our_symbols(name):
    shown = safe_name(name).removeprefix("\u2068").removesuffix("\u2069")
    assert 1 <= len(shown) <= NAME_LENGTH
    assert not set(shown) & set("@/#$💥🏁")
    hidden = {c for c in shown if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp")}
    assert hidden <= {"\u200d"}
