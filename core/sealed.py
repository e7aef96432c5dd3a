"""An async call or bluff. It arrives sealed, and each player's race starts when they look.

Until a player has looked, nothing that they can do or see depends on which of the two it is.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from core import cries, passing, verdict
from core.commands import Delivered, Slap
from core.outcomes import Refusal
from core.presence import miss
from core.state import Alarm, Copy, Game, Racer
from core.view import News, Time

REVEAL_WAIT = (1_000, 3_000)


def look(game: Game, player: int) -> Game | Refusal:
    racer = game.racer(player)
    if racer is None:
        return Refusal.NOTHING_TO_SEE
    if racer.seal != "sealed":
        return Refusal.ALREADY_LOOKED
    wait = game.luck("reveal", player, game.now).between(*REVEAL_WAIT)
    return game.with_racer(player, seal="opening", opens_at=game.now + wait, excused=False)


def slap(game: Game, racer: Racer, move: Slap) -> Game | Refusal:
    if racer.seal == "sealed":
        # A slap on the word itself belongs to a look that was spoilt, and may be long delayed.
        stale = racer.excused and move.cry is not None
        return Refusal.TOO_LATE if stale else look(game, move.player)
    if racer.seal == "opening" or move.at < racer.opens_at:
        return Refusal.TOO_EARLY
    if racer.seal == "done":
        return Refusal.ALREADY_SLAPPED if racer.slapped else Refusal.TOO_LATE
    if not game.cry.is_bluff:
        return cries.join_race(game, racer, move)
    if cries.holds_set(game, move.player) and not anyone_fooled(game):
        return call_over(game, move.player)
    return cries.put_down(game, move)


def anyone_fooled(game: Game) -> bool:
    return any(r.slapped and not cries.holds_set(game, r.player) for r in game.racers)


def call_over(game: Game, caller: int) -> Game:
    """Those who saw the bluff get a new seal. For the rest, the call slips under the old one."""
    unaware = {r.player: r for r in game.racers if r.seal in ("sealed", "opening")}
    called = cries.call(game, caller)
    racers = tuple(unaware.get(r.player) or replace(r, knows_bluff=True) for r in called.racers)
    return replace(called, racers=racers, veil=game.clock)


def delivered(game: Game, report: Delivered) -> Game | Refusal:
    racer = game.racer(report.player)
    if racer is None or not _awaits_report(game, racer):
        return Refusal.NO_EFFECT
    if report.outcome == "failed":
        return _undelivered(game, racer)
    return game.with_copies(*game.cry.copies, Copy(racer.player, report.at))


def seal_again(game: Game, racer: Racer) -> Game:
    """A look was spoilt. The player gets another, and cannot lose for not taking it."""
    game = game.with_copies(*(copy for copy in game.cry.copies if copy.player != racer.player))
    return game.with_racer(racer.player, seal="sealed", half=None, at=None, excused=True)


def look_ends(game: Game, racer: Racer) -> int:
    copy = game.cry.copy_for(racer.player)
    return copy.at + cries.RACE_TIME if copy else racer.opens_at + cries.REPORT_TIME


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
    if not looking:
        yield game.clock.until, _settle


def settle_if_complete(game: Game) -> Game:
    complete = all(r.seal == "done" and not _awaits_report(game, r) for r in game.racers)
    return _settle(game) if complete else game


def _awaits_report(game: Game, racer: Racer) -> bool:
    shown = racer.seal == "open" or (racer.slapped and racer.reaction is None)
    return shown and game.cry.copy_for(racer.player) is None


def _reveal(game: Game, racer: Racer) -> Game:
    return game.with_racer(racer.player, seal="open", opens_at=game.now)


def _close(game: Game, racer: Racer) -> Game:
    return game.with_racer(racer.player, seal="done")


def _undelivered(game: Game, racer: Racer) -> Game:
    if not racer.slapped:
        return seal_again(game, racer)
    # They saw the word, but there is no telling when.
    game = game.with_copies(*game.cry.copies, Copy(racer.player, racer.opens_at, "failed"))
    return game.with_racer(racer.player, excused=True)


def _time(game: Game, racer: Racer) -> Time:
    copy = game.cry.copy_for(racer.player)
    if racer.reaction is not None or racer.at is None or not racer.slapped or copy is None:
        unopened = racer.seal == "sealed" and not racer.excused
        return Time(racer.player, racer.reaction, racer.excused, unopened)
    return Time(racer.player, max(0, racer.at - copy.at), racer.excused)


def _settle(game: Game) -> Game:
    times = [_time(game, racer) for racer in game.racers]
    for time in times:
        if time.unopened:
            game = miss(game, time.player)
    if not game.cry.is_bluff:
        return verdict.slowest(game, times)
    fell = [t for t in times if t.ms is not None and not cries.holds_set(game, t.player)]
    if not fell:
        news = News(number=0, kind="bluff_failed", player=game.cry.player, word=game.cry.word)
        return passing.resume(game.with_news(news))
    fell = verdict.fastest_first(game, fell)
    return verdict.fooled(game, fell[0].player, fell)
