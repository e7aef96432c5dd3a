"""Making good a time when nobody could be heard."""

from msgspec.structs import replace

from core.commands import Outage
from core.outcomes import Refusal
from core.races import race_of
from core.state import Game


def make_good(game: Game, outage: Outage) -> Game | Refusal:
    if game.outage_ended is not None:
        # Two processes may report the same downtime, which is owed only once.
        outage = replace(outage, since=max(outage.since, game.outage_ended))
    if outage.since >= outage.at:
        return Refusal.NO_EFFECT
    after = race_of(game).after_outage(game, outage)
    return Refusal.NO_EFFECT if after == game else replace(after, outage_ended=outage.at)
