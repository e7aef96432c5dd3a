"""Which messages a player's DM should hold in a game over days."""

from collections.abc import Iterator

from bot.model import slots
from bot.model.messages import Urgency
from bot.model.table import Member, Table
from bot.screens.game.context import ScreenContext
from bot.screens.game.cry import cry_screen, sealed_screen, unsealed_screen
from bot.screens.game.hand import hand_picture, hand_screen
from bot.screens.wanted_message import WantedMessage
from core.view import OwnView


def async_messages(
    table: Table, context: ScreenContext, own: OwnView, member: Member
) -> Iterator[WantedMessage]:
    """One fleeting message at a time, and a new one whenever the player should be notified."""
    game = context.view
    if game.phase == "showdown":
        return  # the sealed call is a moment away, and shows the sets
    if own.seal == "open":
        cry = game.cries[-1]
        slot, screen = slots.Cry(game.hand, cry.number).key, cry_screen(context, cry)
        yield WantedMessage(slot, screen, Urgency.CALL, fleeting=True, cry=cry.number)
        return
    picture = None
    if own.seal in ("sealed", "opening"):
        step, screen = "sealed", sealed_screen(context, opening=own.seal == "opening")
    elif game.cries:
        step, screen = "unsealed", unsealed_screen(context, game.cries[-1], own)
    else:
        # Under a standing order a new pass needs no notification.
        step = "ordered" if own.order else str(game.pass_number)
        screen = hand_screen(context, own, member, (), coached=False)
        picture = None if member.pictures == "off" else hand_picture(context, own)
    slot = slots.AsyncHand(game.hand, step, game.cry_count, member.asked).key
    reminder = slots.Reminder(game.hand, step, game.cry_count, member.asked).key
    if (game.overdue and game.viewer in game.waiting) or reminder in table.chat_state(
        member.key
    ).messages:
        slot = reminder
    yield WantedMessage(slot, screen, fleeting=True, picture=picture, wait=game.wait)
