"""What is wrong with the application's settings in the Developer Portal."""

from collections.abc import Mapping
from typing import Any

from discord import ApplicationFlags, Permissions

from adapters.discord.gateway import FATAL
from adapters.discord.rights import WANTED

Application = Mapping[str, Any]

_GUILD_INSTALL = "0"
_PAGE = "the Developer Portal's Installation page"

ENDPOINT_SET = (
    "Clear the Interactions Endpoint URL in the Developer Portal: "
    "while it is set, no command or press reaches the bot."
)
_NO_GUILD_INSTALL = f"Tick Guild Install on {_PAGE}: without it the bot cannot join a server."
_CODE_GRANT = (
    "Switch off Requires OAuth2 Code Grant on the Developer Portal's Bot page: "
    "while it is on, no link adds the bot to a server."
)
_NO_BOT_SCOPE = (
    f"Add the bot scope to Guild Install on {_PAGE}: "
    "without it Add App installs the commands but not the bot, and no table opens."
)


def failures(application: Application, *, message_content: bool) -> tuple[str, ...]:
    flags = ApplicationFlags()
    flags.value = application.get("flags", 0)
    may_read = flags.gateway_message_content or flags.gateway_message_content_limited
    installs = application.get("integration_types_config")
    found = {
        FATAL[4014]: message_content and not may_read,
        ENDPOINT_SET: application.get("interactions_endpoint_url"),
        _NO_GUILD_INSTALL: installs and _GUILD_INSTALL not in installs,
    }
    return tuple(failure for failure, applies in found.items() if applies)


def warnings(application: Application) -> tuple[str, ...]:
    """These spoil new installs only."""
    if application.get("bot_require_code_grant"):
        return (_CODE_GRANT,)
    guild_install = (application.get("integration_types_config") or {}).get(_GUILD_INSTALL) or {}
    install = guild_install.get("oauth2_install_params") or application.get("install_params")
    if not install or application.get("custom_install_url"):
        return ()  # there is no Add App button, or it follows a link of the host's own
    if "bot" not in install["scopes"]:
        return (_NO_BOT_SCOPE,)
    granted = Permissions(int(install["permissions"]))
    if granted.administrator or granted >= WANTED:
        return ()
    missing = ", ".join(_label(name) for name, on in WANTED & ~granted if on)
    return (f"Add these permissions to Guild Install on {_PAGE}: {missing}.",)


def _label(permission: str) -> str:
    """The library knows View Channels by an old name."""
    return permission.replace("read_messages", "view_channels").replace("_", " ").title()
