"""Which messages each chat should hold for a table, right now.

While a message's slot stays the same it is edited, and a new slot is a new message. One whose slot
is no longer wanted is forgotten or, if fleeting, deleted.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from adapters.screen import Button, Line, Screen
from bot import payloads
from bot.model import slots
from bot.model.messages import Urgency
from bot.model.table import Member, Table
from bot.screens.buttons import control
from bot.screens.formatting import heading
from bot.screens.game.context import ScreenContext, screen_context
from bot.screens.game.cry import cry_screen
from bot.screens.game.hand import away_screen, hand_picture, hand_screen
from bot.screens.game.pile import pile_screen
from bot.screens.game.result import finish_picture, news_screen, result_lines, table_name_lines
from bot.screens.game.standings import standings_picture, standings_screen
from bot.screens.game.wait import wait_screen
from bot.screens.wanted_async import async_messages
from bot.screens.wanted_lobby import lobby_messages
from bot.screens.wanted_message import WantedMessage
from bot.screens.wanted_notices import anonymous_warning, delay_notice
from bot.text.symbols import HAND, card_faces
from bot.text.words import words_in
from core.secrecy import view
from core.view import OwnView, Result


def wanted_messages(table: Table, reader: str) -> list[WantedMessage]:
    """Oldest first. `reader` is a member's key, or the group's."""
    if departure := table.chat_state(reader).departure:
        words = words_in(departure.language)
        notice = Screen(((words("you-were-kicked", table=heading(table, words)),),))
        return [WantedMessage(slots.Kicked().key, notice)] if departure.kicked else []
    player = table.player(reader)
    member = None if player is None else table.members[player]
    if member and "send" in table.abilities.lacks:
        member = replace(member, remote=True)  # their DM must tell all that the group would
    all_wanted = list(lobby_messages(table, reader, member))
    if table.game:
        context = screen_context(
            table, view(table.game, player), member.language if member else table.language
        )
        all_wanted += anonymous_warning(table, context, member)
        all_wanted += _own(table, context, member) if member else _group(table, context)
        all_wanted += delay_notice(table, context, reader)
    return all_wanted


def _group(table: Table, context: ScreenContext) -> Iterator[WantedMessage]:
    game, pictures = context.view, "attach" not in table.abilities.lacks
    yield from _news(context)
    if game.phase == "over":
        yield from _ending(table, context, pictures, pictures)
        return
    if not table.live:
        if game.result:
            yield _result(context, game.result, pictures)
        pile = pile_screen(context, (), _hand_button(table, context), None)
        yield WantedMessage(slots.AsyncPile(game.hand).key, pile, spare_edits=True)
        return
    reactions = table.abilities.sees_reactions if table.people else None
    pile = pile_screen(context, _head(context), _hand_button(table, context), reactions)
    yield WantedMessage(slots.LivePile(game.hand).key, pile, spare_edits=True, emoji=table.emoji)
    if pictures:
        yield from _photo_finish(context)
    yield from _wait(table, context)
    for cry in game.cries:
        # A bluff must leave the group enough budget for the call.
        urgency = Urgency.GAME if cry.word else Urgency.CALL
        slot, screen = slots.Cry(game.hand, cry.number).key, cry_screen(context, cry)
        yield WantedMessage(slot, screen, urgency, emoji=table.emoji, cry=cry.number)


def _own(table: Table, context: ScreenContext, member: Member) -> Iterator[WantedMessage]:
    game, own = context.view, context.view.own
    whispered = member.dm is not None and member.dm.only_for is not None
    pictures = member.pictures != "off"
    # In a live game a picture would push the hand out of sight, so the group gets it instead.
    photo_finish = member.pictures == "on" and member.remote if table.live else pictures
    if not whispered:
        yield from _news(context, everything=member.remote or not table.live)
    if game.phase == "over":
        if not whispered:
            yield from _ending(table, context, pictures, photo_finish)
    elif game.viewer is not None and game.players[game.viewer].away and own:
        yield WantedMessage(slots.Away().key, away_screen(context), fleeting=True)
    elif own is None:
        # Someone who went out in this very hand has already seen the last one's result.
        unseen = None if whispered or game.viewer in game.ring else game.result
        if unseen and (member.remote or unseen.loser == game.viewer):
            yield _result(context, unseen, photo_finish)
    elif table.live:
        yield from _live_hand(table, context, own, member, whispered)
    else:
        if game.result:
            yield _result(context, game.result, photo_finish)
        yield from async_messages(table, context, own, member)


def _live_hand(
    table: Table, context: ScreenContext, own: OwnView, member: Member, whispered: bool
) -> Iterator[WantedMessage]:
    game = context.view
    head = () if whispered else _head(context)
    slot = slots.LiveHand(game.hand, member.asked).key
    racing = not whispered and any(cry.racing and not cry.word for cry in game.cries)
    # During a race, a new message would push the call up the chat.
    if not racing or slot in table.chat_state(member.key).messages:
        yield WantedMessage(slot, hand_screen(context, own, member, head, coached=table.practice))
    if member.pictures == "on":
        caption = Screen(((card_faces(own.cards),), *table_name_lines(context)), silent=True)
        slot = slots.HandPicture(game.hand).key
        yield WantedMessage(
            slot, caption, Urgency.SPARE, fleeting=True, picture=hand_picture(context, own)
        )
    if whispered:
        return
    if member.pictures == "on" and member.remote:
        yield from _photo_finish(context)
    yield from _wait(table, context)
    for cry in game.cries:
        if cry.racing:
            # A finished bluff goes, so that the hand is at the bottom of the chat again.
            slot, screen = slots.Cry(game.hand, cry.number).key, cry_screen(context, cry)
            yield WantedMessage(slot, screen, Urgency.CALL, fleeting=cry.word != 0, cry=cry.number)


def _wait(table: Table, context: ScreenContext) -> Iterator[WantedMessage]:
    if (wait := context.view.wait) is not None:
        screen = wait_screen(context, coached=table.practice)
        yield WantedMessage(slots.Wait(wait).key, screen, wait=wait)


def _ending(
    table: Table, context: ScreenContext, pictures: bool, photo_finish: bool
) -> Iterator[WantedMessage]:
    result = context.view.result
    # A game cut short in mid-hand has already shown its last result.
    if result and (result.hand == context.view.hand or context.view.ending == "by_lot"):
        yield _result(context, result, photo_finish)
    picture = standings_picture(context) if pictures and result else None
    yield WantedMessage(
        slots.Standings().key, standings_screen(context, coached=table.practice), picture=picture
    )


def _result(context: ScreenContext, result: Result, pictures: bool) -> WantedMessage:
    # Silent, as the next message notifies. A player who has just gone out gets no next message.
    is_last = result.out and result.loser == context.view.viewer and context.view.phase != "over"
    screen = Screen(
        (*table_name_lines(context), *result_lines(context, result)), silent=not is_last
    )
    picture = finish_picture(context, result) if pictures else None
    return WantedMessage(slots.Result(result.hand).key, screen, picture=picture)


def _head(context: ScreenContext) -> tuple[Line, ...]:
    """In a live game the result heads the next message, which saves a send."""
    return (*result_lines(context, context.view.result), ()) if context.view.result else ()


def _photo_finish(context: ScreenContext) -> Iterator[WantedMessage]:
    game = context.view
    quiet = game.phase == "passing" and game.cry_count == 0
    if quiet and game.result and (picture := finish_picture(context, game.result)):
        caption = "📸 ", context.words("photo-finish", hand=game.result.hand)
        screen = Screen((caption, *table_name_lines(context)), silent=True)
        yield WantedMessage(
            slots.PhotoFinish(game.result.hand).key, screen, Urgency.SPARE, picture=picture
        )


def _news(context: ScreenContext, *, everything: bool = True) -> Iterator[WantedMessage]:
    for news in context.view.news:
        if everything or news.kind == "rerun" or news.player == context.view.viewer:
            yield WantedMessage(slots.News(news.number).key, news_screen(context, news))


def _hand_button(table: Table, context: ScreenContext) -> Button:
    label = context.words("button-hand")
    if table.dm_link:
        return Button(f"{HAND} {label}", url=table.dm_link)
    return control(HAND, label, payloads.ShowHand(table.id))
