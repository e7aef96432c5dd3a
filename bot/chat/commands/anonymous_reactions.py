"""A reaction by one of a group's anonymous admins. It may be a racer's slap, but whose?"""

from msgspec.structs import replace

from adapters.events import Reaction
from bot.chat.requests.request import Request
from bot.chat.requests.table_lookup import table_in
from bot.model.messages import GROUP
from bot.model.records import chat_key
from bot.model.slots import reaction_move
from bot.model.table import Table
from bot.table.playing import play
from core.commands import Excuse


async def on_anonymous_reaction(request: Request, reaction: Reaction) -> None:
    """Excuse whoever may have made it. It is not their slap, as it may be an onlooker's."""
    services = request.services

    def excuse(table: Table) -> None:
        table.mark_seen(request.event_key)
        if table.game is None or not table.game.cries or not _may_be_a_slap(table, reaction):
            return
        cry = table.game.cry.number
        for racer in table.game.racers:
            if table.members[racer.player].anonymous and not racer.slapped:
                play(table, Excuse(reaction.at, racer.player, cry))

    for thread in (None, *await services.stores.topics.get(chat_key(reaction.chat))):
        table = await table_in(services, replace(reaction.chat, thread=thread))
        if table and any(member.anonymous for member in table.members):
            await services.tables.change(table.id, excuse)


def _may_be_a_slap(table: Table, reaction: Reaction) -> bool:
    """It is on a message that takes slaps, or on one whose id we do not have yet."""
    return any(
        posted.message in (reaction.message, None) or posted.doubled
        for slot, posted in table.chat_state(GROUP).messages.items()
        if not posted.retired and reaction_move(table.id, slot)
    )
