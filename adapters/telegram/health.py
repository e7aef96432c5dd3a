"""What the operator should know about the bot's set-up on Telegram's side."""

import contextlib

from msgspec.structs import replace

from adapters.contract import ChatError, Identity
from adapters.telegram import wire
from adapters.telegram.api import Api

# In seconds. Telegram keeps its last error for ever, and retries an update within two minutes.
_STILL_FAILING = 10 * 60
_WORTH_TELLING = 24 * 3600

_NO_GROUPS = "The bot cannot be added to groups: allow it with /setjoingroups in @BotFather."


async def with_findings(
    identity: Identity, api: Api, me: wire.Me, webhook: str | None, now: int
) -> Identity:
    """`webhook` is the address that we would set, or None if we would poll."""
    warnings, failures = [] if me.can_join_groups else [_NO_GROUPS], []
    hook = wire.WebhookInfo()
    with contextlib.suppress(ChatError):  # the bot can run without knowing
        hook = await api.fetch(wire.WebhookInfo, "getWebhookInfo", {})
    age = now // 1000 - hook.last_error_date
    if hook.url and hook.last_error_message and age < _WORTH_TELLING:
        error = (
            f"Telegram could not deliver to the webhook {max(age, 0) // 60} min ago"
            f" ({hook.last_error_message}). Updates waiting: {hook.pending_update_count}."
        )
        if hook.url != webhook:
            warnings.append(f"{error} Its address is not PUBLIC_URL's, and `run` replaces it.")
        elif hook.pending_update_count and age < _STILL_FAILING:
            failures.append(f"{error} Check that the bot runs, and that PUBLIC_URL leads to PORT.")
        else:
            warnings.append(f"{error} A restart can cause that; if it recurs, check PUBLIC_URL.")
    return replace(identity, warnings=tuple(warnings), failures=tuple(failures))
