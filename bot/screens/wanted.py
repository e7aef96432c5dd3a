"""Which messages each chat should hold for a table, right now.

A slot names a message. While its name stays the same the message is edited; a new name is a new
message; and a name that is no longer wanted is forgotten or, if fleeting, deleted.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from adapters.screen import Button, Line, Screen
from bot import payloads
from bot.pictures.subjects import HandPicture, Subject
from bot.screens.cry import cry_screen, sealed_screen, unsealed_screen
from bot.screens.hand import away_screen, hand_screen
from bot.screens.lobby import closed_screen, lobby_screen, past_lobby_screen
from bot.screens.pile import pile_screen, showdown_lines
from bot.screens.result import finish_picture, named, news_screen, result_lines
from bot.screens.scene import Scene, heading, scene
from bot.screens.standings import standings_picture, standings_screen
from bot.screens.symbols import HAND, card_faces, control
from bot.screens.words import words_in
from bot.store.budgets import Urgency
from bot.tables.table import Member, Table
from core.view import CryView, OwnView, Result
from core.viewing import view


class Want(Struct, frozen=True):
    slot: str
    screen: Screen
    urgency: Urgency = Urgency.GAME
    spare_edits: bool = False  # once it is there, keeping it fresh is a luxury
    fleeting: bool = False
    picture: Subject | None = None
    emoji: str | None = None
    cry: int | None = None  # it is a copy of this call or bluff


def wanted(table: Table, canvas: str) -> list[Want]:
    """Oldest first. `canvas` is a member's key, or the group's."""
    if parting := table.canvas(canvas).parting:
        words = words_in(parting.language)
        notice = Screen(((words("you-were-kicked", table=heading(table, words)),),))
        return [Want("kicked", notice)] if parting.kicked else []
    player = table.player(canvas)
    member = None if player is None else table.members[player]
    if member and "send" in table.abilities.lacks:
        member = replace(member, remote=True)  # their DM must tell all that the group would
    wants = list(_lobby(table, canvas, member))
    if table.game:
        seen = scene(table, view(table.game, player), member.language if member else table.language)
        wants += _own(table, seen, member) if member else _group(table, seen)
    return wants


def slapped_on(table_id: str, slot: str) -> payloads.Move | None:
    """What a reaction on the message in this slot comes to."""
    match slot.split(":"):
        case ["pile", hand]:
            return payloads.Slap(table_id, int(hand))
        case ["cry", hand, cry]:
            return payloads.SlapCry(table_id, int(hand), int(cry))
        case ["hand", hand, "sealed", *_]:
            return payloads.Look(table_id, int(hand))
    return None


def _lobby(table: Table, canvas: str, member: Member | None) -> Iterator[Want]:
    if member and not member.remote:
        return
    words = words_in(member.language if member else table.language)
    if table.game is None and not table.closed:
        # Edits do not ring, and an async host is not watching for guests to arrive.
        guests = len(table.seated) if canvas == table.host and not table.live else 0
        screen = lobby_screen(table, words, in_dm=member is not None)
        slot = f"lobby:{member.asked if member else 0}:{guests}"
        yield Want(slot, screen, Urgency.LOBBY, fleeting=member is not None)
    elif table.closed == "expired":
        yield Want("expired", closed_screen(table, words), Urgency.LOBBY)
    # In a DM the lobby is fleeting: the first hand, or the notice above, takes its place.
    if table.closed == "stopped" or (member is None and (table.closed or table.game)):
        for slot, mark in table.canvas(canvas).marks.items():
            if slot.startswith("lobby") and (table.game is None or table.game.hand == 1):
                urgency = Urgency.SPARE if table.game else Urgency.LOBBY
                yield Want(slot, past_lobby_screen(table, words), urgency, fleeting=mark.fleeting)


def _group(table: Table, seen: Scene) -> Iterator[Want]:
    game, pictures = seen.view, "attach" not in table.abilities.lacks
    yield from _news(seen)
    if game.phase == "over":
        yield from _ending(table, seen, pictures, pictures)
        return
    if not table.live:
        if game.result:
            yield _result(seen, game.result, pictures)
        pile = pile_screen(seen, (), _way_to_hand(table, seen), None)
        yield Want(f"waiting:{game.hand}", pile, spare_edits=True)
        return
    reactions = table.abilities.sees_reactions if table.people else None
    pile = pile_screen(seen, _head(seen), _way_to_hand(table, seen), reactions)
    yield Want(f"pile:{game.hand}", pile, spare_edits=True, emoji=table.emoji)
    if pictures:
        yield from _photo_finish(seen)
    if game.shown:
        yield Want(f"showdown:{game.hand}", Screen(showdown_lines(seen)))
    for cry in game.cries:
        # A bluff must leave the group enough budget for the call.
        urgency = Urgency.GAME if cry.word else Urgency.CALL
        slot, screen = _cry_slot(seen, cry), cry_screen(seen, cry)
        yield Want(slot, screen, urgency, emoji=table.emoji, cry=cry.number)


def _own(table: Table, seen: Scene, member: Member) -> Iterator[Want]:
    game, own = seen.view, seen.view.own
    whispered = member.dm is not None and member.dm.only_for is not None
    pictures = member.pictures != "off"
    # In a live game a picture would push the hand out of sight, so the group gets it instead.
    photo_finish = member.pictures == "on" and member.remote if table.live else pictures
    if not whispered:
        yield from _news(seen, everything=member.remote or not table.live)
    if game.phase == "over":
        if not whispered:
            yield from _ending(table, seen, pictures, photo_finish)
    elif game.viewer is not None and game.players[game.viewer].away and own:
        yield Want("away", away_screen(seen), fleeting=True)
    elif own is None:
        # Someone who went out in this very hand has already seen the last one's result.
        unseen = None if whispered or game.viewer in game.ring else game.result
        if unseen and (member.remote or unseen.loser == game.viewer):
            yield _result(seen, unseen, photo_finish)
    elif table.live:
        yield from _live_hand(table, seen, own, member, whispered)
    else:
        if game.result:
            yield _result(seen, game.result, photo_finish)
        yield from _async_hand(table, seen, own, member)


def _live_hand(
    table: Table, seen: Scene, own: OwnView, member: Member, whispered: bool
) -> Iterator[Want]:
    game = seen.view
    head = () if whispered else _head(seen)
    slot = f"hand:{game.hand}:{member.asked}"
    racing = not whispered and any(cry.racing and not cry.word for cry in game.cries)
    if not racing or slot in table.canvas(member.key).marks:  # nothing new may cover a call
        yield Want(slot, hand_screen(seen, own, member, head, coached=table.practice))
    if member.pictures == "on":
        caption = Screen(((card_faces(own.cards),), *named(seen)), silent=True)
        slot = f"picture:{game.hand}"
        yield Want(slot, caption, Urgency.SPARE, fleeting=True, picture=_hand_picture(own))
    if whispered:
        return
    if member.pictures == "on" and member.remote:
        yield from _photo_finish(seen)
    for cry in game.cries:
        if cry.racing:
            # A finished bluff goes, so that the hand is at the bottom of the chat again.
            slot, screen = _cry_slot(seen, cry), cry_screen(seen, cry)
            yield Want(slot, screen, Urgency.CALL, fleeting=cry.word != 0, cry=cry.number)


def _async_hand(table: Table, seen: Scene, own: OwnView, member: Member) -> Iterator[Want]:
    """One fleeting message at a time, and a new one whenever the phone should ring."""
    game = seen.view
    if game.phase == "showdown":
        return  # the sealed call is a moment away, and shows the sets
    if own.seal == "open":
        cry = game.cries[-1]
        slot, screen = _cry_slot(seen, cry), cry_screen(seen, cry)
        yield Want(slot, screen, Urgency.CALL, fleeting=True, cry=cry.number)
        return
    picture = None
    if own.seal in ("sealed", "opening"):
        step, screen = "sealed", sealed_screen(seen, opening=own.seal == "opening")
    elif game.cries:
        step, screen = "unsealed", unsealed_screen(seen, game.cries[-1], own)
    else:
        # Under a standing order there is nothing to ring for.
        step = "ordered" if own.order else str(game.pass_number)
        screen = hand_screen(seen, own, member, (), coached=False)
        picture = None if member.pictures == "off" else _hand_picture(own)
    slot = f"hand:{game.hand}:{step}:{game.cry_count}:{member.asked}"
    reminder = f"{slot}:again"
    if (game.overdue and game.viewer in game.waiting) or reminder in table.canvas(member.key).marks:
        slot = reminder
    yield Want(slot, screen, fleeting=True, picture=picture)


def _ending(table: Table, seen: Scene, pictures: bool, photo_finish: bool) -> Iterator[Want]:
    result = seen.view.result
    # A game cut short in mid-hand has already shown its last result.
    if result and (result.hand == seen.view.hand or seen.view.ending == "by_lot"):
        yield _result(seen, result, photo_finish)
    picture = standings_picture(seen) if pictures and result else None
    yield Want("standings", standings_screen(seen, coached=table.practice), picture=picture)


def _result(seen: Scene, result: Result, pictures: bool) -> Want:
    # Something else rings right after it, except for a player who has just gone out.
    last_word = result.out and result.loser == seen.view.viewer and seen.view.phase != "over"
    screen = Screen((*named(seen), *result_lines(seen, result)), silent=not last_word)
    picture = finish_picture(seen, result) if pictures else None
    return Want(f"result:{result.hand}", screen, picture=picture)


def _head(seen: Scene) -> tuple[Line, ...]:
    """In a live game the result heads the next message, which saves a send."""
    return (*result_lines(seen, seen.view.result), ()) if seen.view.result else ()


def _photo_finish(seen: Scene) -> Iterator[Want]:
    game = seen.view
    quiet = game.phase == "passing" and game.cry_count == 0
    if quiet and game.result and (picture := finish_picture(seen, game.result)):
        caption = "📸 ", seen.words("photo-finish", hand=game.result.hand)
        screen = Screen((caption, *named(seen)), silent=True)
        yield Want(f"finish:{game.result.hand}", screen, Urgency.SPARE, picture=picture)


def _news(seen: Scene, *, everything: bool = True) -> Iterator[Want]:
    for news in seen.view.news:
        if everything or news.kind == "rerun" or news.player == seen.view.viewer:
            yield Want(f"news:{news.number}", news_screen(seen, news))


def _cry_slot(seen: Scene, cry: CryView) -> str:
    return f"cry:{seen.view.hand}:{cry.number}"


def _hand_picture(own: OwnView) -> HandPicture:
    return HandPicture(own.cards, tuple(card.rank for card in own.cards), own.new)


def _way_to_hand(table: Table, seen: Scene) -> Button:
    label = seen.words("button-hand")
    if table.dm_link:
        return Button(f"{HAND} {label}", url=table.dm_link)
    return control(HAND, label, payloads.ShowHand(table.id))
