"""The pieces that screens are made of: buttons, their rows, and plain lines."""

from collections.abc import Sequence

from adapters.screen import Button, Line, Role, Row
from bot.chat.payloads import New, Payload, Play, ShowHand
from bot.model.table import Table
from bot.text.symbols import COMPUTER, HAND, START
from bot.text.words import Words


def control(symbol: str, label: str, payload: Payload, role: Role = "plain") -> Button:
    return Button(f"{symbol} {label}", str(payload), role)


def hand_button(table: Table, words: Words) -> Button:
    """For a message that everyone sees: it leads each player to their own cards."""
    label = words("button-seat" if table.on_page else "button-hand")
    if table.dm_link:
        return Button(f"{HAND} {label}", url=table.dm_link)
    return control(HAND, label, ShowHand(table.id))


def next_game_buttons(words: Words) -> tuple[Row, ...]:
    """For a DM in which there is nothing else to press."""
    alone = control(COMPUTER, words("button-play"), Play(), "main")
    return (alone,), (control(START, words("button-with-friends"), New()),)


def in_rows(buttons: Sequence[Button], width: int) -> tuple[Row, ...]:
    return tuple(tuple(buttons[n : n + width]) for n in range(0, len(buttons), width))


def plain_lines(*texts: str) -> list[Line]:
    """A line for each text that is not empty."""
    return [(text,) for text in texts if text]
