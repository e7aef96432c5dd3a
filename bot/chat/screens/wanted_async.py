"""Which messages a player's DM should hold in a game over days."""

from collections.abc import Iterator

from msgspec.structs import replace

from adapters.screen import Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control, plain_lines
from bot.chat.screens.game.cry import cry_screen, sealed_screen, unsealed_screen
from bot.chat.screens.game.hand import hand_picture, hand_screen
from bot.chat.screens.game.over_days import nudge_buttons, order_buttons
from bot.chat.screens.game.pile import moment, table_name_lines
from bot.chat.screens.quiet_hours import zone_screen
from bot.chat.screens.wanted_message import WantedMessage
from bot.clock import DAY
from bot.model import slots
from bot.model.messages import Urgency
from bot.model.quiet_hours import Night
from bot.model.table import LONGEST_PAUSE, Member, Table
from bot.model.turns import is_awaited, turn_of
from bot.present.context import ViewContext
from bot.present.missed import missed_notes
from bot.text.formatting import heading
from bot.text.symbols import START
from bot.text.words import words_in
from core.view import OwnView


def zone_question(table: Table, member: Member | None) -> Iterator[WantedMessage]:
    """It stays until it is answered, or the table is over."""
    if member and member.ask_zone and not (table.live or table.over):
        words = words_in(member.language)
        question = zone_screen(words, Night())
        screen = replace(question, lines=(*question.lines, (heading(table, words),)))
        yield WantedMessage(slots.ZoneQuestion().key, screen, Urgency.LOBBY, fleeting=True)


def missed_hands(context: ViewContext) -> Iterator[WantedMessage]:
    """For a player whose game ended without them. Anyone else is told in their prompt."""
    if context.view.missed and context.view.own is None:
        screen = Screen(
            (*table_name_lines(context), *plain_lines(*missed_notes(context))), silent=True
        )
        yield WantedMessage(slots.Missed(context.view.missed[-1].hand).key, screen)


def pause_notice(table: Table, context: ViewContext, member: Member | None) -> WantedMessage:
    """In the place of a player's prompt, or of the group's pile."""
    words, ends = context.words, moment(context, table.paused_at + LONGEST_PAUSE)
    lines = (context.heading,), ("⏸️ ", words("paused", days=LONGEST_PAUSE // DAY), " ", ends)
    resume = control(START, words("button-resume"), payloads.Resume(table.id), "main")
    rows = ((resume,),) if member is None or member.key == table.host else ()
    slot = slots.Paused(table.paused_at, member.asked if member else 0).key
    return WantedMessage(slot, Screen(lines, rows, silent=True), fleeting=True)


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
    if own.seal in ("sealed", "done") and (
        row := order_buttons(context, own) + nudge_buttons(context)
    ):
        screen = replace(screen, buttons=(*screen.buttons, row))
    slot = slots.AsyncHand(game.hand, step, game.cry_count, member.asked).key
    reminder = slots.Reminder(game.hand, step, game.cry_count, member.asked).key
    # A nudge is the turn's reminder, so that no other follows it.
    late = is_awaited(game) and (game.overdue or (game.viewer, turn_of(game)) in table.nudges)
    if late and own.seal != "opening":
        note = context.words("reminder" if game.overdue else "nudge")
        screen = replace(screen, lines=(("🔔 " if game.overdue else "👋 ", note), *screen.lines))
    if late or reminder in table.chat_state(member.key).messages:
        slot = reminder
    yield WantedMessage(slot, screen, fleeting=True, picture=picture, wait=game.wait)
