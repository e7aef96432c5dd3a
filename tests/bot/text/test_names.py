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


# Unicode's Default_Ignorable_Code_Point, in full.
IGNORABLE = (
    "AD 34F 61C 115F-1160 17B4-17B5 180B-180F 200B-200F 202A-202E 2060-206F 3164 FE00-FE0F FEFF "
    "FFA0 FFF0-FFF8 1BCA0-1BCA3 1D173-1D17A E0000-E0FFF"
)


@pytest.mark.parametrize("span", [*IGNORABLE.split(), "300-36F", "20E3", "1D159"])
def test_so_does_one_of_only_invisible_characters_or_bare_accents(span):
    first, _, last = span.partition("-")
    for code in range(int(first, 16), int(last or first, 16) + 1):
        assert safe_name(f"{chr(code)} \u200d{chr(code)}") == "?", hex(code)


def test_invisible_characters_do_not_push_a_name_out_of_sight():
    assert safe_name("\ufe0f" * 30 + "Ann" + "\u034f" * 30) == "Ann"
    assert safe_name("❤" + "\ufe0f" * 30 + " Ann") == "❤\ufe0f Ann"


@pytest.mark.parametrize(
    "name", ["❤\ufe0f\u200d🔥", "1\ufe0f\u20e3", "प्रिया", "สมศักดิ์", "葛\U000e0100"]
)
def test_marks_that_belong_to_a_letter_stay(name):
    assert safe_name(name) == name


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("@/#$.💥🏁 \n\u200d\u202eאa"))
def test_any_name_is_one_short_line_without_our_symbols(name):
    shown = safe_name(name).removeprefix("\u2068").removesuffix("\u2069")
    assert 1 <= len(shown) <= NAME_LENGTH
    assert not set(shown) & set("@/#$💥🏁")
    hidden = {c for c in shown if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp")}
    assert hidden <= {"\u200d"}
