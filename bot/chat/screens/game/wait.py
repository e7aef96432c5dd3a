"""The wait for a word that players know is coming."""

from adapters.screen import Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control
from bot.chat.screens.game.pile import table_name_lines
from bot.present.context import ViewContext
from bot.present.cry import call_warning
from bot.text.symbols import SLAP, WAIT, card_faces
from bot.text.words import Words
from core.view import View

_WORDS_UNDER_A_CALL = 3


def wait_screen(context: ViewContext, *, coached: bool = False) -> Screen:
    view, words = context.view, context.words
    lines = list(showdown_lines(context) if view.rules.live else [_title(words("sealed-opening"))])
    lines.append((call_warning(context).rule,))
    if coached:
        lines.append(("🎓 ", words("coach-wait")))
    buttons = wait_buttons(context.table, view, words)
    return Screen((*lines, *table_name_lines(context)), buttons, silent=True)


def showdown_lines(context: ViewContext) -> tuple[Line, ...]:
    """Why the bot calls."""
    warning, words = call_warning(context), context.words
    sets = (
        (words("labelled", label=context.name(player), text=card_faces(cards, words)),)
        for player, cards in warning.sets
    )
    return _title(warning.why), *sets


def wait_buttons(table_id: str, view: View, words: Words) -> tuple[Row, ...]:
    """A slap wherever the call will have a button, so that tapping there blindly is caught."""
    slap = payloads.Slap(table_id, view.hand)
    blanks = [(Button("…", str(slap), "word"),) * _WORDS_UNDER_A_CALL] if view.rules.shout else []
    return *blanks, (control(SLAP, words("button-slap"), slap, "slap"),)


def _title(text: str) -> Line:
    return f"{WAIT} ", Bold(text)
