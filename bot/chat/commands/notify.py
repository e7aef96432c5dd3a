"""/notify: a DM when the group's next lobby opens."""

from bot.chat.requests.private_chat import open_dm
from bot.chat.requests.request import Reply, Request, Visibility
from bot.errors import UserError
from bot.model.records import Listener, PersonIndex, chat_key
from bot.text.names import safe_name

MOST_LISTENERS = 100


async def notify_command(request: Request, _: str) -> Reply:
    request.require_person()
    if request.group is None:
        raise UserError("notify-in-group")
    stores, chat = request.services.stores, chat_key(request.group)
    listeners = await stores.listeners.get(chat)
    if request.key in listeners:
        await stores.stop_listening(chat, request.key)
        return request.say("notify-off")
    if len(listeners) >= MOST_LISTENERS:
        raise UserError("too-many-waiting")
    title = safe_name(request.event.title)
    dm = await open_dm(request, request.words("notify-comes-here", chat=title))
    if dm is None:
        raise UserError("open-my-dm")

    def note(index: PersonIndex) -> PersonIndex:
        index.awaited = sorted({*index.awaited, chat})
        return index

    listener = Listener(dm, request.language)
    await stores.person_index.update(request.key, note)
    await stores.listeners.update(chat, lambda all_: {**all_, request.key: listener})
    # The update renewed everyone's request, so their indexes must last as long, for /forgetme.
    for key in listeners:
        await stores.person_index.renew(key)
    return request.say("notify-on", Visibility.BRIEF)
