"""Gives a game back the time that it lost to an outage or a stall."""

from msgspec.structs import replace

from core.commands import Outage, Stalled
from core.outcomes import Refusal
from core.races import race_of
from core.stalls import stalls_before
from core.state import Game

_STALLS_KEPT_FOR = 2_000  # of running time: a move may be stored well after it was read


def make_good(game: Game, outage: Outage) -> Game | Refusal:
    if game.outage_ended is not None:
        # Two processes may report the same downtime, which is owed only once.
        outage = replace(outage, since=max(outage.since, game.outage_ended))
    if outage.since >= outage.at:
        return Refusal.NO_EFFECT
    after = race_of(game).after_outage(game, outage)
    return Refusal.NO_EFFECT if after == game else replace(after, outage_ended=outage.at)


def note_stall(game: Game, stall: Stalled) -> Game | Refusal:
    """Unlike an outage it loses no move, so a race is run again only if it leaves a doubt."""
    since = max(stall.since, game.stalls[-1][1] if game.stalls else 0)
    if since >= stall.at:
        return Refusal.NO_EFFECT
    recent = reversed(list(stalls_before(game.stalls, since, _STALLS_KEPT_FOR)))
    game = replace(game, stalls=(*recent, (since, stall.at)))
    owed_since = min(max(since, game.outage_ended or 0), stall.at)
    return race_of(game).after_stall(game, replace(stall, since=owed_since))
