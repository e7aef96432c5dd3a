"""Reading a game and its options from what somebody typed."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from core.games import GAMES
from core.options.catalogue import OFF, ON, OPTIONS, PAGE_ONLY, WEB
from core.options.composing import arranged, misfit, with_suitable_numbers, without_defaults
from core.options.forfeit import cut_forfeit
from core.options.setup import Problem, Setup, Trouble
from core.options.spelling import near_miss, quoted, write_seconds
from core.options.vocabulary import Vocabulary

MAX_LENGTH = 300

_WEIGHTS = ("jokers", "pool")
_LONGEST_DURATION = 11  # words, as in `1 day and 2 hours and 30 minutes and 5 seconds`

_Choice = tuple[str, str | None]  # an option and its value; None takes the option away


def parse_setup(
    text: str,
    base: Setup,
    vocabulary: Vocabulary,
    *,
    web: bool = False,
    own: Vocabulary | None = None,
    familiar: Vocabulary | None = None,
) -> Setup | Problem:
    """Lay the game and options in `text` over those of `base`.

    A problem suggests only the reader's `own` words, and the page's options only with `web`.
    Only `familiar` words can end a forfeit.
    """
    if len(text) > MAX_LENGTH:
        return Problem(Trouble.too_long, high=str(MAX_LENGTH))
    if isinstance(cut := cut_forfeit(text, vocabulary, familiar or vocabulary), Problem):
        return cut
    text, typed = cut
    games, words = vocabulary.game_phrases, vocabulary.split(text)
    game = unitless = None
    while words:
        if named := games.take(words):
            if game not in (None, named):
                return Problem(Trouble.conflict, typed=named, option=named, other=game or "")
            game = named
            continue
        before = list(words)
        option = _take_option(words, vocabulary) or _take_lone_value(words, vocabulary)
        if option is None:
            word = "".join(words[:2]) if words[1:2] == ["="] else words[0]
            own = own or vocabulary
            hints = own.hints if web else own.hints_without_page
            return _unknown(word, {} if game else own.game_spellings(), hints, first=not typed)
        if isinstance(option, Problem):
            if web and option.option == "pace":
                return replace(option, allowed=f"{option.allowed}, {WEB}")
            return option
        typed[option[0]] = option[1]
        if option[0] == "clock":
            taken = [word for word in before[: len(before) - len(words)] if word != "="]
            unitless = taken[1] if len(taken) == 2 and taken[1].isdigit() else None
    setup = _laid_over(base, game or base.game, typed)
    if setup.get("pace") == "async" and unitless:
        # Live, a bare number is seconds. Over days that is surely not what was meant.
        allowed = ", ".join(unitless + unit for unit in "smh")
        return Problem(Trouble.bad_value, unitless, option="clock", allowed=allowed)
    return _problem(setup) or without_defaults(with_suitable_numbers(setup))


def _take_lone_value(words: list[str], vocabulary: Vocabulary) -> _Choice | Problem | None:
    """`async`, `siciliano`."""
    choices, length = vocabulary.lone_values.find(words)
    if not choices:
        return None
    if len(choices) > 1:
        either = " / ".join(f"{name}={value}" for name, value in choices)
        return Problem(Trouble.unknown_option, quoted(" ".join(words[:length])), nearest=either)
    name, value = choices[0]
    if words[length : length + 1] == ["="]:
        answer = "".join(words[length + 1 : length + 2])
        if name == "pace" and answer in vocabulary.no_spellings:
            value = "async" if value == "live" else "live"
        elif answer not in vocabulary.yes_spellings:
            option = " ".join(words[:length])
            return Problem(Trouble.bad_value, quoted(answer), option=option, allowed=ON)
        length += 2
    del words[:length]
    return name, None if value == OFF else value


def _take_option(words: list[str], vocabulary: Vocabulary) -> _Choice | Problem | None:
    if _is_count(words, vocabulary):
        words[:2] = [words[1], "=", words[0]]
    name = vocabulary.option_phrases.take(words)
    if name is None:
        return None
    if equals := words[:1] == ["="]:
        del words[0]
    # The button for their level reads `Computers: easy`.
    if name == "bots" and vocabulary.value_phrases["level"].find(words)[1]:
        name = "level"
    text, length = _value_ahead(name, words, vocabulary)
    value = _value(name, text, vocabulary)
    # `bots 3`: with no = sign, what follows is the value only if it can be one.
    unfit = isinstance(value, Problem) and value.kind != Trouble.out_of_range
    if not equals and (unfit or (OPTIONS[name].alone and _counts_the_next(words, vocabulary))):
        value, length = _value(name, "", vocabulary), 0
    del words[:length]
    return value if isinstance(value, Problem) else (name, value)


def _is_count(words: list[str], vocabulary: Vocabulary) -> bool:
    """`3 bots`."""
    counted = vocabulary.option_phrases.find(words[1:2])[0] in ("bots", "hands")
    return counted and words[0].isdigit() and words[2:3] != ["="]


def _counts_the_next(words: list[str], vocabulary: Vocabulary) -> bool:
    """In `jokers 3 bots` the number is the bots', but not in `jokers 50 bots 3`."""
    numbered = "".join(words[2:3]).isdigit() and not _is_count(words[2:], vocabulary)
    return _is_count(words, vocabulary) and not numbered


