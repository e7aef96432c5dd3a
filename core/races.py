"""What differs, once a call or a bluff stands, between a live game and one played over days."""

from collections.abc import Iterator
from typing import Protocol

from core import live, sealed
from core.commands import Delivered, Outage, Slap, Stalled, Warned
from core.outcomes import Refusal
from core.state import Alarm, Game, Racer


class Race(Protocol):
    """The modules `live` and `sealed` each provide this."""

    TAKES_GROUP_SLAPS: bool

    def slap(self, game: Game, racer: Racer, move: Slap) -> Game | Refusal: ...

    def look(self, game: Game, player: int) -> Game | Refusal: ...

    def anyone_fooled(self, game: Game) -> bool:
        """Whether the standing bluff has caught someone, so that no set can call over it."""

    def call_over(self, game: Game, caller: int) -> Game:
        """Turn the standing bluff into a call."""

    def began_at(self, game: Game) -> int | None:
        """Since when players have been facing the standing cry; None if nobody is."""

    def warned(self, game: Game, report: Warned) -> Game | Refusal: ...

    def delivered(self, game: Game, report: Delivered) -> Game | Refusal: ...

    def alarms(self, game: Game) -> Iterator[Alarm]: ...

    def judged_at(self, game: Game) -> int | None:
        """The next deadline that counts against a player who has not been heard from."""

    def settle_if_complete(self, game: Game) -> Game: ...

    def after_outage(self, game: Game, outage: Outage) -> Game: ...

    def after_stall(self, game: Game, stall: Stalled) -> Game: ...


def race_of(game: Game) -> Race:
    if game.rules.live:
        return live
    return sealed
