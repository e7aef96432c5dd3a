"""Reading a game and its options from what somebody typed."""

import re
from collections.abc import Mapping

from core.games import GAMES
from core.options.catalogue import OFF, OPTIONS
from core.options.composing import arranged, misfit, without_defaults
from core.options.setup import Problem, Setup, Trouble
from core.options.spelling import likeness, nearest, parse_seconds, quoted, write_seconds
from core.options.vocabulary import Vocabulary

MAX_LENGTH = 300

_AROUND = "\"'`«»“”‘’()[]<>!¡."
_PACES = OPTIONS["pace"].words


def parse_setup(text: str, base: Setup, vocabulary: Vocabulary) -> Setup | Problem:
    """Lay the game and options in `text` over those of `base`."""
    if len(text) > MAX_LENGTH:
        return Problem(Trouble.too_long, high=str(MAX_LENGTH))
    games, words = vocabulary.game_spellings(), _words(text, vocabulary)
    game: str | None = None
    typed: dict[str, str | None] = {}  # None takes an option away
    while words:
        if named := _take_game(words, games):
            if game not in (None, named):
                return Problem(Trouble.conflict, typed=named, option=named, other=game or "")
            game = named
            continue
        option = _take_option(words, vocabulary)
        if option is None:
            return _unknown(
                words[0], games if game is None else {}, vocabulary.hints, first=not typed
            )
        if isinstance(option, Problem):
            return option
        typed[option[0]] = option[1]
    setup = _laid_over(base, game or base.game, typed)
    if setup.get("pace") == "async" and (bare := _bare_clock(_words(text, vocabulary))):
        # Live, a bare number is seconds. Over days that is surely not what was meant.
        allowed = ", ".join(bare + unit for unit in "smh")
        return Problem(Trouble.bad_value, bare, option="clock", allowed=allowed)
    return _problem(setup) or without_defaults(setup)


def _bare_clock(words: list[str]) -> str | None:
    found = re.search(r"\bclock[= ]([0-9]+)(?= |$)", " ".join(words))
    return found[1] if found else None


def _words(text: str, vocabulary: Vocabulary) -> list[str]:
    text = re.sub(r" ?[=:] ?", "=", vocabulary.standardize(text))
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
    words: list[str], vocabulary: Vocabulary
) -> tuple[str, str | None] | Problem | None:
    if _is_count(words):
        words[:2] = [f"{words[1]}={words[0]}"]
    name, equals, text = words[0].partition("=")
    denied = text in vocabulary.no_spellings
    if name in _PACES and (not equals or denied or text in vocabulary.yes_spellings):
        del words[0]
        return "pace", _PACES[1 - _PACES.index(name)] if denied else name
    if name not in OPTIONS:
        return None
    del words[0]
    # In `jokers 3 bots` the number is the bots', but not in `jokers 50 bots 3`.
    spoken_for = words and _is_count(words) and not (words[2:] and words[2].isdigit())
    if not equals and words and not (OPTIONS[name].alone and spoken_for):
        # `bots 3`: the next word is the value if it can be one.
        value = _value(name, words[0], vocabulary)
        if not isinstance(value, Problem) or value.kind == Trouble.out_of_range:
            text = words.pop(0)
    value = _value(name, text, vocabulary)
    return value if isinstance(value, Problem) else (name, value)


def _is_count(words: list[str]) -> bool:
    """`3 bots`."""
    return words[0].isdigit() and words[1:2] in (["bots"], ["hands"])


def _value(name: str, text: str, vocabulary: Vocabulary) -> str | Problem | None:
    """The value in its one spelling; None where it only takes the option away."""
    option = OPTIONS[name]
    words = tuple(sorted(vocabulary.languages)) if name == "lang" else option.words
    if text in vocabulary.no_spellings and text not in vocabulary.languages:
        return OFF if name == "bluff" else None
    if option.alone and (not text or text in vocabulary.yes_spellings):
        return None if name == "bluff" else option.alone
    if text in words:
        return text
    trouble = Trouble.bad_value if text else Trouble.no_value
    if option.span is None:
        return Problem(trouble, quoted(text), option=name, allowed=", ".join(words))
    write = write_seconds if name == "clock" else str
    low, high = map(write, option.span)
    units = vocabulary.unit_spellings
    number = parse_seconds(text, units) if name == "clock" else _whole_number(text)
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


def _unknown(
    word: str, games: Mapping[str, str], hints: Mapping[str, str], *, first: bool
) -> Problem:
    """Blame a game or an option, whichever the word is more like. A game usually comes first."""
    spelt = word.partition("=")[0] or word
    if spelt.isdigit():
        return Problem(Trouble.unknown_option, quoted(spelt), nearest=f"hands={quoted(spelt)}")
    hint = nearest(spelt, hints)
    if games and "=" not in word:
        like_option = likeness(spelt, hint)
        if likeness(word, nearest(word, games)) >= like_option or (first and like_option < 0.75):
            return _unknown_game(word, games)
    return Problem(Trouble.unknown_option, quoted(spelt), nearest=hints[hint])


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
