"""Which messages a player's DM should hold in a game over days."""

from collections.abc import Iterator

from msgspec.structs import replace

from adapters.screen import Screen
from bot.chat.screens.buttons import plain_lines
from bot.chat.screens.game.cry import cry_screen, sealed_screen, unsealed_screen
from bot.chat.screens.game.hand import hand_picture, hand_screen
from bot.chat.screens.game.over_days import whole_game_buttons
from bot.chat.screens.game.pile import table_name_lines
from bot.chat.screens.quiet_hours import places_screen
from bot.chat.screens.wanted_message import WantedMessage
from bot.model import slots
from bot.model.messages import Urgency
from bot.model.quiet_hours import Night
from bot.model.table import Member, Table
from bot.present.context import ViewContext
from bot.present.hand import is_awaited
from bot.present.missed import missed_notes
from bot.text.formatting import heading
from bot.text.words import words_in
from core.view import OwnView


def zone_question(table: Table, member: Member | None) -> Iterator[WantedMessage]:
    """It stays until it is answered, or the table is over."""
    if member and member.ask_zone and not (table.live or table.over):
        words = words_in(member.language)
        question = places_screen(words, Night())
        screen = replace(question, lines=(*question.lines, (heading(table, words),)))
        yield WantedMessage(slots.ZoneQuestion().key, screen, Urgency.LOBBY, fleeting=True)


def missed_hands(context: ViewContext) -> Iterator[WantedMessage]:
    """For a player whose game ended without them. Anyone else is told in their prompt."""
    if context.view.missed and context.view.own is None:
        screen = Screen(
            (*table_name_lines(context), *plain_lines(*missed_notes(context))), silent=True
        )
        yield WantedMessage(slots.Missed(context.view.missed[-1].hand).key, screen)


def async_messages(
    table: Table, context: ViewContext, own: OwnView, member: Member
) -> Iterator[WantedMessage]:
    """One fleeting message at a time, and a new one whenever the player should be notified."""
    game = context.view
    if game.phase == "showdown":
        return  # the sealed call is a moment away, and shows the sets
    if own.seal == "open":
        cry = game.cries[-1]
        screen = replace(cry_screen(context, cry), silent=True)  # they are watching for it
        slot = slots.Cry(game.hand, cry.number).key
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
        # A guest's hand lists every seat's cards, which leaves no room for what they missed.
        reader = replace(member, remote=False) if game.missed else member
        screen = hand_screen(context, own, reader, coached=False)
        picture = None if member.pictures == "off" else hand_picture(context, own)
    if own.seal != "opening" and not (member.ordering and own.seal is None):
        rows = list(screen.buttons)
        place = len(rows) if own.seal else -1  # on a hand, ✋ stays last
        rows[place:place] = whole_game_buttons(context, own)
        screen = replace(screen, buttons=tuple(rows))
    slot = slots.AsyncHand(game.hand, step, game.cry_count, member.asked).key
    reminder = slots.Reminder(game.hand, step, game.cry_count, member.asked).key
    if (game.overdue and is_awaited(game)) or reminder in table.chat_state(member.key).messages:
        slot = reminder
    yield WantedMessage(slot, screen, fleeting=True, picture=picture, wait=game.wait)
