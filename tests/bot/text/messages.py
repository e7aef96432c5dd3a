"""The locale files, read apart from the bot so that no fallback can hide a gap."""

from functools import cache
from itertools import product

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.text.words import LOCALE

PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


@cache
def entries(language, files="*.ftl"):
    found = sorted((LOCALE / language).glob(files))
    return [entry for file in found for entry in parse(file.read_text(encoding="utf-8")).body]


@cache
def patterns(language, files="*.ftl"):
    """By key, with an attribute as `message.attribute`."""
    found = {}
    for message in entries(language, files):
        if isinstance(message, ast.Message):
            if message.value:
                found[message.id.name] = message.value
            found |= {f"{message.id.name}.{a.id.name}": a.value for a in message.attributes}
    return found


class _Variables(Visitor):
    def __init__(self):
        self.choices = {}

    def visit_VariableReference(self, node):
        self.choices.setdefault(node.id.name, set())

    def visit_SelectExpression(self, node):
        keys = {
            int(v.key.value) if isinstance(v.key, ast.NumberLiteral) else v.key.name
            for v in node.variants
        }
        self.choices.setdefault(node.selector.id.name, set()).update(keys)
        self.generic_visit(node)


def variables(pattern):
    """Each variable, with the variants that it chooses between."""
    visitor = _Variables()
    visitor.visit(pattern)
    return visitor.choices


def cases(pattern, **given):
    """Details that, between them, reach every variant of a message."""
    values = {}
    for name, keys in variables(pattern).items():
        counts = [0, 1, 2, 1000] if keys & PLURAL_FORMS else []
        values[name] = [*(keys - PLURAL_FORMS), *counts] or [given.get(name, 13)]
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]
