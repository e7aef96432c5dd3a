"""Reading a game and its options from what somebody typed."""

import re
from collections.abc import Collection, Mapping
from types import MappingProxyType

from core.games import GAMES
from core.options.catalogue import OFF, ON, OPTIONS
from core.options.composing import arranged, misfit, without_defaults
from core.options.setup import Problem, Setup, Trouble
from core.options.spelling import (
    UNIT_WORD,
    fold,
    likeness,
    nearest,
    quoted,
    read_seconds,
    write_seconds,
)

MAX_LENGTH = 300

_NO_NAMES: Mapping[str, str] = MappingProxyType({})
_YES = (ON, "yes", "true", "si", "oui")
_NO = (OFF, "no", "false", "non", "none")
_AROUND = "\"'`«»“”‘’()[]<>!¡."
_PACES = OPTIONS["pace"].words
_NAMES = {spelt: name for name, option in OPTIONS.items() for spelt in (name, *option.aliases)}
_SPELLINGS = "|".join(sorted(_NAMES, key=len, reverse=True))
# What to suggest for a stray word: `hard` is most likely `level=hard`.
_HINTS = {
    **{
        word: f"{name}={word}" for name in ("deck", "level", "grab") for word in OPTIONS[name].words
    },
    **{word: word for word in (*_NAMES, *_PACES)},
    **dict.fromkeys(("no", "nobluff"), "bluff=off"),
}


def read_setup(
    text: str, base: Setup, *, languages: Collection[str], names: Mapping[str, str] = _NO_NAMES
) -> Setup | Problem:
    """Lay the game and options in `text` over those of `base`."""
    if len(text) > MAX_LENGTH:
        return Problem(Trouble.too_long, high=str(MAX_LENGTH))
    games, words = _spellings(names), _words(text)
    game: str | None = None
    typed: dict[str, str | None] = {}  # None takes an option away
    while words:
        if named := _take_game(words, games):
            if game not in (None, named):
                return Problem(Trouble.conflict, typed=named, option=named, other=game or "")
            game = named
            continue
        option = _take_option(words, languages)
        if option is None:
            return _unknown(words[0], games if game is None else {}, first=not typed)
        if isinstance(option, Problem):
            return option
        typed[option[0]] = option[1]
    setup = _laid_over(base, game or base.game, typed)
    if setup.get("pace") == "async" and (bare := _bare_clock(text)):
        # Live, a bare number is seconds. Over days that is surely not what was meant.
        allowed = ", ".join(bare + unit for unit in "smh")
        return Problem(Trouble.bad_value, bare, option="clock", allowed=allowed)
    return _problem(setup) or without_defaults(setup)


def _bare_clock(text: str) -> str | None:
    found = re.search(r"\bclock[= ]([0-9]+)(?= |$)", " ".join(_words(text)))
    return found[1] if found else None


def _spellings(names: Mapping[str, str]) -> dict[str, str]:
    own = {spelt: game for game, preset in GAMES.items() for spelt in (game, *preset.aliases)}
    return {**{fold(spelt): game for spelt, game in names.items()}, **own}


def _words(text: str) -> list[str]:
    text = fold(text).replace("’", "'")
    text = re.sub(rf"\b(?:{_SPELLINGS})\b", lambda spelt: _NAMES[spelt[0]], text)
    text = re.sub(r"(?<=[0-9])[,.](?=[0-9]{3}\b)", "", text)  # 1,000
    text = re.sub(r"(?<=[0-9]) ?kg\b", "", text)
    text = re.sub(rf"(?<=[0-9]) (?={UNIT_WORD}\b)", "", text)
    text = re.sub(r" ?[=:] ?", "=", text)
    text = re.sub(r"(?<=clock=)([0-9]+),(?=[0-9])", r"\1.", text)  # 1,5h
    words = (word.strip(_AROUND).removeprefix("--") for word in re.split(r"[,; ]", text))
    return [word for word in words if word]


def _take_game(words: list[str], games: Mapping[str, str]) -> str | None:
    for length in range(1 + max(spelt.count(" ") for spelt in games), 0, -1):
        if game := games.get(" ".join(words[:length])):
            del words[:length]
            return game
    return None


