"""What a family can ask of its table: a pause, a nudge, a reaction and a head start."""

from bot.errors import UserError
from bot.model.table import HEAD_STARTS, REACTIONS, Reaction, Table
from bot.model.turns import is_awaited, others_awaited, turn_of
from bot.table import permissions
from bot.table.actions import Action
from bot.table.actor import Actor
from core.secrecy import view
from core.state import Game


class Pause(Action[None], frozen=True):
    """Stop a game over days, or let it go on. `credit_outages` gives its clocks the time back."""

    paused: bool

    def permit(self, table: Table) -> None:
        _require_game_over_days(table)
        _require_host(table, self.by)

    def change(self, table: Table) -> None:
        if self.paused == bool(table.paused_at):
            raise UserError("already-paused" if self.paused else "not-paused")
        table.paused_at = self.by.at if self.paused else 0


class Nudge(Action[list[str]], frozen=True):
    """Ring again for those whom the table waits for. Returns their names."""

    def change(self, table: Table) -> list[str]:
        game = _require_game_over_days(table)
        waiting = others_awaited(view(game, permissions.require_player(table, self.by)))
        if table.paused_at or not waiting:
            raise UserError("nudge-nobody")
        nudges, names = dict(table.nudges), []
        for player in waiting:
            member, seen = table.members[player], view(game, player)
            asleep = member.quiet_hours and member.quiet_hours.covers(self.by.at)
            if is_awaited(seen) and not asleep and nudges.get(player) != turn_of(seen):
                nudges[player] = turn_of(seen)
                member.asked += 1
                table.chat_state(member.key).woken_at = 0  # or it might come silently
                names.append(member.name)
        if not names:
            raise UserError("nudge-not-now")
        table.nudges = tuple(nudges.items())
        return names


class React(Action[None], frozen=True):
    """To a hand's result. A player's new reaction takes the place of their last."""

    hand: int
    number: int  # among `REACTIONS`

    def change(self, table: Table) -> None:
        player = permissions.require_player(table, self.by)
        result = table.game and table.game.result
        if not result or self.hand > result.hand or self.number >= len(REACTIONS):
            raise UserError("old-button")
        others = (each for each in table.reactions if each.player != player)
        table.reactions = *others, Reaction(player, REACTIONS[self.number], self.hand, result.hand)


class GiveHeadStart(Action[Table], frozen=True):
    number: int  # a `Member.number`
    ms: int  # 0 takes it away

    def permit(self, table: Table) -> None:
        permissions.require_lobby_member(table, self.by)
        _require_host(table, self.by)

    def change(self, table: Table) -> Table:
        member = next((m for m in table.seated if m.number == self.number), None)
        if member is None or self.ms not in (0, *HEAD_STARTS):
            raise UserError("old-button")
        member.head_start = self.ms
        return table


def _require_host(table: Table, by: Actor) -> None:
    if by.key != table.host:
        raise UserError("host-only")


def _require_game_over_days(table: Table) -> Game:
    if table.over:
        raise UserError("refusal-game_over")
    if table.live or table.game is None:
        raise UserError("only-over-days")
    return table.game
