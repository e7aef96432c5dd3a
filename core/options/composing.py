"""From a setup to the rules that it stands for, or the reason that there are none."""

from typing import cast

from msgspec.structs import replace

from core.cards import LATIN_RANKS
from core.games import GAMES
from core.options.catalogue import EACH, OFF, ON, OPTIONS, PAGE_ONLY, WEB, fits
from core.options.setup import Problem, Setup, Trouble, as_typed
from core.options.spelling import parse_seconds
from core.rules import Deck, Pack, Passing, Pile, Rules

LATIN_SEATS = len(LATIN_RANKS)
SICILIAN_SEATS = (3, 4)
ASYNC_CLOCK = 12 * 3_600_000
ASYNC_HANDS = 5
COUNT_CLOCK = 3_000
SHORT_LIVE_HANDS, SHORT_ASYNC_HANDS = 5, 3
# A heavy share of each pile. In the French one it takes a joker.
_POOL_KILOS = {"italian": 50, "sicilian": 30, "french": 500}
_COURT_KILOS = {"8-9-10": (8, 9, 10), "10": (10, 10, 10)}

_FLUSHES = {"king": ("K",), "seven": ("7",), "both": ("K", "7")}


def rules_for(setup: Setup, players: int) -> Rules | Problem:
    return misfit(setup) or _wrong_size(setup, players) or compose(setup, players)


def player_range(setup: Setup) -> tuple[int, int]:
    preset = GAMES[setup.game]
    if setup.get("deck") == "sicilian":
        return SICILIAN_SEATS
    most = LATIN_SEATS if _latin_by_choice(setup) else preset.max_players
    return preset.min_players, min(most, preset.max_players)


def misfit(setup: Setup) -> Problem | None:
    """What is wrong with these options for this game, however many play."""
    preset = GAMES[setup.game]
    for name, value in setup.options:
        pool_puts_out = value == EACH and setup.get("pool")
        if not (fits(name, value, preset) or pool_puts_out):
            games = ", ".join(game for game, other in GAMES.items() if fits(name, value, other))
            option = as_typed(name, value)
            return Problem(Trouble.not_for_game, typed=option, option=option, allowed=games)
    if setup.get("ciuccio") and _pack(setup, preset.min_players) != "latin":
        return Problem(Trouble.needs_latin, option="ciuccio", other="deck=french")
    if setup.get("pace") == WEB:
        for name in ("talk", "questions"):
            if setup.get(name):
                return Problem(Trouble.conflict, option=name, other=WEB)
    elif page_only := next(filter(setup.get, PAGE_ONLY), None):
        return Problem(Trouble.needs_web, option=page_only)
    if setup.get("count") and setup.get("turns"):
        return Problem(Trouble.conflict, option="count", other="turns")
    if setup.get("deck") == "sicilian":
        for name, value in setup.options:
            if name == "courts" or (name == "flush" and "K" in _FLUSHES[value]):
                option = as_typed(name, value)
                return Problem(Trouble.conflict, option=option, other="deck=sicilian")
    return None


def _latin_by_choice(setup: Setup) -> str | None:
    """The option that holds this table to a Latin pack."""
    if setup.get("deck") == "latin":
        return "deck=latin"
    return "ciuccio" if setup.get("ciuccio") else None


def _wrong_size(setup: Setup, players: int) -> Problem | None:
    low, high = player_range(setup)
    if low <= players <= high:
        return None
    if players < low:
        kind, option = Trouble.too_few, ""
    elif setup.get("deck") == "sicilian":
        kind, option = Trouble.sicilian_size, "deck=sicilian"
    elif players > GAMES[setup.game].max_players:
        kind, option = Trouble.too_many, ""
    else:
        kind, option = Trouble.pack_too_small, _latin_by_choice(setup) or ""
    return Problem(kind, option=option, low=str(low), high=str(high))


