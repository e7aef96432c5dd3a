"""Calls and bluffs, which look the same but for the word to anyone who may yet slap."""

from adapters.screen import Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control
from bot.chat.screens.game.over_days import async_screen
from bot.chat.screens.game.pile import table_name_lines
from bot.chat.screens.game.wait import showdown_lines, wait_screen
from bot.present.context import ViewContext
from bot.present.cry import shown_cry
from bot.text.formatting import seconds
from bot.text.symbols import LOOK, SLAP
from core.cries import WRONG_WORD_COST
from core.view import CryView, OwnView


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
    if context.view.bot_calls:
        lines += showdown_lines(context)
    lines.append(("✉️ ", words("sealed", word=context.call_word)))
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
