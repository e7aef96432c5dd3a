"""/notify: a DM when the group's next lobby opens."""

from msgspec.structs import replace

from adapters.screen import Screen
from bot.chat import payloads
from bot.chat.requests.private_chat import open_dm
from bot.chat.requests.request import ChatServices, Reply, Request, Visibility
from bot.chat.screens.buttons import control
from bot.chat.screens.menus import next_game_screen, open_dm_screen
from bot.clock import lead_of
from bot.errors import UserError
from bot.model.records import Listener, PersonIndex, chat_key
from bot.model.table import Table
from bot.text.formatting import heading
from bot.text.names import safe_name
from bot.text.symbols import JOIN
from bot.text.words import words_in

MOST_LISTENERS = 100


async def notify_command(request: Request, _: str) -> Reply:
    request.require_person()
    if request.group is None:
        screen = next_game_screen(request.words, request.words("notify-in-group"))
        return Reply(screen, Visibility.HERE)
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
        link = request.adapter.dm_link("hello")
        return Reply(open_dm_screen(request.words, request.name, link), Visibility.HERE)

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


async def tell_listeners(services: ChatServices, table: Table) -> None:
    """Called for each table that opens."""
    if (home := table.home) is None:
        return
    for key, listener in (await services.stores.listeners.take(chat_key(home))).items():
        if not table.member(key):
            preferences = await services.stores.preferences.get(key)
            words = words_in(preferences.language or listener.language)
            join = control(JOIN, words("button-join"), payloads.Join(table.id), "main")
            screen = Screen(((words("notify-lobby", table=heading(table, words)),),), ((join,),))
            if not table.live and (hours := preferences.quiet_hours):
                night = hours.covers(services.clock.now() - lead_of(services.clock))
                screen = replace(screen, silent=night)
            services.tasks.spawn(
                services.sender.post(listener.dm, screen, f"notify:{table.id}:{key}")
            )
