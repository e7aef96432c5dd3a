"""The people round a page's table."""

from typing import Literal

from msgspec import Struct

from bot.chat.screens.game.context import ScreenContext
from bot.chat.screens.game.pile import score
from bot.model.table import Member, Table
from bot.text.games import spelling
from bot.text.symbols import COMPUTER
from bot.web.state.viewer import Viewer
from core.rules import Lives
from core.view import PlayerView

# "expected": they have not opened the page. "away": a computer plays until they are back.
Status = Literal["in", "expected", "away", "out", "left"]


class Seat(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    number: int = 0  # a person's, for `Kick`
    computer: bool = False
    host: bool = False
    you: bool = False
    status: Status = "in"
    score: str = ""  # kilos, cards or letters


class You(Struct, frozen=True):
    """What the viewer may do, beside playing."""

    host: bool
    guest: bool


def own_seat(table: Table, viewer: Viewer) -> You | None:
    player = viewer.seat_at(table)
    if player is None:
        return None
    return You(viewer.key == table.host, table.members[player].guest)


def game_seats(table: Table, context: ScreenContext) -> tuple[Seat, ...]:
    view = context.view
    return tuple(
        Seat(
            name=member.name.removeprefix(f"{COMPUTER} ") if player.computer else member.name,
            number=member.number,
            computer=player.computer,
            you=number == view.viewer,
            status=_status(member, player),
            score=_score(context, player),
        )
        for number, (member, player) in enumerate(zip(table.members, view.players, strict=True))
    )


def _status(member: Member, player: PlayerView) -> Status:
    if player.left:
        return "left"
    if player.out:
        return "out"
    if player.away:
        return "away"
    return "in" if player.computer or member.opened_page else "expected"


def _score(context: ScreenContext, player: PlayerView) -> str:
    rules = context.view.rules
    if not isinstance(rules.penalty, Lives):
        return score(context, player.kilos, len(player.drawn))
    if rules.penalty.count == 1:
        return ""
    return spelling(context.table_words, rules.game, min(player.losses, rules.penalty.count))
