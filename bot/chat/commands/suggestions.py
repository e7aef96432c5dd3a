"""What to offer while a game, its options or a language is being typed.

A suggestion is its own text, since a chat sends what it shows once that has been edited.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from adapters.abilities import Abilities
from adapters.optional import MAX_SUGGESTION_LENGTH, MAX_SUGGESTIONS, Draft
from bot.chat.requests.request import ChatServices, Request
from bot.errors import UserError
from bot.model.table import Table
from bot.night.opening import check_night_setup, fit_for_a_night
from bot.night.options import cut_options, read_schedule
from bot.present.rules import option_label
from bot.store.connection import STORE_ERRORS
from bot.table.setups import check_setup
from bot.text.game_options import typed_setup
from bot.text.games import game_title, offered_games, other_names
from bot.text.words import LANGUAGES, language_names, words_in
from core.games import GAMES
from core.options import Setup, fold
from core.options.catalogue import OPTIONS, PAGE_ONLY, WEB, fits

_LONGEST_PHRASE = 4  # words
# For the options that list no values of their own.
_EXAMPLES = {"pool": ("50", "100"), "bots": ("2", "1", "3"), "lang": LANGUAGES}
_NIGHT_EXAMPLES = {"rounds": ("=2", "=5"), "at": (" 21:00", " 20:00"), "weekly": ("",)}
_LIVE_CLOCKS, _ASYNC_CLOCKS = ("45s", "10s", "2m"), ("1d", "4h", "3d")


class _Phrase(NamedTuple):
    text: str
    option: str  # empty for a game or a language
    spellings: str  # every way to ask for it, as `_searchable` writes them

    def matches(self, typed: str) -> bool:
        return _searchable(typed) in self.spellings


async def suggest(services: ChatServices, draft: Draft) -> Sequence[str]:
    request = Request(services, draft)
    try:
        await request.fetch_settings()
    except STORE_ERRORS:
        return ()  # the chat may be a polite one
    if len(draft.text) > MAX_SUGGESTION_LENGTH:
        return ()
    if draft.parameter == "language":
        return [phrase.text for phrase in _languages() if phrase.matches(draft.text)]
    if draft.name == "settings" and request.group is None:
        return ()  # a DM's settings take no options
    read = _reader(request, draft)
    # Enter takes the first suggestion, which must not turn `hands=1` into `hands=10`.
    typed = draft.text.strip()
    own = [typed] if typed and read(typed) else []
    games = _games(request.language, request.settings.polite)
    if draft.parameter == "game":
        more: Iterator[str] = (
            game.text for game in games if game.matches(typed) and read(game.text)
        )
    else:
        options = partial(_options, request.language)
        if draft.name == "night":
            options = partial(_night_options, request.language)
        more = _completions(draft.text, read, options, () if draft.others else games)
    return list(dict.fromkeys([*own, *islice(more, MAX_SUGGESTIONS - len(own))]))


def _reader(request: Request, draft: Draft) -> Callable[[str], Setup | None]:
    """Gives the setup that a text would stand for there, or None if it would be refused."""
    base = request.chat_setup()
    table = Table(id="", setup=base, host=request.key, expires=0, home=request.group)
    table.abilities, table.page_url = draft.abilities or Abilities(), request.services.page_url

    def read_night(text: str) -> Setup:
        """With its schedule among the options, so that a phrase for that counts as a change."""
        _, rest = read_schedule(text, request.preferences.zone, draft.at, request.words)
        table.setup = request.chosen_setup(rest, fit_for_a_night(base))
        check_night_setup(table)
        return Setup(table.setup.game, (*table.setup.options, *cut_options(text)[0].items()))

    def read(text: str) -> Setup | None:
        if len(text) > MAX_SUGGESTION_LENGTH:
            return None
        whole = f"{draft.others} {text}"
        try:
            if draft.name == "night":
                return read_night(whole)
            table.setup = request.chosen_setup(whole, base)
            if draft.name != "rules":
                check_setup(table)
        except UserError:
            return None
        return table.setup

    return read


def _completions(
    typed: str,
    read: Callable[[str], Setup | None],
    options: Callable[[bool], list[_Phrase]],
    games: Sequence[_Phrase],
) -> Iterator[str]:
    """Finish the last phrase or, if it is finished, add one more."""
    starts = [word.start() for word in re.finditer(r"[^\s,;]+", typed)][-_LONGEST_PHRASE:]
    for start in starts if typed == typed.rstrip() or not read(typed) else ():
        head, tail = typed[:start], typed[start:]
        if setup := read(head):
            phrases = (*options(setup.get("pace") == "async"), *games)
            texts = (head + phrase.text for phrase in phrases if phrase.matches(tail))
            if found := [text for text in texts if read(text) not in (None, setup)]:
                yield from found
                return
    if setup := read(typed):
        head = typed.strip(" ,;") and f"{typed.strip(' ,;')}, "
        offered = {name for name, _ in setup.options}
        for phrase in options(setup.get("pace") == "async"):
            if phrase.option not in offered and read(head + phrase.text) not in (None, setup):
                offered.add(phrase.option)
                yield head + phrase.text


@cache
def _languages() -> list[_Phrase]:
    return [
        _phrase(words("language"), "", words.language, *language_names(words.language))
        for words in map(words_in, LANGUAGES)
    ]


@cache
def _games(language: str, polite: bool) -> list[_Phrase]:
    words = words_in(language)
    return [
        _phrase(game_title(words, game), "", game, *other_names(words, game))
        for game in offered_games(words, polite)
    ]


@cache
def _options(language: str, over_days: bool) -> list[_Phrase]:
    examples = {**_EXAMPLES, "clock": _ASYNC_CLOCKS if over_days else _LIVE_CLOCKS}
    return [
        _option(language, name, value)
        for name, option in OPTIONS.items()
        for value in examples.get(name) or option.steps or (*option.words, *option.unlisted)
    ]


def _night_options(language: str, over_days: bool) -> list[_Phrase]:
    words, phrases = words_in(language), []
    for name, values in _NIGHT_EXAMPLES.items():
        spelt = words.items(f"night-typed-option.{name}")[0]
        phrases += [_phrase(spelt + value, name, name + value) for value in values]
    return [*phrases, *_options(language, over_days)]


@cache
def _option(language: str, name: str, value: str) -> _Phrase:
    """In the words of its button, where typing those means the same."""
    words, stored = words_in(language), f"{name}={value}"
    spellings = [f"{spelt}={value}" for spelt in words.items(f"typed-option.{name}")]
    if name != "bots":  # computers are shown as seats
        spellings.insert(0, option_label(words, name, value))
    game = next(game for game, preset in GAMES.items() if fits(name, value, preset))
    meaning = partial(_meaning, game=game, on_page=name in PAGE_ONLY)
    meant = meaning(stored)
    shown = next((text for text in spellings if meant and meaning(text) == meant), stored)
    return _phrase(shown, name, stored, *spellings)


def _meaning(text: str, game: str, on_page: bool) -> Setup | None:
    try:
        return typed_setup(text, Setup(game, (("pace", WEB),) if on_page else ()))
    except UserError:
        return None


def _phrase(text: str, option: str, *others: str) -> _Phrase:
    return _Phrase(text, option, "\n".join(map(_searchable, (text, *others))))


def _searchable(text: str) -> str:
    """Each word after a space, so that a search finds the starts of words."""
    return "".join(f" {word}" for word in re.findall(r"\w+", fold(text)))
