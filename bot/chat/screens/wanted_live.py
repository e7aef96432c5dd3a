"""Which messages the group and each player should hold during a live hand.

Those with buttons are fleeting, so that no button is left that does nothing.
"""

from collections.abc import Iterator

from adapters.screen import Button, Line, Screen
from bot.chat.screens.game.cry import cry_screen, wait_screen
from bot.chat.screens.game.hand import hand_picture, hand_screen
from bot.chat.screens.game.pile import pile_screen, table_name_lines
from bot.chat.screens.wanted_message import WantedMessage
from bot.model import slots
from bot.model.delays import delays_of
from bot.model.messages import GROUP, Urgency
from bot.model.table import Member, Table
from bot.present.context import ViewContext
from bot.text.symbols import card_faces
from core.view import CryView, OwnView


def live_group_messages(
    table: Table, context: ViewContext, to_hand: Button
) -> Iterator[WantedMessage]:
    game = context.view
    if game.result_showing:
        return
    pile = pile_screen(context, to_hand, table.abilities.sees_reactions if table.people else None)
    slot = slots.LivePile(game.hand).key
    yield WantedMessage(slot, pile, spare_edits=True, fleeting=True, emoji=table.emoji)
    yield from _wait(table, context, GROUP)
    for cry in game.cries:
        # A bluff must leave the group enough budget for the call.
        yield _cry(context, cry, Urgency.GAME if cry.word else Urgency.CALL, table.emoji)


def live_messages(
    table: Table, context: ViewContext, own: OwnView, member: Member
) -> Iterator[WantedMessage]:
    game = context.view
    if game.result_showing:
        return
    if member.whispered:
        # It is posted again under each piece of news, and only once the group's messages are there.
        slot = slots.LiveHand(game.hand, member.asked + (game.news[-1].number if game.news else 0))
        held_back = any(posted.first_try for posted in table.chat_state(GROUP).messages.values())
    else:
        # During a race, a new message would push the call up the chat.
        slot = slots.LiveHand(game.hand, member.asked)
        held_back = any(cry.racing and not cry.word for cry in game.cries)
    if not held_back or slot.key in table.chat_state(member.key).messages:
        screen = hand_screen(context, own, member, coached=table.practice)
        yield WantedMessage(slot.key, screen, fleeting=True)
    if member.pictures == "on":
        yield _picture(context, own)
    if not member.whispered:
        yield from _wait(table, context, member.key)
        yield from (_cry(context, cry, Urgency.CALL) for cry in game.cries if cry.racing)


def _wait(table: Table, context: ViewContext, reader: str) -> Iterator[WantedMessage]:
    game = context.view
    if game.wait is not None:
        screen = wait_screen(context, coached=table.practice)
        yield WantedMessage(slots.CallComing(game.wait).key, screen, fleeting=True, wait=game.wait)
    # It stays through the race, as removing it could move the call under a racer's thumb.
    for slot, posted in table.chat_state(reader).messages.items() if game.cries else ():
        stays = posted.message and not posted.retired
        if stays and isinstance(slots.read_slot(slot), slots.CallComing):
            yield WantedMessage(slot, wait_screen(context), fleeting=True, edited=False)


def _cry(
    context: ViewContext, cry: CryView, urgency: Urgency, emoji: str | None = None
) -> WantedMessage:
    slot, screen = slots.Cry(context.view.hand, cry.number).key, cry_screen(context, cry)
    return WantedMessage(slot, screen, urgency, fleeting=True, emoji=emoji, cry=cry.number)


def _picture(context: ViewContext, own: OwnView) -> WantedMessage:
    lines = (card_faces(own.cards, context.words),), *table_name_lines(context)
    slot, picture = slots.HandPicture(context.view.hand).key, hand_picture(context, own)
    return WantedMessage(
        slot, Screen(lines, silent=True), Urgency.SPARE, fleeting=True, picture=picture
    )


def anonymous_warning(
    table: Table, context: ViewContext, member: Member | None
) -> Iterator[WantedMessage]:
    """In private, since the group may not know who its anonymous admins are."""
    if member and member.anonymous and table.live and not table.over:
        lines = *table_name_lines(context), ("⚠️ ", context.words("anonymous-use-button"))
        yield WantedMessage(slots.AnonymousWarning().key, Screen(lines, silent=True))


def delay_notice(table: Table, context: ViewContext, reader: str) -> Iterator[WantedMessage]:
    delays, words = delays_of(table), context.words
    if not delays.since:
        return
    slot, member, chat = (
        slots.Delay(delays.since).key,
        table.member(reader),
        table.chat_state(reader),
    )
    if member and (chat.failing_since or member.dm is None or member.dm.only_for):
        return
    if context.view.phase != "passing" and slot not in chat.messages:
        return  # it would push a call up the chat
    lines: list[Line] = list(table_name_lines(context))
    if delays.waited_for:
        lines.append(("🐢 ", words("delay-waiting", names=context.listed(delays.waited_for))))
    if delays.played_for:
        lines.append(("🐢 ", words("delay-playing", names=context.listed(delays.played_for))))
    yield WantedMessage(slot, Screen(tuple(lines), silent=True), fleeting=True)
