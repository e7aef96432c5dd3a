"""Removes the second copies of a table's messages, once their ids are known.

A send that is made again after a lost reply or a crash may post twice. We learn the other copy's
id if its send is reported late, or when somebody presses one of its buttons.
"""

from adapters.events import Press
from bot.chat import payloads
from bot.chat.screens.wanted import wanted_messages
from bot.model.messages import GROUP, ChatState, PostedMessage
from bot.model.slots import Duplicate
from bot.model.table import Table

_MOST_WAITING = 8  # in one chat


def note_duplicate(state: ChatState, message: str, via: str | None) -> None:
    if len(state.duplicates) < _MOST_WAITING:
        state.duplicates[message] = via


def note_if_duplicate(table: Table, person: str, press: Press) -> None:
    if (reader := reader_of_duplicate(table, person, press)) is not None:
        note_duplicate(table.chat_state(reader), press.message, press.handle)


def reader_of_duplicate(table: Table, person: str, press: Press) -> str | None:
    """Whose chat it is in, if the pressed message looks like a copy whose id we never had."""
    for reader in (person, GROUP):
        state = table.chat_states.get(reader)
        if not (state and state.doubled and (chat := table.chats().get(reader))):
            continue
        if (chat.platform, chat.id) != (press.chat.platform, press.chat.id):
            continue
        known = any(posted.message == press.message for posted in _in_same_chat(table, reader))
        if not known and _is_ours(table, reader, press.payload):
            return reader
    return None


def retire_duplicates(table: Table, reader: str) -> None:
    """Make them unwanted messages, which are then deleted like any other."""
    state, in_chat = table.chat_state(reader), _in_same_chat(table, reader)
    # A send that is not yet confirmed may turn out to be that very message.
    unconfirmed = any(p.message is None and (p.busy_until or p.doubled) for p in in_chat)
    # In a race, a deletion could move the call under a racer's thumb.
    if unconfirmed or (table.live and table.game and not table.over and table.game.cries):
        return
    for message, via in state.duplicates.items():
        if all(posted.message != message for posted in in_chat):
            posted = PostedMessage(table.next_serial(), message, fleeting=True, via=via)
            state.messages[Duplicate(posted.serial).key] = posted
    state.duplicates = {}


def _in_same_chat(table: Table, reader: str) -> list[PostedMessage]:
    """A hand that is whispered shares the group's chat."""
    in_group = [GROUP, *(member.key for member in table.members if member.whispered)]
    readers = in_group if reader in in_group else [reader]
    states = filter(None, map(table.chat_states.get, readers))
    return [posted for state in states for posted in state.messages.values()]


def _is_ours(table: Table, reader: str, payload: str) -> bool:
    """Only a table's own messages carry moves. Other buttons are found on replies too."""
    if isinstance(payloads.read(payload), payloads.Move):
        return True
    messages = table.chat_state(reader).messages
    return any(
        button.payload == payload
        for wanted in wanted_messages(table, reader)
        if wanted.slot in messages and messages[wanted.slot].doubled
        for row in wanted.screen.buttons
        for button in row
    )
