"""Calls and bluffs, which look the same but for the word, and the wait for one that is coming."""

from adapters.screen import Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control
from bot.chat.screens.game.over_days import async_screen
from bot.chat.screens.game.pile import table_name_lines
from bot.present.context import ViewContext
from bot.present.cry import call_warning, shown_cry
from bot.text.formatting import seconds
from bot.text.symbols import LOOK, SLAP, WAIT, card_faces
from bot.text.words import Words
from core.cries import WRONG_WORD_COST
from core.view import CryView, OwnView, View

_WORDS_UNDER_A_CALL = 3


def cry_screen(context: ViewContext, cry: CryView) -> Screen:
    words, table, hand = context.words, context.table, context.view.hand
    shown = shown_cry(context, cry)
    lines: list[Line] = [(Bold(shown.word),), ("📣 ", shown.caption)]
    slap = control(SLAP, words("button-slap"), payloads.SlapCry(table, hand, cry.number), "slap")
    rows: list[Row] = [(slap,)]
    if cry.choices:
        lines.append((words("cry-say-it", cost=seconds(words, WRONG_WORD_COST)),))
        says = (
            Button(word, str(payloads.SayWord(table, hand, cry.number, n)), "word")
            for n, word in enumerate(shown.choices)
        )
        rows.insert(0, tuple(says))
    return Screen((*lines, *table_name_lines(context)), tuple(rows))


def sealed_screen(context: ViewContext, *, opening: bool) -> Screen:
    if opening:
        return wait_screen(context)
    words = context.words
    lines: list[Line] = [(Bold(context.heading),)]
    look = control(
        LOOK, words("button-look"), payloads.Look(context.table, context.view.hand), "main"
    )
    how = words("sealed", word=context.call_word)
    if context.view.bot_calls:
        lines += [*_showdown_lines(context), ("✉️ ", how)]
    else:
        lines.append(("✉️ ", words("sealed-moved"), " ", how))
    return async_screen(context, lines, ((look,),))


def unsealed_screen(context: ViewContext, cry: CryView, own: OwnView) -> Screen:
    """For a player who made an async cry, or has had their look at it."""
    words, word = context.words, context.word(cry.word)
    mine = cry.player == context.view.viewer
    key = "sealed-done" if not mine else "sealed-bluffed" if cry.word else "sealed-called"
    lines: list[Line] = [(Bold(context.heading),), (words(key, word=word),)]
    if own.false_start:
        lines.append((words("sealed-false-start"),))
    if not (mine and cry.word and own.has_set):
        return async_screen(context, lines)
    slap = control(
        SLAP, words("button-slap"), payloads.Slap(context.table, context.view.hand), "slap"
    )
    return async_screen(context, [*lines, (words("hand-set", set=context.set_name),)], ((slap,),))


def wait_screen(context: ViewContext, *, coached: bool = False) -> Screen:
    view, words = context.view, context.words
    lines = list(_showdown_lines(context) if view.rules.live else [_title(words("sealed-opening"))])
    lines.append((call_warning(context).rule,))
    if coached:
        lines.append(("🎓 ", words("coach-wait")))
    buttons = wait_buttons(context.table, view, words)
    return Screen((*lines, *table_name_lines(context)), buttons, silent=True)


def _showdown_lines(context: ViewContext) -> tuple[Line, ...]:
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
