import pytest

from adapters.screen import MAX_BUTTONS, Bold, Button, Screen
from adapters.terminal.keys import bind
from adapters.terminal.render import render_line, render_message, render_text


def buttons(*roles):
    return Screen((("text",),), (tuple(Button(f"{r}{n}", "", r) for n, r in enumerate(roles)),))


def test_keys_follow_roles():
    roles = "card picked card slap bluff word word word main plain plain word main"
    assert "".join(bind(buttons(*roles.split()))) == "123 bjkl\nacde"


def test_a_full_screen_of_buttons_has_keys_and_none_is_reserved():
    keys = bind(buttons(*["plain"] * MAX_BUTTONS))
    assert len(keys) == MAX_BUTTONS
    assert not set(keys) & set("qbjkl/ \n")


def test_a_link_shows_its_address_and_takes_no_key():
    screen = Screen((), ((Button("open", url="https://example.org"),),))
    assert bind(screen) == {}
    assert "open https://example.org" in render_message(screen, {}, 80).plain


@pytest.mark.parametrize("card", ["10♥️", "K♦️", "A♣️", "7♠️", "A🪙", "C🍷", "3🗡️", "R🪵"])
def test_a_card_is_coloured_with_its_rank_and_has_a_sure_width(card):
    text = render_line(f"got {card}!")
    [span] = text.spans
    assert text.plain[span.start : span.end].strip() == card.removesuffix("\ufe0f")
    assert "\ufe0f" not in text.plain
    assert text.cell_len == len("got !") + (4 if card.startswith("10") else 3)


def test_the_suits_of_a_pack_differ_in_colour_in_buttons_too():
    screen = Screen((), (tuple(Button(card, role="card") for card in ["7♥️", "7♦️", "7♣️", "7♠️"]),))
    styles = {str(span.style) for span in render_message(screen, bind(screen), 80).spans}
    assert len([style for style in styles if " on " in style]) == 4


def test_text_stays_text():
    screen = Screen((("[red]a[/] :smile:", Bold("\x1b]0;b\x07\x9b\r\u202ec")),))
    assert render_text(screen).plain == "[red]a[/] :smile:]0;bc"


def test_a_narrow_terminal_never_parts_a_key_from_its_button():
    screen = buttons("card", "card", "card")
    lines = render_message(screen, bind(screen), 25).plain.splitlines()
    assert lines[1:] == ["  [1] card0  [2] card1", "  [3] card2"]
