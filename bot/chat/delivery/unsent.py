"""Keeps each result and piece of news until every chat that is owed it has been sent it.

A game remembers only its latest ones, and a chat that is short of budget can fall further behind.
A chat is owed one from the moment that it has a `PostedMessage` for it.
"""

from msgspec.structs import replace

from bot.chat.screens.wanted import wanted_messages
from bot.chat.screens.wanted_message import WantedMessage
from bot.model import slots
from bot.model.messages import ChatState
from bot.model.table import Table


def must_arrive(slot: str) -> bool:
    return isinstance(slots.read_slot(slot), slots.Result | slots.News)


def owed_slots(state: ChatState) -> list[str]:
    """Oldest first."""
    return [slot for slot, posted in state.messages.items() if posted.unsent and must_arrive(slot)]


def wanted_with_owed(table: Table, reader: str) -> list[WantedMessage]:
    """What a chat should hold now, after what it is still owed from earlier."""
    current = wanted_messages(table, reader)
    if table.game is None or not (table.unsent_results or table.unsent_news):
        return current
    wanted = {message.slot: message for message in current}
    owed = owed_slots(table.chat_states[reader])
    if wanted.keys() >= set(owed):
        return current
    news = tuple(table.unsent_news)
    for result in (*table.unsent_results, table.game.result):
        earlier = replace(table, game=replace(table.game, result=result, news=news))
        wanted = {message.slot: message for message in wanted_messages(earlier, reader)} | wanted
    first = [wanted[slot] for slot in owed if slot in wanted]
    return first + [message for message in current if message.slot not in owed]


def keep_unsent(table: Table) -> None:
    """After planning, so before the game can forget them."""
    if (game := table.game) is None:
        return
    owed = {slot for state in table.chat_states.values() for slot in owed_slots(state)}
    results = {each.hand: each for each in (*table.unsent_results, game.result) if each}
    news = {each.number: each for each in (*table.unsent_news, *game.news)}
    table.unsent_results = [each for n, each in results.items() if slots.Result(n).key in owed]
    table.unsent_news = [each for n, each in news.items() if slots.News(n).key in owed]
