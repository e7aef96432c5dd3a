"""A table's rules, as its page tells them."""

from functools import lru_cache

from adapters.screen import plain_span
from bot.chat.screens.rules import rules_screen
from bot.model.table import Table
from bot.text.game_options import nearest_rules
from bot.text.words import Words, words_in
from core.rules import Rules


def page_rules(table: Table, language: str) -> tuple[str, ...]:
    """Each line is a symbol, a space and a rule."""
    players = len(table.seated) + table.computers
    rules = table.game.rules if table.game else nearest_rules(table.setup, players)
    return _lines(rules, words_in(language), words_in(table.language))


@lru_cache(maxsize=512)
def _lines(rules: Rules, words: Words, table_words: Words) -> tuple[str, ...]:
    _title, *lines = rules_screen("", words, table_words, rules, can_type=False).lines
    return tuple("".join(map(plain_span, line)) for line in lines)
