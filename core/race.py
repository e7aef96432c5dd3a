"""A live call or bluff. Each racer is timed on their own clock, from their own copy of it.

Only arrivals are stored. Times are worked out from them when needed, so it makes no difference
whether a slap or the report of its copy is heard of first.
"""

from collections.abc import Iterator

from core import passing, verdict
from core.commands import Delivered
from core.cries import RACE_TIME, REPORT_TIME
from core.outcomes import Refusal
from core.state import Alarm, Copy, Cry, Game, Racer
from core.view import Time

GRACE = 500
BLUFF_TIME = 4_000


def delivered(game: Game, report: Delivered) -> Game | Refusal:
    aimed_at = report.player is None or game.racer(report.player)
    if not aimed_at or game.cry.copy_for(report.player):
        return Refusal.NO_EFFECT
    return game.with_copies(*game.cry.copies, Copy(report.player, report.at, report.outcome))


def alarms(game: Game) -> Iterator[Alarm]:
    if _unreported(game):
        yield game.cry.at + REPORT_TIME, _give_up_on_reports
    elif game.cry.is_bluff:
        had = [_had_since(game, racer) or game.cry.at for racer in game.racers]
        yield min(max(had), game.cry.at + REPORT_TIME) + BLUFF_TIME, passing.resume
    else:
        yield _ends_at(game), _settle


def settle_if_complete(game: Game) -> Game:
    if game.cry.is_bluff or not all(racer.slapped for racer in game.racers) or _unreported(game):
        return game
    return _settle(game)


def ended_by(game: Game, at: int) -> bool:
    """Time had run out for the race by then, though no tick has said so yet."""
    return not _unreported(game) and _ends_at(game) <= at


def _by_computer(game: Game, racer: Racer) -> bool:
    return racer.reaction is not None if racer.slapped else game.players[racer.player].automatic


def _outcome(cry: Cry, player: int | None) -> str | None:
    copy = cry.copy_for(player)
    return copy.outcome if copy else None


def _arrival(cry: Cry, player: int | None) -> int | None:
    copy = cry.copy_for(player)
    return copy.at if copy and copy.outcome == "arrived" else None


def _relies_on(cry: Cry, racer: Racer) -> int | None:
    """Whose copy is this racer's: their own or, with no private chat, the group's."""
    return None if _outcome(cry, racer.player) == "closed" else racer.player


def _unreported(game: Game) -> list[int | None]:
    needed = [_relies_on(game.cry, r) for r in game.racers if not _by_computer(game, r)]
    return [player for player in dict.fromkeys(needed) if game.cry.copy_for(player) is None]


def _give_up_on_reports(game: Game) -> Game:
    failed = (Copy(player, game.now, "failed") for player in _unreported(game))
    return game.with_copies(*game.cry.copies, *failed)


def _had_since(game: Game, racer: Racer) -> int | None:
    """When the last copy to reach this racer did; None if we failed to reach them at all."""
    cry = game.cry
    if _by_computer(game, racer) or _outcome(cry, _relies_on(cry, racer)) == "closed":
        return cry.at
    arrivals = (_arrival(cry, racer.player), _arrival(cry, None))
    return max((at for at in arrivals if at is not None), default=None)


def _ends_at(game: Game) -> int:
    waited_for = (_had_since(game, racer) for racer in game.racers if not racer.slapped)
    had = [since for since in waited_for if since is not None]
    if not had:
        return game.cry.at
    allowed = RACE_TIME
    if len(had) == 1:
        times = [ms for racer in game.racers if (ms := _reaction(game.cry, racer)) is not None]
        allowed = min(allowed, max(times, default=allowed) + GRACE)
    return max(had) + allowed


def _reaction(cry: Cry, racer: Racer) -> int | None:
    if racer.at is None or not racer.slapped:
        return None
    if racer.reaction is not None:
        return racer.reaction
    theirs = _relies_on(cry, racer)
    seen = _arrival(cry, None if racer.place == "group" else theirs)
    if seen is None or seen > racer.at:
        arrivals = [copy.at for copy in cry.copies if copy.outcome == "arrived"]
        seen = cry.at if _outcome(cry, theirs) == "closed" else min(arrivals, default=cry.at)
    return max(0, racer.at - seen)


def _excused(game: Game, racer: Racer) -> bool:
    failed = _outcome(game.cry, _relies_on(game.cry, racer)) == "failed"
    return failed and not _by_computer(game, racer)


def _settle(game: Game) -> Game:
    times = [Time(r.player, _reaction(game.cry, r), _excused(game, r)) for r in game.racers]
    return verdict.slowest(game, times)