def compose(setup: Setup, players: int) -> Rules:
    """Lay the options over the game's own rules, without asking whether they fit."""
    own = GAMES[setup.game].rules
    live = setup.get("pace") != "async"
    deck = _deck(setup, own.deck, players)
    hands, seconds = setup.get("hands"), parse_seconds(setup.get("clock") or "")
    usual_hands, usual_clock = (own.hands, own.clock) if live else (ASYNC_HANDS, ASYNC_CLOCK)
    if setup.get("count"):
        usual_clock = COUNT_CLOCK
    return replace(
        own,
        deck=deck,
        passing=_passing(setup, own.passing),
        grab=setup.get("grab") or own.grab,
        penalty=_pile(setup, own.penalty, deck) if isinstance(own.penalty, Pile) else own.penalty,
        talk=own.talk or bool(setup.get("talk")),
        bluffs=own.bluffs and setup.get("bluff") != OFF,
        hands=usual_hands if hands is None else None if hands == "all" else int(hands),
        live=live,
        page=setup.get("pace") == WEB,
        silent=bool(setup.get("silent")),
        clock=seconds * 1_000 if seconds else usual_clock,
        level=setup.get("level") or own.level,
    )


def _passing(setup: Setup, own: Passing) -> Passing:
    if setup.get("turns") and not own.turns:
        return Passing("right", turns=True)
    return replace(own, count=True) if setup.get("count") else own


def _pack(setup: Setup, players: int) -> Pack:
    if chosen := setup.get("deck"):
        return "latin" if chosen == "sicilian" else cast(Pack, chosen)
    return "french" if players > LATIN_SEATS else GAMES[setup.game].rules.deck.pack


def _deck(setup: Setup, own: Deck, players: int) -> Deck:
    deck = replace(own, pack=_pack(setup, players))
    if setup.get("deck") == "sicilian":
        deck = replace(deck, ranks="sicilian")
    if own.extra or setup.get("ciuccio") or setup.get("turns"):
        deck = replace(deck, extra="ciuccio" if deck.pack == "latin" else "joker")
    return deck


def _pile(setup: Setup, own: Pile, deck: Deck) -> Pile:
    all_ten = own.kind == "italian" and deck.pack == "french"
    jokers, pool = setup.get("jokers"), setup.get("pool")
    return replace(
        own,
        score=setup.get("score") or own.score,
        courts=_COURT_KILOS.get(setup.get("courts") or ("10" if all_ten else ""), own.courts),
        jokers=int(jokers) if jokers else own.jokers,
        flush=_FLUSHES.get(setup.get("flush") or "", own.flush),
        pool=int(pool) if pool else own.pool,
        questions=own.questions or bool(setup.get("questions")),
    )


def arranged(game: str, options: dict[str, str]) -> Setup:
    return Setup(game, tuple((name, options[name]) for name in OPTIONS if name in options))


def with_suitable_numbers(setup: Setup) -> Setup:
    """Give a number to a short game and to a pool that were asked for without one."""
    options, penalty = dict(setup.options), GAMES[setup.game].rules.penalty
    if options.get("hands") == ON:
        over_days = setup.get("pace") == "async"
        options["hands"] = str(SHORT_ASYNC_HANDS if over_days else SHORT_LIVE_HANDS)
    if options.get("pool") == ON and isinstance(penalty, Pile):
        pile = "sicilian" if setup.get("deck") == "sicilian" else penalty.kind
        options["pool"] = str(_POOL_KILOS[pile])
    return arranged(setup.game, options)


def without_defaults(setup: Setup) -> Setup:
    """Drop each value that changes nothing at any size of table."""
    preset = GAMES[setup.game]
    sizes = (preset.min_players, preset.max_players)
    for name, _ in setup.options:
        if name in ("bots", "lang") or OPTIONS[name].is_flag:
            continue
        rest = Setup(setup.game, tuple(option for option in setup.options if option[0] != name))
        if all(compose(rest, size) == compose(setup, size) for size in sizes):
            setup = rest
    return setup
