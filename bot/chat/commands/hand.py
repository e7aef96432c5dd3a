"""/hand, and the buttons that show a hand."""

from msgspec.structs import replace

from adapters.events import Room
from bot.chat import payloads
from bot.chat.requests.lobby_repost import lobby_after_refusal, repost_lobby
from bot.chat.requests.private_chat import whisper_chat
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.web_table import seat_screen
from bot.errors import UserError
from bot.model.table import Table
from bot.table import seats
from bot.table.lookup import require_table
from bot.table.playing import play
from core.commands import Return
from core.secrecy import view


async def show_hand(request: Request, press: payloads.ShowHand | payloads.ShowOrders) -> Reply:
    """Bring a hand back to the bottom of its chat.

    At a web table the cards are on the page, so the reply is the way there.
    """
    dm = request.event.chat if request.group is None else None

    def show(table: Table) -> str:
        player = table.player(request.key)
        if table.over or player is None:
            raise UserError("refusal-game_over" if table.over else "onlooker")
        member = table.members[player]
        if table.game is None and not member.remote:
            raise UserError("not-started")
        play(table, Return(request.event.at, player))
        if table.game and view(table.game, player).own is None:
            raise UserError("refusal-not_playing")
        member.asked += 1
        request.note_person(table)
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
