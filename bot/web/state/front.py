"""The front page of `tappo web`, where a game is chosen."""

from functools import cache

from msgspec import Struct

from bot.present.rules import gist, rules_told
from bot.text.game_options import nearest_rules, typed_setup
from bot.text.games import game_title, offered_games
from bot.text.symbols import GRABS
from bot.text.words import Words, words_in
from core.games import GAMES
from core.options import Setup
from core.options.catalogue import ON, fits
from core.options.composing import SHORT_LIVE_HANDS
from core.rules import Grab, Pack, Pile, Rules, SetOf
from core.simulation import expected_minutes

_COMPUTERS = 3


class Length(Struct, frozen=True):
    """A game against computers."""

    label: str
    options: str  # for `Open.options`


class Offer(Struct, frozen=True):
    game: str
    title: str
    gist: tuple[str, ...]
    pack: Pack
    set_of: SetOf
    grab: Grab
    count: str  # offers that house rule, in a game that takes it
    outline: tuple[str, ...]  # what sets it apart: lines like those of its rules
    rules: tuple[str, ...]
    lengths: tuple[Length, ...]  # the shortest first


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
    rules = _rules(game, "")
    aim, penalty = gist(words, words, rules)
    race = words("page-outline-race", grab=rules.grab)
    twist = f" {words('page-outline-french-pile')}" if rules.penalty == Pile("french") else ""
    return Offer(
        game=game,
        title=game_title(words, game),
        gist=(aim, penalty),
        pack=rules.deck.pack,
        set_of=rules.set_of,
        grab=rules.grab,
        count=words("web-offer-count") if fits("count", ON, GAMES[game]) else "",
        outline=(f"🎴 {aim}", f"{GRABS[rules.grab]} {race}", f"⚖️ {penalty}{twist}"),
        rules=rules_told(words, words, rules, can_type=False)[
            :-2
        ],  # all but the clock and the wait
        lengths=_lengths(words, game),
    )


def _lengths(words: Words, game: str) -> tuple[Length, ...]:
    full = f"bots={_COMPUTERS}"
    options = {"short": f"{full} hands={SHORT_LIVE_HANDS}", "full": full}
    if _minutes(game, options["short"]) >= _minutes(game, full):
        del options["short"]
    return tuple(
        Length(words("page-length", length=length, minutes=_minutes(game, typed)), typed)
        for length, typed in options.items()
    )


@cache
def _minutes(game: str, options: str) -> int:
    return expected_minutes(_rules(game, options), _COMPUTERS + 1)


def _rules(game: str, options: str) -> Rules:
    return nearest_rules(typed_setup(f"web {options}", Setup(game), web=True), _COMPUTERS + 1)
