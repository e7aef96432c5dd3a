"""Making good a time when nobody could be heard."""

from msgspec.structs import replace

from core import passing, race, sealed
from core.commands import Outage
from core.deal import extended
from core.outcomes import Refusal
from core.state import Clock, Game, Showdown
from core.view import News

LEAD_IN = (2_000, 3_000)


def make_good(game: Game, outage: Outage) -> Game | Refusal:
    if game.outage_ended is not None:
        # Two processes may report the same downtime, which is owed only once.
        outage = replace(outage, since=max(outage.since, game.outage_ended))
    if outage.since >= outage.at:
        return Refusal.NO_EFFECT
    after = _live(game, outage) if game.rules.live else _async(game, outage)
    return Refusal.NO_EFFECT if after == game else replace(after, outage_ended=outage.at)


def _refunded(clock: Clock, outage: Outage) -> Clock:
    lost = outage.at - max(outage.since, clock.since)
    return extended(clock, lost) if lost > 0 and outage.since < clock.until else clock


def _live(game: Game, outage: Outage) -> Game:
    if game.showdown:
        return _run_again(game, game.showdown.caller) if game.clock.since < outage.at else game
    if not game.cries or game.cry.at >= outage.at:
        return replace(game, clock=_refunded(game.clock, outage))
    if game.cry.is_bluff:
        # Resuming gives back the time since the bluff; what was lost before it is owed too.
        before = replace(outage, at=game.cry.at)
        return passing.resume(replace(game, clock=_refunded(game.clock, before)))
    return game if race.ended_by(game, outage.since) else _run_again(game, game.cry.player)


def _run_again(game: Game, caller: int | None) -> Game:
    at = game.now + game.luck("rerun", game.now).between(*LEAD_IN)
    game = replace(game, cries=(), racers=(), showdown=Showdown(at, caller))
    return game.with_news(News(number=0, kind="rerun"))


def _async(game: Game, outage: Outage) -> Game:
    for racer in game.racers:
        looking = racer.seal in ("opening", "open")
        began = racer.opens_at - sealed.REVEAL_WAIT[1]
        if looking and began < outage.at and outage.since < sealed.look_ends(game, racer):
            game = sealed.seal_again(game, racer)
    veil = game.veil and _refunded(game.veil, outage)
    return replace(game, clock=_refunded(game.clock, outage), veil=veil)
