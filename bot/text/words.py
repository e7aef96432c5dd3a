"""The bot's languages: one folder of Fluent files each."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Pattern
from fluent.syntax.ast import Message

from bot.model.records import DEFAULT_LANGUAGE

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the files inside the package; a checkout keeps them beside it.
LOCALE = _PACKAGE / "_locale" if (_PACKAGE / "_locale").is_dir() else _PACKAGE.parent / "locale"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALE.iterdir() if any(folder.glob("*.ftl"))))


class Words:
    """`words("hand-pick", to="Ann")` is that message in one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._names: list[str] = []
        for file in sorted((LOCALE / language).glob("*.ftl")):
            resource = FluentResource(file.read_text(encoding="utf-8"))
            self._bundle.add_resource(resource)
            self._names += [entry.id.name for entry in resource.body if isinstance(entry, Message)]
        self._format = lru_cache(maxsize=4096)(self._format_anew)

    def __call__(self, key: str, /, **details: str | float) -> str:
        return self._format(key, **details)

    def compile(self) -> None:
        """Every message now, rather than each when it is first used."""
        for name in self._names:
            self._bundle.get_message(name)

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
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def items(self, key: str) -> list[str]:
        """A message that is a list, with commas between its items."""
        return [item.strip() for item in self(key).split(",")]


def choose_language(*wishes: str | None) -> str:
    return next((wish for wish in wishes if wish in LANGUAGES), None) or DEFAULT_LANGUAGE


@cache
def words_in(language: str) -> Words:
    return Words(language) if language in LANGUAGES else words_in(DEFAULT_LANGUAGE)
