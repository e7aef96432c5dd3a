"""From what people type to a game and its options."""

from msgspec.structs import replace

from bot.refused import Refused
from bot.screens.games import RUDE_GAMES, game_names, offered_games
from bot.screens.rules import refusal
from bot.screens.words import LANGUAGES, words_in
from bot.store.directory import ChatSettings
from core.options import Problem, Setup, Trouble, read_setup


def typed_setup(text: str, base: Setup, *, polite: bool = False) -> Setup:
    setup = read_setup(text, base, languages=LANGUAGES, names=game_names())
    if not isinstance(setup, Problem):
        if polite and setup.game in RUDE_GAMES:
            raise Refused("polite-mode")
        return setup
    if polite and setup.nearest in RUDE_GAMES:
        raise Refused("polite-games", games=", ".join(offered_games(polite)))
    if polite and setup.kind == Trouble.not_for_game:
        games = [game for game in setup.allowed.split(", ") if game not in RUDE_GAMES]
        if not games:
            raise Refused("polite-option", option=setup.option)
        setup = replace(setup, allowed=", ".join(games))
    raise refusal(setup)


def default_setup(settings: ChatSettings, language: str) -> Setup:
    """The chat's own game and house rules or, failing those, the language's game."""
    base = Setup(words_in(language)("default-game"), ())
    setup = typed_setup(settings.setup, base)
    if settings.polite and setup.game in RUDE_GAMES:
        return typed_setup(offered_games(polite=True)[0], setup)
    return setup
