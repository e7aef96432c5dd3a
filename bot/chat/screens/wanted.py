"""Which messages each chat should hold for a table, right now.

While a message's slot stays the same it is edited, and a new slot is a new message. One whose slot
is no longer wanted is forgotten or, if fleeting, deleted.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from adapters.screen import Bold, Screen
from bot.chat.screens.buttons import hand_button, plain_lines
from bot.chat.screens.game.hand import away_screen
from bot.chat.screens.game.pile import pile_screen, table_name_lines
from bot.chat.screens.game.result import (
    finish_picture,
    news_screen,
    reaction_buttons,
    result_lines,
    standings_picture,
    standings_screen,
)
from bot.chat.screens.wanted_async import async_messages, missed_hands, pause_notice, zone_question
from bot.chat.screens.wanted_live import (
    anonymous_warning,
    delay_notice,
    live_group_messages,
    live_messages,
)
from bot.chat.screens.wanted_lobby import lobby_messages, ready_message
from bot.chat.screens.wanted_message import WantedMessage
from bot.chat.screens.web_table import seat_messages
from bot.model import slots
from bot.model.table import Member, Table
from bot.present.context import ViewContext, view_context
from bot.present.night import after_table
from bot.present.party import running_score
from bot.present.result import reactions_note
from bot.text.formatting import heading
from bot.text.symbols import FINISH
from bot.text.words import words_in
from core.secrecy import view
from core.state import Game


def wanted_messages(table: Table, reader: str) -> list[WantedMessage]:
    """Oldest first. `reader` is a member's key, or the group's."""
    if departure := table.chat_state(reader).departure:
        words = words_in(departure.language)
        notice = Screen(((words("you-were-kicked", table=heading(table, words)),),))
        return [WantedMessage(slots.Kicked().key, notice)] if departure.kicked else []
    player = table.player(reader)
    member = None if player is None else table.members[player]
    # Their DM must then tell all that the group would.
    if member and (
        "send" in table.abilities.lacks or (table.quiet and table.game and not table.on_page)
    ):
        member = replace(member, remote=True)
    all_wanted = [*zone_question(table, member), *lobby_messages(table, reader, member)]
    all_wanted += seat_messages(table, member)
    if table.game and (table.on_page or (table.quiet and member is None)):
        all_wanted += _only_standings(table, table.game, member)
    elif table.game:
        context = view_context(
            table, view(table.game, player), member.language if member else table.language
        )
        all_wanted += anonymous_warning(table, context, member)
        all_wanted += _own(table, context, member) if member else _group(table, context)
        all_wanted += delay_notice(table, context, reader)
    return [*all_wanted, *ready_message(table, table.member(reader))]


def _only_standings(table: Table, game: Game, member: Member | None) -> Iterator[WantedMessage]:
    """All that a quiet group is told of a game, or any chat of a game on the page.

    Those in the group read them there.
    """
    if game.over and (member is None or member.remote):
        context = view_context(table, view(game, None), (member or table).language)
        pictures = member.pictures != "off" if member else "attach" not in table.abilities.lacks
        yield _standings(table, context, pictures)


def _group(table: Table, context: ViewContext) -> Iterator[WantedMessage]:
    game, pictures = context.view, "attach" not in table.abilities.lacks
    yield from _news(context)
    yield from _result(table, context, pictures)
    if game.phase == "over":
        yield _standings(table, context, pictures)
    elif table.paused_at:
        yield pause_notice(table, context, None)
    elif table.live:
        yield from live_group_messages(table, context, hand_button(table, context.words))
    else:
        pile = pile_screen(context, hand_button(table, context.words), None)
        yield WantedMessage(slots.AsyncPile(game.hand).key, pile, spare_edits=True, fleeting=True)


def _own(table: Table, context: ViewContext, member: Member) -> Iterator[WantedMessage]:
    game, own = context.view, context.view.own
    pictures = member.pictures != "off"
    away = own is not None and game.viewer is not None and game.players[game.viewer].away
    if not member.whispered:  # the group's messages are in the same chat
        yield from _news(context, everything=member.remote or not table.live)
        yield from missed_hands(context)
        if _follows_results(table, context, member, away=away):
            # In a live game a picture would push the hand out of sight, so the group gets it.
            photo_finish = member.pictures == "on" and member.remote if table.live else pictures
            yield from _result(table, context, photo_finish)
        if game.phase == "over":
            yield _standings(table, context, pictures)
    if table.paused_at and not table.over:
        yield pause_notice(table, context, member)
    elif away:
        yield WantedMessage(slots.Away().key, away_screen(context), fleeting=True)
    elif own:
        yield from (live_messages if table.live else async_messages)(table, context, own, member)


def _follows_results(table: Table, context: ViewContext, member: Member, *, away: bool) -> bool:
    game, result = context.view, context.view.result
    if result is None:
        return False
    # Were a result that has been posted forgotten, it would be posted again.
    if slots.Result(result.hand).key in table.chat_state(member.key).messages:
        return True
    if game.phase == "over":
        return result.hand == game.hand
    return not away and (game.own is not None or member.remote or result.loser == game.viewer)


def _standings(table: Table, context: ViewContext, pictures: bool) -> WantedMessage:
    picture = standings_picture(context) if pictures and context.view.result else None
    screen = standings_screen(context, coached=table.practice)
    note = running_score(table, context.words)
    if table.night and (player := context.view.viewer) is not None:
        title = f"{FINISH} ", Bold(context.words("night-table-standings"))
        screen = replace(screen, lines=(title, *screen.lines[1:]), buttons=())
        note = after_table(table, player, context.words)
    screen = replace(screen, lines=(*screen.lines, *plain_lines(note)))
    return WantedMessage(slots.Standings().key, screen, picture=picture)


def _result(table: Table, context: ViewContext, pictures: bool) -> Iterator[WantedMessage]:
    game, result = context.view, context.view.result
    if result is None:
        return
    # It rings only for a player whose game it ends, if no standings follow.
    is_last = result.out and result.loser == game.viewer and game.phase != "over"
    lines = *table_name_lines(context), *result_lines(context, result)
    picture = finish_picture(context, result) if pictures else None
    slot = slots.Result(result.hand).key
    screen = Screen(lines, silent=not is_last)
    # People with a group laugh there. In a live game, edits would use up the next hand's budget.
    if not table.home and len(table.people) > 1 and (table.over or not table.live):
        lines += tuple(plain_lines(reactions_note(context, table.reactions, result)))
        screen = replace(screen, lines=lines, buttons=(reaction_buttons(table.id, result),))
    yield WantedMessage(slot, screen, picture=picture)


def _news(context: ViewContext, *, everything: bool = True) -> Iterator[WantedMessage]:
    for news in context.view.news:
        if everything or news.kind == "rerun" or news.player == context.view.viewer:
            yield WantedMessage(slots.News(news.number).key, news_screen(context, news))
