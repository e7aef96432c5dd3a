"""Each game's own words."""

from functools import cache

from bot.text.words import LANGUAGES, Words, words_in
from core.games import GAMES

RUDE_GAMES = frozenset({"merda", "merde"})  # hidden in polite mode


def game_title(words: Words, game: str) -> str:
    return words(f"game-{game}")


def cry_word(words: Words, game: str, word: int = 0) -> str:
    """The call, or one of its look-alikes."""
    return words.items(f"game-{game}.bluffs")[word - 1] if word else words(f"game-{game}.call")


def spelling(words: Words, game: str, losses: int) -> str:
    return words.items(f"game-{game}.letters")[losses - 1] if losses else ""


def offered_games(polite: bool) -> list[str]:
    return [game for game in GAMES if not (polite and game in RUDE_GAMES)]


@cache
def game_names() -> dict[str, str]:
    """What each game is called in any language."""
    return {
        name: game
        for words in map(words_in, LANGUAGES)
        for game in GAMES
        for name in (game_title(words, game), *words.items(f"game-{game}.names"))
    }
