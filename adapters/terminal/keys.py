"""Which key presses which button."""

from string import ascii_lowercase

from adapters.screen import Button, Role, Screen

SPACE, ENTER, ESCAPE, BACKSPACE, INTERRUPT, END = " ", "\n", "\x1b", "\x7f", "\x03", "\x04"
QUIT, COMMAND = "q", "/"

_DIGITS = "1234567890"
_BY_ROLE: dict[Role, str] = {
    "card": _DIGITS,
    "picked": _DIGITS,
    "slap": SPACE,
    "bluff": "b",
    "word": "jkl",
    "main": ENTER,
    "plain": "",
}
_SPARE = "".join(key for key in ascii_lowercase if key not in QUIT + "".join(_BY_ROLE.values()))


def bind(screen: Screen) -> dict[str, Button]:
    """A key for each button but links: its role's next one or, failing that, a spare one."""
    bound: dict[str, Button] = {}
    for row in screen.buttons:
        for button in row:
            free = [key for key in _BY_ROLE[button.role] + _SPARE + _DIGITS if key not in bound]
            if free and button.url is None:
                bound[free[0]] = button
    return bound


def holds_cards(screen: Screen) -> bool:
    return any(button.role in ("card", "picked") for row in screen.buttons for button in row)