def _value_ahead(name: str, words: list[str], vocabulary: Vocabulary) -> tuple[str, int]:
    """What would be this option's value, and how many of `words` it takes."""
    value, length = vocabulary.value_phrases[name].find(words)
    if value or not words:
        return value or "", length
    if name == "lang" and (code := re.split("[-_]", words[0])[0]) in vocabulary.languages:
        return code, 1  # pt-BR
    if name == "clock":
        for length in range(min(len(words), _LONGEST_DURATION), 1, -1):
            text, rest = " ".join(words[:length]), words[length - 1 :]
            # Its last word may be the next option's first: `1h 3 bots`, `1h a turno`.
            shared = _counts_the_next(rest, vocabulary) or vocabulary.option_phrases.find(rest)[1]
            if not shared and vocabulary.seconds(text) is not None:
                return text, length
    if name in _WEIGHTS and (weight := re.fullmatch(r"([0-9]+)(\D*)", words[0])):
        if weight[2] in vocabulary.kilo_spellings:
            return weight[1], 1
        unit_follows = "".join(words[1:2]) in vocabulary.kilo_spellings
        if unit_follows and vocabulary.game_phrases.find(words[1:])[1] < 2:  # `chili di merda`
            return words[0], 2
    return words[0], 1


def _value(name: str, text: str, vocabulary: Vocabulary) -> str | Problem | None:
    """The value in its one spelling; None where it only takes the option away."""
    option, words = OPTIONS[name], vocabulary.stored_values(name)
    if text in vocabulary.no_spellings and text not in vocabulary.languages:
        return OFF if name == "bluff" else None
    if option.alone and (not text or text in vocabulary.yes_spellings):
        return None if name == "bluff" else option.alone
    if text in (*words, *option.unlisted):
        return text
    trouble = Trouble.bad_value if text else Trouble.no_value
    if option.span is None:
        return Problem(trouble, quoted(text), option=name, allowed=", ".join(words))
    write = write_seconds if name == "clock" else str
    low, high = map(write, option.span)
    number = vocabulary.seconds(text) if name == "clock" else _whole_number(text)
    if number is None:
        allowed = ", ".join((f"{low}-{high}", *words))
        return Problem(trouble, quoted(text), option=name, allowed=allowed, low=low, high=high)
    if not option.span[0] <= number <= option.span[1]:
        return Problem(Trouble.out_of_range, quoted(text), option=name, low=low, high=high)
    return write(number) if number else None


def _whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[-+]?[0-9]+", text) else None


def _unknown(
    word: str, games: Mapping[str, str], hints: Mapping[str, str], *, first: bool
) -> Problem:
    """Suggest only a near miss. With none, blame the game if it would have come here."""
    spelt = word.partition("=")[0] or word
    if re.fullmatch("[1-9][0-9]?", spelt):
        return Problem(Trouble.unknown_option, spelt, nearest=f"hands={spelt}")
    games = {} if "=" in word else games
    near = near_miss(spelt, {**hints, **games})
    if near in games or (games and first and not near):
        return Problem(Trouble.unknown_game, quoted(word), nearest=games.get(near, ""))
    return Problem(Trouble.unknown_option, quoted(spelt), nearest=hints.get(near, ""))


def _laid_over(base: Setup, game: str, typed: Mapping[str, str | None]) -> Setup:
    options = {name: value for name, value in typed.items() if value is not None}
    old_pace = base.get("pace")
    pace = typed.get("pace", old_pace)
    # These make no sense at the new pace.
    outdated = {"clock": (pace == "async") != (old_pace == "async")}
    outdated |= dict.fromkeys(PAGE_ONLY, pace != WEB)
    for name, value in base.options:
        if name in typed or outdated.get(name):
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
