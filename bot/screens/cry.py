"""Calls and bluffs. Nothing here asks which of the two it is drawing."""

from adapters.screen import Bold, Button, Line, Row, Screen
from bot import payloads
from bot.screens.hand import prompt
from bot.screens.pile import shown_sets
from bot.screens.result import named
from bot.screens.scene import Scene
from bot.screens.symbols import LOOK, SLAP, control
from core.view import CryView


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
    lines += shown_sets(scene)
    lines.append(("✉️ ", words("sealed", word=scene.word())))
    return prompt(scene, lines, ((look,),))


def raced_screen(scene: Scene) -> Screen:
    """For a player whose part in an async race is over."""
    return prompt(scene, [(Bold(scene.heading),), (scene.words("sealed-done"),)])
