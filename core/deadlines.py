"""Each player's own deadline. In a game over days it may be later than the table's clock.

The table waits until the last of them. A player whose own has passed is no longer awaited, and may
still move until then.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from core.commands import Postpone
from core.outcomes import Refusal
from core.state import Clock, Game

# Past the table's clock, so that nobody holds a game up for ever by moving their night about.
LONGEST_POSTPONEMENT = 48 * 3_600_000


def deadlines_of(game: Game, player: int) -> list[int]:
    """Those that have yet to pass: the clock's, and that of a bluff which a call was made over."""
    clocks = filter(None, (game.clock, game.veil))
    return [clock.until_for(player) for clock in clocks if player not in clock.lapsed]


def postpone(game: Game, command: Postpone) -> Game | Refusal:
    clock, veil = _postponed(game.clock, command), game.veil and _postponed(game.veil, command)
    if game.rules.live or (clock, veil) == (game.clock, game.veil):
        return Refusal.NO_EFFECT
    return replace(game, clock=clock, veil=veil)


def last_deadline(clock: Clock, players: Sequence[int]) -> int:
    """When the table stops waiting for these players: at once, if they have all lapsed."""
    times = (clock.since if p in clock.lapsed else clock.until_for(p) for p in players)
    return max(times, default=clock.until)


def lapses(clock: Clock, players: Sequence[int]) -> Iterator[tuple[int, Clock]]:
    """Each deadline that comes before the last, with the clock once it has passed."""
    if clock.postponed:
        last = last_deadline(clock, players)
        for player in players:
            if player not in clock.lapsed and (at := clock.until_for(player)) < last:
                yield at, replace(clock, lapsed=(*clock.lapsed, player))


def _postponed(clock: Clock, command: Postpone) -> Clock:
    player, latest = command.player, clock.until + LONGEST_POSTPONEMENT
    if player in clock.lapsed or not clock.until_for(player) == command.due < command.to <= latest:
        return clock
    return replace(clock, postponed=tuple((dict(clock.postponed) | {player: command.to}).items()))
