"""How a live race is timed at a web table, where each page measures its own player.

A cry reaches everyone as it is made, so a hidden page or a dropped socket excuses nobody.
"""

from collections.abc import Iterable

from core.commands import Slap
from core.state import Copy, Cry, Game, Racer


def copies(racers: Iterable[Racer], now: int) -> tuple[Copy, ...]:
    return tuple(Copy(racer.player, now, platform_at=now) for racer in racers)


def made_at(cry: Cry, move: Slap) -> int | None:
    """When the slap was made, had the cry shown at once. None if only its arrival can say."""
    if move.cry == cry.number:
        return None if move.measured is None else cry.at + move.measured
    # The page had not shown the cry. If the player was waiting for it, that is a false start.
    return cry.at if cry.wait else None


def on_the_pile(game: Game) -> tuple[int, ...]:
    """Whose hands are down, lowest first."""
    if game.cry.is_bluff:
        return ()
    slaps = [(racer.slap, racer.player) for racer in game.racers]
    down = sorted((slap.platform_at or slap.at, player) for slap, player in slaps if slap)
    caller = () if game.cry.player is None else (game.cry.player,)
    return (*caller, *(player for _, player in down))
