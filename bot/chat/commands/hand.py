"""/hand, and the buttons that show a hand."""

from msgspec.structs import replace

from adapters.events import Room
from bot.chat import payloads
from bot.chat.requests.lobby_repost import lobby_after_refusal, repost_lobby
from bot.chat.requests.private_chat import whisper_chat
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.web_table import seat_screen
from bot.model.table import Table
from bot.table import seats
from bot.table.actions import apply
from bot.table.chat_actions import ShowHand
from bot.table.lookup import require_table


async def show_hand(request: Request, press: payloads.ShowHand | payloads.ShowOrders) -> Reply:
    """Bring a hand back to the bottom of its chat.

    At a web table the cards are on the page, so the reply is the way there.
    """
    dm = request.event.chat if request.group is None else None

    def show(table: Table) -> str:
        member = apply(table, ShowHand(request.actor))
        repost_lobby(request, table)
        if dm and member.dm != dm:
            member.dm = dm
        elif member.unreachable and (whisper := whisper_chat(request, table)):
            member.dm = whisper
        return "here" if dm or (member.dm and member.dm.only_for) else "dm"

    before = await require_table(request.services, press.table)
    if before.on_page and not before.over and (me := before.member(request.key)) and me.dm:
        seats.require_page(before, request.services.page_url)
        seats.follow_page(before, request.services.page_url)
        return Reply(replace(seat_screen(before, me), silent=False), Visibility.PRIVATE)
    async with lobby_after_refusal(request, before):
        where = await request.change(press.table, show)
    # "Look in your DM" is no use as a DM.
    pointing = where == "dm" and request.event.room != Room.NONE
    return request.say(
        "hand-sent", Visibility.DISCREET if pointing else Visibility.BRIEF, where=where
    )
