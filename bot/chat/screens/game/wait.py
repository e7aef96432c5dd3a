"""The wait for a word that players know is coming."""

from adapters.screen import Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control
from bot.chat.screens.game.context import ScreenContext
from bot.chat.screens.game.pile import shown_sets
from bot.chat.screens.game.result import table_name_lines
from bot.text.symbols import SLAP, WAIT
from bot.text.words import Words
from core.view import View

_WORDS_UNDER_A_CALL = 3


def wait_screen(context: ScreenContext, *, coached: bool = False) -> Screen:
    view, words = context.view, context.words
    lines = list(showdown_lines(context) if view.rules.live else [_title(words("sealed-opening"))])
    lines.append((words("wait-rule", word=context.word()),))
    if coached:
        lines.append(("🎓 ", words("coach-wait")))
    buttons = wait_buttons(context.table, view, words)
    return Screen((*lines, *table_name_lines(context)), buttons, silent=True)


def showdown_lines(context: ScreenContext) -> tuple[Line, ...]:
    """Why the bot calls."""
    view = context.view
    why = "sets" if view.shown else "limit" if view.bot_calls else "rerun"
    return _title(context.words("showdown", why=why)), *shown_sets(context)


def wait_buttons(table_id: str, view: View, words: Words) -> tuple[Row, ...]:
    """A slap wherever the call will have a button, so that tapping there blindly is caught."""
    slap = payloads.Slap(table_id, view.hand)
    blanks = [(Button("…", str(slap), "word"),) * _WORDS_UNDER_A_CALL] if view.rules.shout else []
    return *blanks, (control(SLAP, words("button-slap"), slap, "slap"),)


def _title(text: str) -> Line:
    return f"{WAIT} ", Bold(text)
