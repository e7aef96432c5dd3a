"""A name stays a short piece of plain text, whatever it was."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import UserError
from bot.model.table import Member, Table
from bot.table.member_names import computer_names, give_name, own_name, rename
from bot.text.names import NAME_LENGTH, appearance, safe_name, typed_name
from core.options import Setup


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
        ("🤖 Ace", "Ace"),
        ("② Ann", "2 Ann"),
        ("x" + "".join(map(chr, range(0x300, 0x315))) + "y", "x\u0300\u0301y"),
        ("ก" + "\u0e49" * 15, "ก้"),
        ("W" * 17 + "👩\u200d🚀 Lee", "W" * 17 + "…"),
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
    "name",
    [
        "❤\ufe0f\u200d🔥",
        "1\ufe0f\u20e3",
        "प्रिया",
        "สมศักดิ์",
        "葛\U000e0100",
        "علی\u200cرضا",
        "Nguyễn",
        "བསྒྲུབས",
        "👩🏽\u200d🚀",
    ],
)
def test_marks_that_belong_to_a_letter_stay(name):
    assert safe_name(name).strip("\u2068\u2069") == name


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("@/#$.💥🏁 \n\u200d\u202eאa"))
def test_any_name_is_one_short_line_without_our_symbols(name):
    shown = safe_name(name).removeprefix("\u2068").removesuffix("\u2069")
    assert 1 <= len(shown) <= NAME_LENGTH
    assert not set(shown) & set("@/#$💥🏁")
    hidden = {c for c in shown if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp")}
    assert hidden <= {"\u200c", "\u200d"}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann", "A\u200dnn"),
        ("Ann", "Ann\ufe0f"),
        ("Ann", "An\u200cn"),
        ("Ann", "ANN"),
        ("Ann", "\u0410nn"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Ben", "\u0412\u0435n"),
        ("Bill", "BiII"),
        ("Zoë", "Zo\u0451"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_names_that_look_alike_are_namesakes(one, other):
    assert appearance(safe_name(one)) == appearance(safe_name(other))


def test_names_that_look_different_are_not():
    names = ["Ann", "Anna", "Zoe", "Zoë", "Ian", "Jan", "李雷", "李蕾", "שרה", "שירה", "🐱", "🐶"]
    assert len({appearance(safe_name(name)) for name in names}) == len(names)


@pytest.mark.parametrize(("typed", "why"), [("W" * 21, "too-long"), (" \u200d", "needed")])
def test_a_typed_name_is_refused_and_never_cut(typed, why):
    assert typed_name(" " + "W" * NAME_LENGTH) == "W" * NAME_LENGTH
    with pytest.raises(UserError) as refusal:
        typed_name(typed)
    assert refusal.value.message == f"page-name-{why}"


def table_of(*names, computers=0):
    table = Table(id="t", setup=Setup("tappo", (("bots", str(computers)),)), host="", expires=0)
    for number, name in enumerate(names, 14):
        member = Member(f"web:{number}", "", number)
        give_name(table, member, safe_name(name))
        table.members.append(member)
    return table


def test_namesakes_are_counted_from_two_in_front_of_the_name():
    table = table_of("Ben", "Ann", "ben", "Ben", "② Ben")
    assert [member.name for member in table.members] == ["Ben", "Ann", "② ben", "③ Ben", "② 2 Ben"]
    assert own_name(table.members[3]) == own_name(Member("k", "Ben (4)", 4)) == "Ben"


def test_a_person_and_a_computer_never_share_a_name():
    assert computer_names(table_of("ace", "🤖 Chip", computers=2)) == ["Biscuit", "Dot"]
    assert computer_names(table_of("Ace", computers=12))[-1] == "② Ace"
    table = table_of("Ann")
    table.members.append(Member("", "🤖 Ace"))
    rename(table, table.members[0], "🤖 Ace")
    assert table.members[0].name == "② Ace"
