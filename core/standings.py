"""Ranking the players."""

from math import inf

from core.penalty import kilos
from core.rules import Lives, Rules
from core.state import Game, Player
from core.view import Standing

_FATES = ("in", "out", "splash", "quit")  # best first


def standings(game: Game) -> tuple[Standing, ...]:
    """Best first. Players whom nothing separates share a place."""
    unranked = _unranked(game)
    demerits = [_demerit(player, game.rules) for player in game.players]
    rows = (
        Standing(
            player=number,
            place=0 if number in unranked else 1 + sum(d < demerits[number] for d in demerits),
            kilos=kilos(player.drawn, game.rules),
            cards=len(player.drawn),
            losses=player.losses,
            calls=player.calls,
            slaps=player.slaps,
            bluffs_landed=player.bluffs_landed,
            fooled=player.fooled,
            left=player.fate == "quit",
        )
        for number, player in enumerate(game.players)
    )
    return tuple(sorted(rows, key=lambda row: demerits[row.player]))


def _unranked(game: Game) -> set[int]:
    """Nobody has a place that the game did not last long enough to decide."""
    if game.ending in ("stopped", "deserted", "stalled"):
        return set(range(len(game.players)))
    if game.ending in ("computers_left", "by_lot"):
        last = max(player.gone for player in game.players if not player.computer)
        return {n for n, each in enumerate(game.players) if each.fate == "in" or each.gone > last}
    return set()


def _demerit(player: Player, rules: Rules) -> tuple[float, ...]:
    if isinstance(rules.penalty, Lives):
        score = player.losses
    else:
        score = len(player.drawn) if rules.penalty.score == "cards" else kilos(player.drawn, rules)
    mean_slap = sum(player.slaps) / len(player.slaps) if player.slaps else inf
    return _FATES.index(player.fate), -player.gone, score, -player.calls, mean_slap
