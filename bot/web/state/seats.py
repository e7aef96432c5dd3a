"""The people round a page's table, and who is looking at it."""

from typing import Literal

from msgspec import Struct

from bot.model.table import Member, Table
from bot.present.context import ViewContext
from bot.text.symbols import COMPUTER
from core.view import PlayerView

# "expected": they have not opened the page. "away": a computer plays until they are back.
Status = Literal["in", "expected", "away", "out", "left"]


class Viewer(Struct, frozen=True):
    # "waiting": in the party, with no seat at this table. "visitor": holds the invite, not yet in.
    role: Literal["player", "waiting", "watcher", "visitor"]
    key: str = ""  # of someone who is in
    hosting: bool = False  # has the host's powers

    def seat_at(self, table: Table) -> int | None:
        # Computers have an empty key too.
        return table.player(self.key) if self.role == "player" and self.key else None


class ShownSeat(Struct, frozen=True, kw_only=True, omit_defaults=True):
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


def you_in(table: Table, player: int) -> You:
    member = table.members[player]
    return You(member.key == table.host, member.guest)


def game_seats(table: Table, context: ViewContext) -> tuple[ShownSeat, ...]:
    view = context.view
    return tuple(
        ShownSeat(
            name=member.name.removeprefix(f"{COMPUTER} ") if player.computer else member.name,
            number=member.number,
            computer=player.computer,
            status=_status(member, player),
            score=context.score(number),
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
