"""Each game's own words."""

from functools import cache

from bot.text.words import Words
from core.games import GAMES
from core.options.spelling import fold
from core.rules import SetOf

RUDE_GAMES = frozenset({"merda", "merde"})  # hidden in polite mode


@cache
def game_id(game: str) -> str:
    """As it is written in a Fluent id, which can hold no accent."""
    return fold(game)


def game_title(words: Words, game: str) -> str:
    return words(f"game-{game_id(game)}")


def cry_word(words: Words, game: str, word: int = 0) -> str:
    """The call, or one of its look-alikes."""
    name = game_id(game)
    return words.items(f"game-{name}.bluffs")[word - 1] if word else words(f"game-{name}.call")


def spelling(words: Words, game: str, losses: int) -> str:
    return words.items(f"game-{game_id(game)}.letters")[losses - 1] if losses else ""


def other_names(words: Words, game: str) -> list[str]:
    return words.items(f"game-{game_id(game)}.names")


def game_emoji(words: Words, game: str) -> str:
    return words(f"game-{game_id(game)}.emoji")


def set_name(words: Words, set_of: SetOf) -> str:
    return words("set", alike=set_of.alike, size=set_of.size)


def offered_games(words: Words, polite: bool) -> list[str]:
    """The reader's own come first."""
    games = dict.fromkeys((words("default-game"), *words.items("own-games"), *GAMES))
    return [game for game in games if not (polite and game in RUDE_GAMES)]
