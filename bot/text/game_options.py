"""From what people type to a game's options and rules, or to the error that says what is wrong."""

from functools import cache

from msgspec.structs import replace

from bot.errors import UserError
from bot.model.records import DEFAULT_LANGUAGE, ChatSettings
from bot.text.games import RUDE_GAMES, game_title, offered_games, other_names
from bot.text.names import safe_name
from bot.text.words import LANGUAGES, Words, language_names, spellings, words_in
from core.games import GAMES
from core.options import Problem, Setup, Trouble, Vocabulary, parse_setup, player_range, rules_for
from core.options.catalogue import OFF, ON, OPTIONS
from core.options.spelling import TYPED_UNITS
from core.rules import Rules

NAMED_VALUES = tuple(
    value
    for option in OPTIONS.values()
    for value in (*option.words, *option.unlisted)
    if value.isalpha() and value not in (ON, OFF)
)
AMOUNTS = {"one": "1", "half": "0.5", "and": ""}
# Their words can end anyone's forfeit, as can the writer's own language's. This never grows, or a
# new language would turn the words of somebody's forfeit into options.
_FAMILIAR_LANGUAGES = ("en", "es", "fr", "it")


@cache
def vocabulary(*only: str) -> Vocabulary:
    """These languages' words or else every language's, as a chat's players need not share one."""
    languages = [words_in(code) for code in LANGUAGES if code in only or not only]

    def items(key: str) -> list[str]:
        return spellings(*(item for words in languages for item in words.items(key)))

    def names(words: Words) -> list[str]:
        return spellings(*words.items("language.names")) if only else language_names(words.language)

    return Vocabulary(
        languages=LANGUAGES,
        games={
            name: game
            for words in languages
            for game in GAMES
            for name in spellings(game_title(words, game), *other_names(words, game))
        },
        options={spelt: name for name in OPTIONS for spelt in items(f"typed-option.{name}")},
        units={spelt: unit for unit in TYPED_UNITS for spelt in items(f"typed-unit.{unit}")},
        kilos=items("typed-kilos"),
        yes=items("typed-yes"),
        no=items("typed-no"),
        no_bluff=items("typed-no-bluff"),
        values={value: items(f"typed-value.{value}") for value in NAMED_VALUES}
        | {words.language: names(words) for words in languages},
        amounts={
            spelt: number
            for amount, number in AMOUNTS.items()
            for spelt in items(f"typed-amount.{amount}")
        },
        short_game=items("typed-short-game"),
        full_game=items("typed-full-game"),
    )


def typed_setup(
    text: str,
    base: Setup,
    *,
    polite: bool = False,
    web: bool = False,
    language: str = DEFAULT_LANGUAGE,
) -> Setup:
    """`language` is that of whoever typed it, and the only one that a mistake is corrected to."""
    own, familiar = vocabulary(language), vocabulary(*sorted({language, *_FAMILIAR_LANGUAGES}))
    setup = parse_setup(text, base, vocabulary(), web=web, own=own, familiar=familiar)
    if not isinstance(setup, Problem):
        if polite and setup.game in RUDE_GAMES:
            raise UserError("polite-mode")
        return setup
    games_here = ", ".join(offered_games(words_in(language), polite))
    if polite and setup.nearest in RUDE_GAMES:
        raise UserError("polite-games", games=games_here)
    if setup.kind == Trouble.unknown_game and not setup.nearest:
        raise UserError("no-such-game", typed=safe_name(setup.typed), games=games_here)
    if setup.kind == Trouble.unknown_option and not setup.nearest:
        raise UserError("no-such-option", typed=safe_name(setup.typed))
    if polite and setup.kind == Trouble.not_for_game:
        games = [game for game in setup.allowed.split(", ") if game not in RUDE_GAMES]
        if not games:
            raise UserError("polite-option", option=setup.option)
        setup = replace(setup, allowed=", ".join(games))
    raise options_error(setup)


def default_setup(settings: ChatSettings, language: str) -> Setup:
    """The chat's own game and house rules or, failing those, the language's game."""
    base = Setup(words_in(language)("default-game"), ())
    setup = typed_setup(settings.setup, base)
    if settings.polite and setup.game in RUDE_GAMES:
        return typed_setup(offered_games(words_in(language), polite=True)[0], setup)
    return setup


def options_error(problem: Problem) -> UserError:
    details = {name: getattr(problem, name) for name in problem.__struct_fields__ if name != "kind"}
    # What was typed goes back into a message, so it is treated like a name.
    return UserError(f"problem-{problem.kind}", **{**details, "typed": safe_name(problem.typed)})


def nearest_rules(setup: Setup, players: int) -> Rules:
    """The rules for this many players or, while they are too few or too many, the nearest."""
    fewest, most = player_range(setup)
    rules = rules_for(setup, min(max(players, fewest), most))
    if isinstance(rules, Problem):
        raise options_error(rules)
    return rules
