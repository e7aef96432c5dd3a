"""A table's rules, as its page tells them."""

from functools import lru_cache

from adapters.screen import plain_span
from bot.game_options import nearest_rules
from bot.model.table import Table
from bot.screens.rules import gist, rules_screen
from bot.text.symbols import BLUFF, SLAP, WAIT
from bot.text.words import Words, words_in
from core.rules import Rules


def page_rules(table: Table, language: str) -> tuple[str, ...]:
    """Each line is a symbol, a space and a rule."""
    players = len(table.seated) + table.computers
    rules = table.game.rules if table.game else nearest_rules(table.setup, players)
    return _lines(rules, words_in(language), words_in(table.language))


def page_gist(words: Words, table_words: Words, rules: Rules) -> tuple[str, str]:
    aim, penalty = gist(words, table_words, rules)
    if rules.silent:
        aim = words("page-silent-aim", set=words("set", alike=rules.set_of.alike))
    return aim, penalty


@lru_cache(maxsize=512)
def _lines(rules: Rules, words: Words, table_words: Words) -> tuple[str, ...]:
    _title, *lines = rules_screen("", words, table_words, rules, can_type=False).lines
    own = _without_words(words, table_words, rules) if rules.silent else {}
    parts = ("".join(map(plain_span, line)).partition(" ") for line in lines)
    return tuple(f"{symbol} {own.get(symbol, rule)}" for symbol, _, rule in parts)


def _without_words(words: Words, table_words: Words, rules: Rules) -> dict[str, str]:
    """By their symbol, the rules that are different when nothing is shouted."""
    aim, _ = page_gist(words, table_words, rules)
    told = {SLAP: f"{aim} {words('rules-false-slap')}", WAIT: words("page-silent-wait-rule")}
    return told | ({BLUFF: words("page-silent-feint")} if rules.bluffs else {})
