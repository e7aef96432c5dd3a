"""An async call or bluff. It arrives sealed, and each player's race starts when they look.

Until a player has looked, nothing that they can do or see depends on which of the two it is.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from core import cries, doubt, passing, verdict, waiting
from core.commands import Delivered, Outage, Slap, Stalled, Warned
from core.deadlines import lapses, last_deadline
from core.deal import refunded, restart_clock
from core.doubt import Reading
from core.outcomes import Refusal
from core.presence import miss
from core.stalls import delay_of
from core.state import Alarm, Copy, Game, Racer
from core.timing import QUICKEST, REPORT_TIME, elapsed
from core.view import News, Time

TAKES_GROUP_SLAPS = False


def look(game: Game, player: int) -> Game | Refusal:
    racer = game.racer(player)
    if racer is None:
        return Refusal.NOTHING_TO_SEE
    if racer.seal != "sealed":
        return Refusal.ALREADY_LOOKED
    wait = waiting.begin(game.now, game.luck("reveal", player, game.now))
    opens_at = game.now + wait.length
    return game.with_racer(
        player, seal="opening", opens_at=opens_at, wait=wait, excused=False, must_look=False
    )


def slap(game: Game, racer: Racer, move: Slap) -> Game | Refusal:
    if racer.seal == "sealed":
        # A slap on the cry itself belongs to a look that was spoilt, and may be long delayed.
        stale = racer.excused and move.cry is not None
        return Refusal.TOO_LATE if stale else look(game, move.player)
    if racer.seal == "done":
        return Refusal.ALREADY_SLAPPED if racer.slapped else Refusal.TOO_LATE
    if racer.seal == "opening" or move.at < racer.opens_at:
        warned = waiting.warned(racer.wait, move.player, cries.touch_of(game, move))
        return cries.put_down(game, move) if warned else Refusal.TOO_EARLY
    if not game.cry.is_bluff:
        return cries.join_race(game, racer, move)
    slapped = cries.put_down(game, move)
    return slapped if anyone_fooled(slapped) else call_over(game, move.player)


def anyone_fooled(game: Game) -> bool:
    return any(_fooled(game, racer) for racer in game.racers)


def made_false_start(game: Game, racer: Racer) -> bool:
    return _start(game, racer) == "false"


def call_over(game: Game, caller: int) -> Game:
    """A player with the set has slapped at a bluff, which makes it a call.

    Those who have seen the bluff get a new seal. The others will find the call in their old one.
    """
    kept = {r.player: r for r in game.racers if r.seal in ("sealed", "opening")}
    called = cries.call(game, caller)
    racers = tuple(kept.get(r.player) or replace(r, knows_bluff=True) for r in called.racers)
    return replace(called, racers=racers, veil=game.clock)


def began_at(game: Game) -> int | None:
    looking = (racer for racer in game.racers if racer.seal in ("opening", "open"))
    return min(map(_looked_at, looking), default=None)


def warned(game: Game, report: Warned) -> Game | Refusal:
    racer = game.racer(report.player)
    if racer is None or racer.seal != "opening" or racer.wait is None:
        return Refusal.NO_EFFECT
    if (wait := waiting.with_report(racer.wait, report)) is None:
        return Refusal.NO_EFFECT
    return game.with_racer(racer.player, wait=wait, opens_at=waiting.cry_at(wait, [racer.player]))


def delivered(game: Game, report: Delivered) -> Game | Refusal:
    racer = game.racer(report.player)
    if racer is None or not _awaits_report(game, racer):
        return Refusal.NO_EFFECT
    if report.outcome == "failed":
        return _undelivered(game, racer)
    delay = delay_of(game.stalls, report.at)
    copy = Copy(racer.player, report.at, platform_at=report.platform_at, delay=delay)
    return game.with_copies(*game.cry.copies, copy)


def after_outage(game: Game, outage: Outage) -> Game:
    """A look that it cut into is sealed again, and the clocks get the time back."""
    for racer in game.racers:
        looking = racer.seal in ("opening", "open")
        if looking and _looked_at(racer) < outage.at and outage.since < look_ends(game, racer):
            game = seal_again(game, racer)
    veil = game.veil and refunded(game.veil, outage)
    return replace(game, clock=refunded(game.clock, outage), veil=veil)


def after_stall(game: Game, stall: Stalled) -> Game:
    """Each wait for the cry gets the time back. The pick clock runs for hours, so needs none."""
    for racer in game.racers:
        if racer.seal == "opening" and racer.wait:
            wait = waiting.with_stall(racer.wait, stall)
            opens_at = waiting.cry_at(wait, [racer.player])
            game = game.with_racer(racer.player, wait=wait, opens_at=opens_at)
    return game


def seal_again(game: Game, racer: Racer) -> Game:
    """A look was spoilt. The player gets another, and cannot lose for not taking it."""
    game = game.with_copies(*(copy for copy in game.cry.copies if copy.player != racer.player))
    fresh = Racer(racer.player, "sealed", excused=True, knows_bluff=racer.knows_bluff)
    racers = (fresh if other.player == racer.player else other for other in game.racers)
    return replace(game, racers=tuple(racers))


def look_ends(game: Game, racer: Racer) -> int:
    copy = game.cry.copy_for(racer.player)
    return copy.at + cries.RACE_TIME if copy else racer.opens_at + REPORT_TIME


def alarms(game: Game) -> Iterator[Alarm]:
    looking = [r for r in game.racers if r.seal in ("opening", "open") or _awaits_report(game, r)]
    for racer in looking:
        if racer.seal == "opening":
            yield racer.opens_at, partial(_reveal, racer=racer)
        else:
            then = _undelivered if _awaits_report(game, racer) else _close
            yield look_ends(game, racer), partial(then, racer=racer)
    if game.clock.overdue_at is not None:
        yield game.clock.overdue_at, passing.mark_overdue
    if game.veil and game.veil.overdue_at is not None:
        yield game.veil.overdue_at, partial(replace, veil=replace(game.veil, overdue_at=None))
    for at, clock in lapses(game.clock, unopened(game)):
        yield at, partial(replace, clock=clock)
    for at, veil in lapses(game.veil, unaware(game)) if game.veil else ():
        yield at, partial(replace, veil=veil)
    if not looking:
        yield last_deadline(game.clock, unopened(game)), _settle


def judged_at(game: Game) -> int | None:
    ends = (look_ends(game, racer) for racer in game.racers if racer.seal == "open")
    return min(ends, default=last_deadline(game.clock, unopened(game)))


def unopened(game: Game) -> list[int]:
    return [racer.player for racer in game.racers if racer.seal == "sealed"]


def unaware(game: Game) -> list[int]:
    """Those of them who cannot tell that a call was made over the bluff."""
    return [r.player for r in game.racers if r.seal == "sealed" and not r.knows_bluff]


def settle_if_complete(game: Game) -> Game:
    if not game.cry.is_bluff and game.reruns < doubt.MOST_RERUNS:
        for racer in game.racers:
            if (
                racer.slapped
                and game.cry.copy_for(racer.player)
                and _start(game, racer) == "unsure"
            ):
                # They look again at once, while they are here. Excusing them would reward a guess.
                return _look_again(game, {racer.player}).with_racer(racer.player, must_look=True)
    complete = all(r.seal == "done" and not _awaits_report(game, r) for r in game.racers)
    return _settle(game) if complete else game


def _looked_at(racer: Racer) -> int:
    return racer.wait.since if racer.wait else racer.opens_at - waiting.LONGEST


def _awaits_report(game: Game, racer: Racer) -> bool:
    to_time = racer.slapped and racer.reaction is None and not made_false_start(game, racer)
    return (racer.seal == "open" or to_time) and game.cry.copy_for(racer.player) is None


def _fooled(game: Game, racer: Racer) -> bool:
    has_set = cries.holds_set(game, racer.player)
    return racer.slapped and (not has_set or made_false_start(game, racer))


def _reveal(game: Game, racer: Racer) -> Game:
    return game.with_racer(racer.player, seal="open", opens_at=game.now)


def _close(game: Game, racer: Racer) -> Game:
    return game.with_racer(racer.player, seal="done")


def _undelivered(game: Game, racer: Racer) -> Game:
    if not racer.slapped:
        return seal_again(game, racer)
    # They saw the cry, but there is no telling when.
    game = game.with_copies(*game.cry.copies, Copy(racer.player, racer.opens_at, "failed"))
    return game.with_racer(racer.player, excused=True)


def _start(game: Game, racer: Racer) -> waiting.Start:
    first = racer.first_touch
    if first is None or not waiting.warned(racer.wait, racer.player, first):
        return "fair"
    return waiting.judge_start(first, racer.opens_at, game.cry.copy_for(racer.player))


def _read(game: Game, racer: Racer) -> Reading:
    if (start := _start(game, racer)) == "false":
        return Reading(Time(racer.player, None, false_start=True))
    copy, touch = game.cry.copy_for(racer.player), racer.slap
    if racer.reaction is not None or touch is None or copy is None:
        excused = racer.excused and not racer.must_look
        never_looked = racer.seal == "sealed" and not excused
        return Reading(Time(racer.player, racer.reaction, excused, never_looked))
    ms = elapsed(copy, touch)
    if retimed := ms < QUICKEST:  # its send returned late, so we go by when it was sent
        ms = max(0, touch.at - racer.opens_at)
    time = cries.timed(racer, ms, excused=racer.excused, retimed=retimed)
    return doubt.reading_of(time, copy, touch, unsure_start=start == "unsure")


def _look_again(game: Game, players: set[int]) -> Game:
    for racer in game.racers:
        if racer.player in players:
            game = seal_again(game, racer)
    return restart_clock(replace(game, reruns=game.reruns + 1))


def _settle(game: Game) -> Game:
    readings = [_read(game, racer) for racer in game.racers]
    times = [reading.time for reading in readings]
    by_time = not game.cry.is_bluff and not any(time.unopened for time in times)
    if by_time and (last := doubt.may_be_slowest(readings, game.rules)):
        if game.reruns < doubt.MOST_RERUNS:
            return _look_again(game, {r.time.player for r in last if r.time.rough})
        times = doubt.nobody_loses(readings)
    for time in times:
        if time.unopened:
            game = miss(game, time.player)
    if not game.cry.is_bluff:
        return verdict.slowest(game, times)
    fell = [time for time, racer in zip(times, game.racers, strict=True) if _fooled(game, racer)]
    if not fell:
        news = News(number=0, kind="bluff_failed", player=game.cry.player, word=game.cry.word)
        return passing.resume(game.with_news(news))
    fell = verdict.fastest_first(game, fell)
    return verdict.fooled(game, fell[0].player, fell)
