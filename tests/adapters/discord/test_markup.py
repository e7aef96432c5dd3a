import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.discord.markup import content
from adapters.screen import Bold, Code
from tests.fakes.discord.markdown import read

MARKUP = [
    *("**a**", "*a*", "_a_", "__a__", "~~a~~", "||a||", "`a`", "```a```", "\\*"),
    *("<@1>", "<@&1>", "<#1>", "</new:1>", "@everyone", "<t:1:R>", ":poop:", "<:a:1>"),
    *("# a", "-# a", "- a", "* a", " 1. a", "> a", ">>> a"),
    *("https://example.org", "[a](https://example.org)", "<https://example.org>", "discord.gg/a"),
]
PIECES = st.sampled_from([*MARKUP, *"\\*_~`|<>[]():#@-+.1a \n"])
TEXTS = st.lists(PIECES, min_size=1, max_size=5).map("".join)


@pytest.mark.parametrize("text", MARKUP)
def test_what_discord_would_read_as_markup_is_shown_as_typed(text):
    assert read(text, 0)[0] != text or read(text, 0)[1]
    assert read(content(((text,),)), 0) == (text, [])
    assert read(content((tuple(text),)), 0) == (text, [])


@settings(derandomize=True, deadline=None, database=None)
@given(TEXTS, TEXTS, TEXTS)
def test_no_text_escapes_its_span(before, bold, after):
    written = content(((before, Bold(bold), after),))
    assert read(written, 0) == (before + bold + after, [("bold", bold)])


def test_code_cannot_be_broken_out_of():
    assert read(content(((Code("a` **b**"),),)), 0)[1] == [("code", "aˋ **b**")]


def test_ordinary_text_is_not_lengthened():
    assert content((("Ada: 0.71 s - well done. (3 kg)",),)) == "Ada: 0.71 s - well done. (3 kg)"


def test_text_that_escaping_makes_too_long_is_cut():
    written = content((("*" * 1800,),))
    assert len(written) <= 2000
    assert read(written, 0) == ("*" * 999 + "…", [])
