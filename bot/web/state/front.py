"""The front page of `tappo web`, where a game is chosen."""

from functools import cache

from msgspec import Struct

from bot.present.rules import gist
from bot.text.games import game_title, offered_games
from bot.text.words import Words, words_in
from core.games import GAMES
from core.options.catalogue import ON, fits
from core.rules import Grab, Pack


class Offer(Struct, frozen=True):
    game: str
    title: str
    gist: tuple[str, ...]
    pack: Pack
    grab: Grab
    count: str  # offers that house rule, in a game that takes it


class Front(Struct, frozen=True, tag_field="screen", tag="front"):
    language: str
    games: tuple[Offer, ...]
    usual: str  # the language's own game


@cache
def front_state(language: str) -> Front:
    words = words_in(language)
    games = tuple(_offer(words, game) for game in offered_games(words, polite=False))
    return Front(words.language, games, words("default-game"))


def _offer(words: Words, game: str) -> Offer:
    rules = GAMES[game].rules
    return Offer(
        game=game,
        title=game_title(words, game),
        gist=gist(words, words, rules),
        pack=rules.deck.pack,
        grab=rules.grab,
        count=words("web-offer-count") if fits("count", ON, GAMES[game]) else "",
    )
