"""The bot's languages: one folder of Fluent files each."""

import re
from functools import cache, lru_cache
from pathlib import Path

from babel import Locale, localedata
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Pattern

from adapters.events import language_of
from bot.model.records import DEFAULT_LANGUAGE

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the files inside the package; a checkout keeps them beside it.
LOCALE = _PACKAGE / "_locale" if (_PACKAGE / "_locale").is_dir() else _PACKAGE.parent / "locale"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALE.iterdir() if any(folder.glob("*.ftl"))))

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_REFERENCE = re.compile(r"{\s*(-?[a-zA-Z][\w-]*)")
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Words:
    """`words("hand-pick", to="Ann")` is that message in one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        # Parsing a whole language takes a tenth of a second, so each message waits for its use.
        self._unparsed: dict[str, str] = {}
        for file in (LOCALE / language).glob("*.ftl"):
            _, *parts = _ENTRY.split(file.read_text(encoding="utf-8"))
            self._unparsed.update(zip(parts[::2], parts[1::2], strict=True))
        self._format = lru_cache(maxsize=4096)(self._format_anew)

    def __call__(self, key: str, /, **details: str | float) -> str:
        return self._format(key, **details)

    def _format_anew(self, key: str, /, **details: str | float) -> str:
        pattern = self._pattern(key)
        errors: list[Exception] = [LookupError(key)]
        if pattern is not None:
            text, errors = self._bundle.format_pattern(pattern, details)
            if not errors:
                return str(text)
        if self.language == DEFAULT_LANGUAGE:
            raise errors[0]
        return words_in(DEFAULT_LANGUAGE)(key, **details)  # a translation must not stop a game

    def _pattern(self, key: str) -> Pattern | None:
        name, _, attribute = key.partition(".")
        self._parse(name)
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def _parse(self, name: str) -> None:
        if source := self._unparsed.pop(name, None):
            self._bundle.add_resource(FluentResource(f"{name} ={source}"))
            for other in _REFERENCE.findall(source):
                self._parse(other)

    def items(self, key: str) -> list[str]:
        """A message that is a list, with commas between its items."""
        return [item.strip() for item in self(key).split(",")]


def spellings(*names: str) -> list[str]:
    """The names, and also as they are typed on a keyboard with no ä, ö or ü."""
    return [*dict.fromkeys((*names, *(n.lower().translate(_WITHOUT_UMLAUTS) for n in names)))]


@cache
def language_names(language: str) -> list[str]:
    """Its own names for itself, and what each of the other languages calls it."""
    others = (Locale(code).languages.get(language) for code in LANGUAGES if localedata.exists(code))
    return spellings(*words_in(language).items("language.names"), *filter(None, others))


def choose_language(*wishes: str | None) -> str:
    """The first that we speak. Each may have a region, as in "pt-BR"."""
    languages = map(language_of, wishes)
    return next((code for code in languages if code in LANGUAGES), None) or DEFAULT_LANGUAGE


@cache
def words_in(language: str) -> Words:
    return Words(language) if language in LANGUAGES else words_in(DEFAULT_LANGUAGE)
