"""Calls and bluffs, which look the same but for the word to anyone who may yet slap."""

from adapters.screen import Bold, Button, Line, Row, Screen
from bot import payloads
from bot.screens.hand import prompt
from bot.screens.pile import set_name, shown_sets
from bot.screens.result import named
from bot.screens.scene import Scene
from bot.screens.symbols import LOOK, SLAP, control
from core.view import CryView, OwnView


def cry_screen(scene: Scene, cry: CryView) -> Screen:
    words, table, hand = scene.words, scene.table, scene.view.hand
    name = scene.name(cry.player)
    lines: list[Line] = [
        (Bold(scene.word(cry.word)),),
        ("📣 ", words("cry-by-bot") if cry.player is None else words("cry-by", name=name)),
    ]
    slap = control(SLAP, words("button-slap"), payloads.SlapCry(table, hand, cry.number), "slap")
    rows: list[Row] = [(slap,)]
    if cry.choices:
        lines.append((words("cry-say-it"),))
        says = (
            Button(scene.word(word), str(payloads.SayWord(table, hand, cry.number, n)), "word")
            for n, word in enumerate(cry.choices)
        )
        rows.insert(0, tuple(says))
    return Screen((*lines, *named(scene)), tuple(rows))


def sealed_screen(scene: Scene, *, opening: bool) -> Screen:
    words = scene.words
    lines: list[Line] = [(Bold(scene.heading),)]
    if opening:
        return Screen((*lines, (words("sealed-opening", word=scene.word()),)), silent=True)
    look = control(LOOK, words("button-look"), payloads.Look(scene.table, scene.view.hand), "main")
    if scene.view.shown:
        lines += [(words("sealed-showdown"),), *shown_sets(scene)]
    lines.append(("✉️ ", words("sealed", word=scene.word())))
    return prompt(scene, lines, ((look,),))


def unsealed_screen(scene: Scene, cry: CryView, own: OwnView) -> Screen:
    """For a player who made an async cry, or has had their look at it."""
    words, word = scene.words, scene.word(cry.word)
    mine = cry.player == scene.view.viewer
    key = "sealed-done" if not mine else "sealed-bluffed" if cry.word else "sealed-called"
    lines: list[Line] = [(Bold(scene.heading),), (words(key, word=word),)]
    if not (mine and cry.word and own.has_set):
        return prompt(scene, lines)
    slap = control(SLAP, words("button-slap"), payloads.Slap(scene.table, scene.view.hand), "slap")
    return prompt(scene, [*lines, (words("hand-set", set=set_name(scene)),)], ((slap,),))
