"""The front page of `tappo web`, where a game is chosen."""

from functools import cache

from msgspec import Struct

from bot.present.rules import gist
from bot.text.games import game_title
from bot.text.words import words_in
from core.games import GAMES
from core.rules import Grab, Pack


class Offer(Struct, frozen=True):
    game: str
    title: str
    gist: tuple[str, ...]
    pack: Pack
    grab: Grab


class Front(Struct, frozen=True, tag_field="screen", tag="front"):
    language: str
    games: tuple[Offer, ...]
    usual: str  # the language's own game


@cache
def front_state(language: str) -> Front:
    words = words_in(language)
    games = tuple(
        Offer(name, game_title(words, name), gist(words, words, rules), rules.deck.pack, rules.grab)
        for name, rules in ((name, preset.rules) for name, preset in GAMES.items())
    )
    return Front(words.language, games, words("default-game"))