def _take_option(
    words: list[str], languages: Collection[str]
) -> tuple[str, str | None] | Problem | None:
    if _is_count(words):
        words[:2] = [f"{words[1]}={words[0]}"]
    name, equals, text = words[0].partition("=")
    if name in _PACES and (not equals or text in (*_YES, *_NO)):
        del words[0]
        return "pace", _PACES[1 - _PACES.index(name)] if text in _NO else name
    if name not in OPTIONS:
        return None
    del words[0]
    # In `jokers 3 bots` the number is the bots', but not in `jokers 50 bots 3`.
    spoken_for = words and _is_count(words) and not (words[2:] and words[2].isdigit())
    if not equals and words and not (OPTIONS[name].alone and spoken_for):
        # `bots 3`: the next word is the value if it can be one.
        value = _value(name, words[0], languages)
        if not isinstance(value, Problem) or value.kind == Trouble.out_of_range:
            text = words.pop(0)
    value = _value(name, text, languages)
    return value if isinstance(value, Problem) else (name, value)


def _is_count(words: list[str]) -> bool:
    """`3 bots`."""
    return words[0].isdigit() and words[1:2] in (["bots"], ["hands"])


def _value(name: str, text: str, languages: Collection[str]) -> str | Problem | None:
    """The value in its one spelling; None where it only takes the option away."""
    option = OPTIONS[name]
    words = tuple(sorted(languages)) if name == "lang" else option.words
    if text in _NO and text not in languages:
        return OFF if name == "bluff" else None
    if option.alone and (not text or text in _YES):
        return None if name == "bluff" else option.alone
    if text in words:
        return text
    trouble = Trouble.bad_value if text else Trouble.no_value
    if option.span is None:
        return Problem(trouble, quoted(text), option=name, allowed=", ".join(words))
    write = write_seconds if name == "clock" else str
    low, high = map(write, option.span)
    number = read_seconds(text) if name == "clock" else _whole_number(text)
    if number is None:
        allowed = ", ".join((f"{low}-{high}", *words))
        return Problem(trouble, quoted(text), option=name, allowed=allowed, low=low, high=high)
    if not option.span[0] <= number <= option.span[1]:
        return Problem(Trouble.out_of_range, quoted(text), option=name, low=low, high=high)
    return write(number) if number else None


def _whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[-+]?[0-9]+", text) else None


def _unknown_game(word: str, games: Mapping[str, str]) -> Problem:
    return Problem(Trouble.unknown_game, quoted(word), nearest=games[nearest(word, games)])


def _unknown(word: str, games: Mapping[str, str], *, first: bool) -> Problem:
    """Blame a game or an option, whichever the word is more like. A game usually comes first."""
    spelt = word.partition("=")[0] or word
    if spelt.isdigit():
        return Problem(Trouble.unknown_option, quoted(spelt), nearest=f"hands={quoted(spelt)}")
    hint = nearest(spelt, _HINTS)
    if games and "=" not in word:
        like_option = likeness(spelt, hint)
        if likeness(word, nearest(word, games)) >= like_option or (first and like_option < 0.75):
            return _unknown_game(word, games)
    return Problem(Trouble.unknown_option, quoted(spelt), nearest=_HINTS[hint])


def _laid_over(base: Setup, game: str, typed: Mapping[str, str | None]) -> Setup:
    options = {name: value for name, value in typed.items() if value is not None}
    pace = base.get("pace") or _PACES[0]
    for name, value in base.options:
        # One pace's clock makes no sense at the other.
        if name in typed or (name == "clock" and (typed.get("pace", pace) or _PACES[0]) != pace):
            continue
        wider = {**options, name: value}
        problems = (None, _problem(arranged(game, options)))
        # What was chosen for another game is kept only where it does no harm.
        if game == base.game or _problem(arranged(game, wider)) in problems:
            options = wider
    return arranged(game, options)


def _problem(setup: Setup) -> Problem | None:
    bots, most = setup.get("bots") or "0", GAMES[setup.game].max_players - 1
    if int(bots) > most:
        return Problem(Trouble.out_of_range, bots, option="bots", low="0", high=str(most))
    return misfit(setup)
