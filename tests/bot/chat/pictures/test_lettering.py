import pytest

from bot.chat.pictures.lettering import cut, measure, name_or_seat, readable


@pytest.mark.parametrize(
    "text", ["Éloïse", "¡Begoña!", "Forlì", "Дмитрий", "Νίκος", "Nguyễn", "0,73 s"]
)
def test_accents_and_unshaped_scripts_are_kept(text):
    assert readable(text) == text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("🤖 Ada", "Ada"),
        ("Ada ❤️ 👩🏽‍🚀 🇮🇹 Bo", "Ada Bo"),
        ("Jose\u0301", "José"),
        ("𝓐𝓭𝓪", "Ada"),
        ("\u2068Ada\u2069\n\x00Bo", "Ada Bo"),
    ],
)
def test_what_is_readable_in_a_name_remains(name, shown):
    assert name_or_seat(name, 5) == shown


@pytest.mark.parametrize(
    "name",
    ["", " ", "🎉🎉", "...", "李明", "Ada 李", "محمد", "דוד", "अर्जुन", "สมชาย", "Ada ∰", "Z\u0336"],
)
def test_other_names_become_the_seat(name):
    assert name_or_seat(name, 5) == "#5"


def test_only_a_long_text_is_cut():
    assert cut("Ada", 30, 200) == "Ada"
    short = cut("Maximiliana " * 400, 30, 200)
    assert short.startswith("Maximil")
    assert short.endswith("…")
    assert measure(short, 30) <= 200
