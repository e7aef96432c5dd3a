"""What Telegram shows of the bot itself: its menus of commands, and its descriptions."""

from collections.abc import Iterable, Mapping, Sequence

from adapters.contract import Audience, MenuEntry
from adapters.optional import Profile
from adapters.telegram.api import Api
from adapters.telegram.markup import clipped

MAX_COMMAND_DESCRIPTION = 256
MAX_DESCRIPTION = 512
MAX_SUMMARY = 120

_SCOPES: dict[Audience, str] = {
    "dm": "all_private_chats",
    "group": "all_group_chats",
    "admin": "all_chat_administrators",
}


async def set_menus(api: Api, menu: Sequence[MenuEntry]) -> None:
    for language in _known(language for entry in menu for language in entry.descriptions):
        for audience, scope in _SCOPES.items():
            commands = [
                {"command": entry.name, "description": _description(entry, language)}
                for entry in menu
                if audience in entry.listed_for
            ]
            fields = {"commands": commands, "scope": {"type": scope}}
            await api.call("setMyCommands", fields | _in(language), quiet=True)
        # Earlier releases set one menu for everybody, which Telegram keeps until it is deleted.
        await api.call("deleteMyCommands", _in(language), quiet=True)


async def set_descriptions(api: Api, profile: Profile) -> None:
    await _set(api, "MyDescription", "description", profile.description, MAX_DESCRIPTION)
    await _set(api, "MyShortDescription", "short_description", profile.summary, MAX_SUMMARY)


async def _set(api: Api, name: str, field: str, texts: Mapping[str, str], most: int) -> None:
    current = (await api.fetch(dict[str, str], f"get{name}", {}, quiet=True)).get(field)
    if not current or current == clipped(texts["en"], most):
        for language in _known(texts):
            fields = {field: clipped(texts[language], most), **_in(language)}
            await api.call(f"set{name}", fields, quiet=True)


def _description(entry: MenuEntry, language: str) -> str:
    text = entry.descriptions.get(language) or entry.descriptions["en"]
    return clipped(text, MAX_COMMAND_DESCRIPTION)


def _known(languages: Iterable[str]) -> list[str]:
    """Telegram refuses any code but one of two letters, which stands for all its regions."""
    return sorted({language for language in languages if len(language) == 2})


def _in(language: str) -> dict[str, str]:
    """English is for every language that has no text of its own."""
    return {} if language == "en" else {"language_code": language}
