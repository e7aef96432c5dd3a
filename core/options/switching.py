"""The lobby's switches: each shows an option's value and moves it to the next that fits."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from msgspec import Struct

from core.games import GAMES
from core.options.catalogue import OFF, ON, OPTIONS, WEB
from core.options.composing import compose, rules_for
from core.options.reading import parse_setup
from core.options.setup import Problem, Setup
from core.options.spelling import write_seconds
from core.options.vocabulary import Vocabulary
from core.rules import Pile, Rules

_LIVE_CLOCKS = ("10s", "20s", "45s", "2m")
_COUNT_CLOCKS = ("3s", "5s", "10s")
_ASYNC_CLOCKS = ("1h", "4h", "12h", "1d", "3d")
_POOLS = {"italian": (OFF, "30", "50", "100"), "french": (OFF, "100", "500", "1000")}


class Switch(Struct, frozen=True):
    name: str
    value: str
    next: str  # for `parse_setup`


def switches(
    setup: Setup, players: int, languages: Collection[str], *, web: bool = False
) -> tuple[Switch, ...]:
    """With `web`, the pace can be switched to the page."""
    return _switches(setup, players, tuple(languages), web)


@lru_cache(maxsize=256)
def _switches(
    setup: Setup, players: int, languages: tuple[str, ...], web: bool
) -> tuple[Switch, ...]:
    preset = GAMES[setup.game]
    players = max(players, preset.min_players)
    rules, standing = compose(setup, players), rules_for(setup, players)
    vocabulary = _stored_words(languages)
    found = []
    for name, option in OPTIONS.items():
        if name == "bots" or not option.fits(preset):
            continue
        value, steps = _value(name, setup, rules), _steps(name, rules, languages)
        if web and name == "pace":
            steps = (*steps, WEB)
        for step, text in _moves(name, value, steps):
            moved = parse_setup(text, setup, vocabulary)
            if isinstance(moved, Problem) or _value(name, moved, compose(moved, players)) != step:
                continue
            # A problem that the lobby already has is no reason to hide a switch.
            if not isinstance(outcome := rules_for(moved, players), Problem) or outcome == standing:
                found.append(Switch(name, value, text))
                break
    return tuple(found)


@cache
def _stored_words(languages: tuple[str, ...]) -> Vocabulary:
    return Vocabulary(languages)


def _steps(name: str, rules: Rules, languages: Collection[str]) -> tuple[str, ...]:
    if name == "lang":
        return tuple(sorted(languages))
    if name == "clock" and rules.passing.count:
        return _COUNT_CLOCKS
    if name == "clock":
        return _LIVE_CLOCKS if rules.live else _ASYNC_CLOCKS
    if name == "grab":  # with the way back to the game's own
        return tuple(dict.fromkeys((*OPTIONS[name].steps, GAMES[rules.game].rules.grab)))
    if name == "pool" and isinstance(rules.penalty, Pile):
        return _POOLS[rules.penalty.kind]
    return OPTIONS[name].steps or OPTIONS[name].words


def _moves(name: str, value: str, steps: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each other step, in the order of the cycle, with a way to type it."""
    position = steps.index(value) if value in steps else len(steps)
    for step in (*steps[position + 1 :], *steps[:position]):
        # A default follows the size of the table, where a choice won't. A count's can't be typed.
        if name in ("deck", "courts") or step == _COUNT_CLOCKS[0]:
            yield step, f"{name}=off"
        yield step, f"{name}={step}"


def _value(name: str, setup: Setup, rules: Rules) -> str:
    """The value in force, whether it was chosen or is the default."""
    defaults = {
        "pace": "live",
        "clock": write_seconds(rules.clock // 1_000),
        "hands": str(rules.hands or "all"),
        "grab": rules.grab,
        "deck": rules.deck.pack,
        "turns": ON if rules.passing.turns else OFF,
        "bluff": ON if rules.bluffs else OFF,
        "level": rules.level,
    }
    if isinstance(pile := rules.penalty, Pile):
        defaults["score"] = pile.score
        defaults["courts"] = "-".join(map(str, dict.fromkeys(pile.courts)))
    return setup.get(name) or defaults.get(name, OFF)
