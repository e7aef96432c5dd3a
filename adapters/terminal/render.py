"""Screens as styled text that is safe to print."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from rich.text import Text

from adapters.screen import Bold, Button, Code, Link, Row, Screen, plain_span
from adapters.terminal.keys import ENTER, SPACE

# Fixed colours on a white card read the same on a light theme and a dark one.
_SUIT_COLOURS = {
    "♥": "red3",
    "♦": "dark_orange3",
    "♣": "dark_green",
    "♠": "grey0",
    "🪙": "dark_goldenrod",
    "🍷": "red3",
    "🗡": "blue3",
    "🪵": "dark_green",
}
_CARD = re.compile(rf"(?:\b\w{{1,2}})?([{''.join(_SUIT_COLOURS)}])(?:(?<=[♥♦♣♠🗡]) )?")
_EMOJI_STYLE = re.compile("(.)\ufe0f\u20e3?")
_BIDI = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_SPAN_STYLES: dict[type, str] = {Bold: "bold", Code: "cyan", Link: "underline"}
_KEY_SIGNS = {SPACE: "␣", ENTER: "⏎"}
_BETWEEN_BUTTONS = "  "


def printable(text: str) -> str:
    """`text` without anything that a terminal would obey, line breaks apart."""
    return "".join(
        char
        for char in _BIDI.sub("", text).replace("\t", " ")
        if char == "\n" or unicodedata.category(char) not in ("Cc", "Cs", "Zl", "Zp")
    )


def key_names(keys: Sequence[str]) -> str:
    if len(keys) > 1 and "".join(keys) in "123456789":
        return f"{keys[0]}-{keys[-1]}"
    return " ".join(_KEY_SIGNS.get(key, key) for key in keys)


def render_line(text: str, style: str = "") -> Text:
    return _colour_cards(Text(_steady(text), style))


def render_text(screen: Screen) -> Text:
    lines = (
        Text.assemble(
            *((_steady(plain_span(span)), _SPAN_STYLES.get(type(span), "")) for span in line)
        )
        for line in screen.lines
    )
    return _colour_cards(Text("\n").join(lines))


def render_message(screen: Screen, keys: Mapping[str, Button], width: int) -> Text:
    """The text and its buttons, of which those that `keys` lacks are dimmed."""
    # By identity, since two buttons may be equal.
    key_of = {id(button): key for key, button in keys.items()}
    rows = (line for row in screen.buttons for line in _row(row, key_of, width))
    return Text("\n").join([render_text(screen), *rows])


def _row(row: Row, key_of: Mapping[int, str], width: int) -> list[Text]:
    lines: list[Text] = []
    for button in row:
        drawn = _button(button, key_of.get(id(button)))
        if not lines or lines[-1].cell_len + len(_BETWEEN_BUTTONS) + drawn.cell_len > width:
            lines.append(Text())
        lines[-1].append(_BETWEEN_BUTTONS).append(drawn)
    return lines


def _button(button: Button, key: str | None) -> Text:
    if button.url is not None:
        return render_line(f"{button.label} {button.url}")
    if key is None:
        return Text.assemble(("[ ] ", "dim"), render_line(button.label, "dim"))
    style = "bold reverse green" if button.role == "picked" else "bold cyan"
    return Text.assemble((f"[{_KEY_SIGNS.get(key, key)}]", style), " ", render_line(button.label))


def _steady(text: str) -> str:
    """Terminals disagree on whether U+FE0F widens a symbol; all agree on a symbol and a space."""
    return _EMOJI_STYLE.sub(
        lambda emoji: emoji[1] + " " * (2 - cell_len(emoji[1])), printable(text)
    ).replace("🫏", "🐴")  # the donkey is too new for most terminals


def _colour_cards(text: Text) -> Text:
    for card in _CARD.finditer(text.plain):
        text.stylize(f"bold {_SUIT_COLOURS[card[1]]} on grey100", *card.span())
    return text
