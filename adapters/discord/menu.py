"""The bot's menu as slash commands."""

from collections.abc import Iterable, Mapping

from discord import AppCommandOptionType, AppCommandType, Locale

from adapters.contract import MenuEntry, Parameter
from adapters.discord.render import Json
from adapters.events import language_of

MAX_DESCRIPTION = 100
IN_SERVERS_AND_OWN_DM = [0, 1]
INSTALLED_IN_A_SERVER = [0]
_ENTRY_POINT = 4
_READ_ONLY = {"application_id", "version", "name_localized", "description_localized"}


def slash_command(entry: MenuEntry) -> Json:
    return {
        "type": AppCommandType.chat_input.value,
        "name": entry.name,
        "options": [_option(parameter) for parameter in entry.parameters],
        "contexts": IN_SERVERS_AND_OWN_DM,
        "integration_types": INSTALLED_IN_A_SERVER,
        **_described(entry.descriptions),
    }


def entry_points(registered: Iterable[Json]) -> list[Json]:
    """With Activities on, Discord adds one of these and refuses a menu that leaves it out."""
    return [
        {name: value for name, value in command.items() if name not in _READ_ONLY}
        for command in registered
        if command.get("type") == _ENTRY_POINT
    ]


def _option(parameter: Parameter) -> Json:
    kind = AppCommandOptionType.user if parameter.person else AppCommandOptionType.string
    option = {"type": kind.value, "name": parameter.name, **_described(parameter.descriptions)}
    return option | {"autocomplete": True} if parameter.suggestions else option


def _described(descriptions: Mapping[str, str]) -> Json:
    return {
        "description": descriptions["en"][:MAX_DESCRIPTION],
        "description_localizations": {
            locale.value: descriptions[language][:MAX_DESCRIPTION]
            for locale in Locale
            for language in descriptions
            if language == language_of(locale.value) != "en"
        },
    }
