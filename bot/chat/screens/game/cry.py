"""Calls and bluffs, which look the same but for the word to anyone who may yet slap."""

from adapters.screen import Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control
from bot.chat.screens.game.context import ScreenContext
from bot.chat.screens.game.pile import set_name
from bot.chat.screens.game.prompt import prompt
from bot.chat.screens.game.result import table_name_lines
from bot.chat.screens.game.wait import showdown_lines, wait_screen
from bot.text.formatting import seconds
from bot.text.symbols import LOOK, SLAP
from core.cries import WRONG_WORD_COST
from core.view import CryView, OwnView


def cry_screen(context: ScreenContext, cry: CryView) -> Screen:
    words, table, hand = context.words, context.table, context.view.hand
    name = context.name(cry.player)
    lines: list[Line] = [
        (Bold(context.word(cry.word)),),
        ("📣 ", words("cry-by-bot") if cry.player is None else words("cry-by", name=name)),
    ]
    slap = control(SLAP, words("button-slap"), payloads.SlapCry(table, hand, cry.number), "slap")
    rows: list[Row] = [(slap,)]
    if cry.choices:
        lines.append((words("cry-say-it", cost=seconds(words, WRONG_WORD_COST)),))
        says = (
            Button(context.word(word), str(payloads.SayWord(table, hand, cry.number, n)), "word")
            for n, word in enumerate(cry.choices)
        )
        rows.insert(0, tuple(says))
    return Screen((*lines, *table_name_lines(context)), tuple(rows))


def sealed_screen(context: ScreenContext, *, opening: bool) -> Screen:
    if opening:
        return wait_screen(context)
    words = context.words
    lines: list[Line] = [(Bold(context.heading),)]
    look = control(
        LOOK, words("button-look"), payloads.Look(context.table, context.view.hand), "main"
    )
    if context.view.bot_calls:
        lines += showdown_lines(context)
    lines.append(("✉️ ", words("sealed", word=context.word())))
    return prompt(context, lines, ((look,),))


def unsealed_screen(context: ScreenContext, cry: CryView, own: OwnView) -> Screen:
    """For a player who made an async cry, or has had their look at it."""
    words, word = context.words, context.word(cry.word)
    mine = cry.player == context.view.viewer
    key = "sealed-done" if not mine else "sealed-bluffed" if cry.word else "sealed-called"
    lines: list[Line] = [(Bold(context.heading),), (words(key, word=word),)]
    if own.false_start:
        lines.append((words("sealed-false-start"),))
    if not (mine and cry.word and own.has_set):
        return prompt(context, lines)
    slap = control(
        SLAP, words("button-slap"), payloads.Slap(context.table, context.view.hand), "slap"
    )
    return prompt(context, [*lines, (words("hand-set", set=set_name(context)),)], ((slap,),))
