"""The ways from a chat to a web table's page."""

from collections.abc import Iterator

from adapters.screen import AppButton, Bold, Button, Screen
from bot.chat.screens.wanted_message import WantedMessage
from bot.model import slots
from bot.model.page_links import mini_app_link, seat_link, watch_link
from bot.model.table import Member, Table
from bot.table.page_wait import LONGEST_WAIT, NUDGE_AFTER, awaited
from bot.text.formatting import duration, heading
from bot.text.symbols import COMPUTER, HAND, WAITING, WATCH
from bot.text.words import Words, words_in


def seat_screen(table: Table, member: Member) -> Screen:
    """For its owner alone: whoever has the link plays their cards."""
    return _with_seat_button(table, member, words_in(member.language)("web-seat"), silent=True)


def _nudge_screen(table: Table, member: Member) -> Screen:
    """For a player who is not at the page. As private as `seat_screen`."""
    words = words_in(member.language)
    if table.waiting_since:
        wait = duration(words, LONGEST_WAIT - NUDGE_AFTER)
        return _with_seat_button(table, member, f"{WAITING} {words('web-nudge', wait=wait)}")
    return _with_seat_button(table, member, f"{COMPUTER} {words('web-away')}")


def watch_button(table: Table, words: Words) -> Button:
    return Button(f"{WATCH} {words('button-watch')}", url=watch_link(table))


def _with_seat_button(table: Table, member: Member, text: str, *, silent: bool = False) -> Screen:
    words = words_in(member.language)
    button = AppButton(
        f"{HAND} {words('button-seat')}",
        role="main",
        url=seat_link(table, member),
        app_url=mini_app_link(table),
    )
    return Screen(((Bold(heading(table, words)),), (text,)), ((button,),), silent=silent)


def seat_messages(table: Table, member: Member | None) -> Iterator[WantedMessage]:
    """Each is sent once and never edited, so a long game costs its chats no more than a short."""
    if member is None or table.over or not table.page_url:
        return
    # One that has been sent stays wanted, or it would be forgotten and could be sent again.
    sent = table.chat_state(member.key).messages
    if (table.on_page and not table.night) or slots.SeatLink().key in sent:
        yield WantedMessage(slots.SeatLink().key, seat_screen(table, member), edited=False)
    if table.on_page and (slots.Nudge().key in sent or _is_missed(table, member)):
        yield WantedMessage(slots.Nudge().key, _nudge_screen(table, member), edited=False)


def _is_missed(table: Table, member: Member) -> bool:
    player = table.player(member.key)
    if table.game is None or player is None:
        return False
    if table.waiting_since:
        return table.nudged and player in awaited(table)
    return table.game.players[player].away and player in table.game.remaining
