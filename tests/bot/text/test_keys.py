"""The source asks for exactly the messages that there are, and gives each what it needs."""

import ast
from functools import cache
from pathlib import Path
from typing import get_args, get_type_hints

import bot
from adapters.abilities import Lack
from bot.chat import payloads
from bot.chat.screens.menus import COMMANDS
from bot.night.options import OPTION_WORDS
from bot.night.times import TIME_WORDS
from bot.text.game_options import AMOUNTS, NAMED_VALUES
from bot.text.games import game_id
from bot.text.zones import PLACES
from bot.web.refusals import REWORDED
from bot.web.state.labels import LABELS, NIGHT_LABELS, PARTY_LABELS
from core.games import GAMES
from core.options import Trouble
from core.options.catalogue import OPTIONS
from core.options.spelling import TYPED_UNITS
from core.outcomes import Event, Refusal
from core.rules import Lives
from core.view import News, Result
from tests.bot.text.messages import patterns, variables

TAKE_A_KEY = {"UserError", "say", "confirm", "items", "told"}
EFFECTS = get_args(get_args(get_type_hints(Result)["effect"])[0])
GAME_IDS = [*map(game_id, GAMES)]
SPELT = [
    game_id(name)
    for name, preset in GAMES.items()
    if isinstance(preset.rules.penalty, Lives) and preset.rules.penalty.count > 1
]
# What fills each key that the source puts together.
FAMILIES = {
    "command-{}": COMMANDS,
    "parameter-{}": {name for names in COMMANDS.values() for name in names},
    "done-{}": (Event.CALLED, Event.SLAPPED, Event.HALF_SLAPPED, Event.FALSE_START),
    "game-{}": GAME_IDS,
    "game-{}.call": GAME_IDS,
    "game-{}.bluffs": GAME_IDS,
    "game-{}.names": GAME_IDS,
    "game-{}.emoji": GAME_IDS,
    "game-{}.letters": SPELT,
    "lack-{}": set(get_args(Lack)) - {"message_content"},  # only the operator can grant that
    "news-{}": get_args(get_type_hints(News)["kind"]),
    "night-page-{}": NIGHT_LABELS,
    "night-typed-option.{}": OPTION_WORDS,
    "night-typed-time.{}": TIME_WORDS,
    "option-{}": set(OPTIONS) - {"bots"},  # computers are shown as seats
    "page-label.{}": LABELS,
    "page-refusal.{}": REWORDED,
    "party-label.{}": PARTY_LABELS,
    "place.{}": PLACES,
    "problem-{}": Trouble,
    "refusal-{}": Refusal,
    "result-drew-{}": ("none", "counted", *EFFECTS),
    "typed-option.{}": OPTIONS,
    "typed-unit.{}": TYPED_UNITS,
    "typed-value.{}": NAMED_VALUES,
    "typed-amount.{}": AMOUNTS,
}


def callee(node):
    match node:
        case ast.Call(func=inner):
            return callee(inner)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
    return None


def keys_in(node, tree):
    match node:
        case ast.Constant(value=str(key)):
            return [key]
        case ast.IfExp():
            return keys_in(node.body, tree) + keys_in(node.orelse, tree)
        case ast.JoinedStr():
            family = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in node.values)
            return [family.format(member) for member in FAMILIES[family]]
        case ast.Name(id=name):
            return [
                key
                for other in ast.walk(tree)
                if isinstance(other, ast.Assign) and callee(other.targets[0]) == name
                if isinstance(other.value, ast.Constant | ast.IfExp)
                for key in keys_in(other.value, tree)
            ]
    return []


@cache
def requests():
    """Each key that `bot` asks for, with the names of the details that go with it."""
    presses = payloads.TableAction.__subclasses__()
    found = [(press.confirmation, set()) for press in presses if press.confirmation]
    for file in Path(bot.__file__).parent.rglob("*.py"):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        for call in ast.walk(tree):
            if isinstance(call, ast.Call) and call.args and wants_a_key(call):
                details = {keyword.arg for keyword in call.keywords}
                found += [(key, details) for key in keys_in(call.args[0], tree)]
    return found


def wants_a_key(call):
    # `words_in` takes a language; what it returns takes a key.
    if isinstance(call.func, ast.Name) and call.func.id == "words_in":
        return False
    name = callee(call) or ""
    return name in TAKE_A_KEY or name.endswith(("words", "words_in"))


def test_every_key_that_the_source_asks_for_exists():
    assert {key for key, _ in requests()} - set(patterns("en")) == set()


def test_every_key_is_asked_for():
    assert set(patterns("en")) - {key for key, _ in requests()} == set()


def test_every_message_is_given_its_variables():
    english = patterns("en")
    assert [
        (key, missing)
        for key, details in requests()
        if key in english and None not in details  # None stands for `**details`
        if (missing := set(variables(english[key])) - details)
    ] == []
