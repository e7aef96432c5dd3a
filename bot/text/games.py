"""Each game's own words."""

from bot.text.words import Words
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
