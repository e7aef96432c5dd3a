"""A live call or bluff. Each racer is timed on their own clock, from their own copy of it.

The game stores when each copy was delivered and when each slap was made, and subtracts only when it
needs a time. So it does not matter which of the two it hears of first.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from core import cries, doubt, passing, verdict, waiting
from core.commands import Delivered, Excuse, Outage, Slap, Stalled, Warned
from core.deal import begin_showdown, refunded
from core.doubt import Reading
from core.outcomes import Refusal
from core.stalls import delay_of
from core.state import Alarm, Copy, Cry, Game, Racer, Showdown, Touch, Wait
from core.timing import QUICKEST, READING_TIME, REPORT_TIME, elapsed, is_stamped, relied_on
from core.view import News, Time

TAKES_GROUP_SLAPS = True
GRACE = 500
BLUFF_TIME = 4_000


def slap(game: Game, racer: Racer, move: Slap) -> Game | Refusal:
    cry, touch = game.cry, cries.touch_of(game, move)
    if cry.is_bluff:
        if cries.holds_set(game, move.player):
            return call_over(game, move.player)
        if cries.just_dealt(game, move) or _unread(cry, move.player, touch):
            return Refusal.TOO_EARLY
        return cries.put_down(game, move)
    if racer.slapped:
        return Refusal.ALREADY_SLAPPED
    awaited = cry.wait is not None or cry.player is None
    if awaited and move.at < cry.at and not waiting.warned(cry.wait, move.player, touch):
        return Refusal.TOO_EARLY
    if not awaited and cries.is_wrong_word(game, move) and _unread(cry, move.player, touch):
        return Refusal.WRONG_WORD  # it landed where the cards were, so it costs nothing
    return cries.join_race(game, racer, move)


def look(game: Game, player: int) -> Game | Refusal:
    return Refusal.NOTHING_TO_SEE


def anyone_fooled(game: Game) -> bool:
    return any(racer.slapped for racer in game.racers)


def call_over(game: Game, caller: int) -> Game:
    return cries.call(game, caller)


def began_at(game: Game) -> int | None:
    return game.cry.at


def warned(game: Game, report: Warned) -> Game | Refusal:
    showdown = game.showdown
    if not (showdown and showdown.wait and (wait := waiting.with_report(showdown.wait, report))):
        return Refusal.NO_EFFECT
    return _with_wait(game, showdown.caller, wait)


def delivered(game: Game, report: Delivered) -> Game | Refusal:
    aimed_at = report.player is None or game.racer(report.player)
    if not aimed_at or game.cry.copy_for(report.player):
        return Refusal.NO_EFFECT
    delay = delay_of(game.stalls, report.at)
    copy = Copy(report.player, report.at, report.outcome, report.platform_at, delay)
    return game.with_copies(*game.cry.copies, copy)


def excuse(game: Game, command: Excuse) -> Game | Refusal:
    racer = game.racer(command.player)
    if racer is None or racer.excused or game.cry.is_bluff or game.cry.number != command.cry:
        return Refusal.NO_EFFECT
    return game.with_racer(command.player, excused=True)


def alarms(game: Game) -> Iterator[Alarm]:
    if _unreported(game):
        yield game.cry.at + REPORT_TIME, _give_up_on_reports
    elif game.cry.is_bluff:
        had = [_had_since(game, racer) or game.cry.at for racer in game.racers]
        yield min(max(had), game.cry.at + REPORT_TIME) + BLUFF_TIME, _end_bluff
    else:
        yield _ends_at(game), _settle


def judged_at(game: Game) -> int | None:
    return None if game.cry.is_bluff or _unreported(game) else _ends_at(game)


def settle_if_complete(game: Game) -> Game:
    slapped = [racer.player for racer in game.racers if racer.slapped]
    if game.cry.is_bluff:
        return verdict.fooled(game, slapped[0]) if slapped else game
    return game if len(slapped) < len(game.racers) or _unreported(game) else _settle(game)


def after_outage(game: Game, outage: Outage) -> Game:
    """A bluff lapses, a race or the wait for one starts again, and the clock gets the time back."""
    match game.phase:
        case Showdown(caller=caller):
            return _run_again(game, caller) if game.clock.since < outage.at else game
        case Cry() as cry if cry.at < outage.at:
            if not cry.is_bluff:
                return game if ended_by(game, outage.since) else _run_again(game, cry.player)
            # Resuming gives back the time since the bluff; what was lost before it is owed too.
            before = replace(outage, at=cry.at)
            return passing.resume(replace(game, clock=refunded(game.clock, before)))
        case _:
            return replace(game, clock=refunded(game.clock, outage))


def after_stall(game: Game, stall: Stalled) -> Game:
    """Whatever was running out gets the time back."""
    match game.phase:
        case Showdown(caller=caller, wait=wait):
            return _with_wait(game, caller, waiting.with_stall(wait, stall)) if wait else game
        case Cry() as cry:
            if cry.is_bluff or ended_by(game, stall.since):
                return game
            stalled = cry.stalled + max(0, stall.at - max(stall.since, cry.at))
            return replace(game, cries=(*game.cries[:-1], replace(cry, stalled=stalled)))
        case _:
            return replace(game, clock=refunded(game.clock, stall))


def ended_by(game: Game, at: int) -> bool:
    """Time had run out for the race by then, though no tick has said so yet."""
    return not _unreported(game) and _ends_at(game) <= at


def _with_wait(game: Game, caller: int | None, wait: Wait) -> Game:
    people = [p for p in game.ring if p != caller and not game.players[p].automatic]
    return replace(game, showdown=Showdown(waiting.cry_at(wait, people), caller, wait))


def _end_bluff(game: Game) -> Game:
    failed = News(number=0, kind="bluff_failed", player=game.cry.player, word=game.cry.word)
    return replace(passing.resume(game), failed_bluff=failed)


def _run_again(game: Game, caller: int | None) -> Game:
    game = begin_showdown(replace(game, cries=(), racers=()), caller)
    return game.with_news(News(number=0, kind="rerun"))


def _by_computer(game: Game, racer: Racer) -> bool:
    return racer.by_computer if racer.slapped else game.players[racer.player].automatic


def _outcome(cry: Cry, player: int) -> str | None:
    """What became of the copy that this player relies on."""
    copy = cry.copy_for(relied_on(cry.copies, player))
    return copy.outcome if copy else None


def _arrived(cry: Cry, *owners: int | None) -> list[Copy]:
    return [copy for copy in cry.copies if copy.outcome == "arrived" and copy.player in owners]


def _owner_here(cry: Cry, player: int, touch: Touch) -> int | None:
    """Whose copy is in the chat where this touch was made."""
    return None if touch.place == "group" else relied_on(cry.copies, player)


def _earliest(cry: Cry, player: int, touch: Touch) -> Copy | None:
    """The first of this player's copies, the group's being everyone's."""
    return max(_arrived(cry, player, None), key=lambda copy: elapsed(copy, touch), default=None)


def _unread(cry: Cry, player: int, touch: Touch) -> bool:
    """Whether the cry had only just shown where this touch was made."""
    for copy in _arrived(cry, _owner_here(cry, player, touch)):
        delay = 0 if is_stamped(copy, touch) else touch.delay
        return elapsed(copy, touch) - delay < READING_TIME
    return touch.on_cry or touch.at - touch.delay < cry.at + READING_TIME


def _unreported(game: Game) -> list[int | None]:
    """The copies that a time or an excuse depends on, and that we have yet to hear of."""
    cry, people = game.cry, [racer for racer in game.racers if not _by_computer(game, racer)]
    needed = [relied_on(cry.copies, racer.player) for racer in people]
    needed += [None for racer in people if racer.on_cry and racer.place == "group"]
    return [owner for owner in dict.fromkeys(needed) if cry.copy_for(owner) is None]


def _give_up_on_reports(game: Game) -> Game:
    failed = (Copy(player, game.now, "failed") for player in _unreported(game))
    return game.with_copies(*game.cry.copies, *failed)


def _had_since(game: Game, racer: Racer) -> int | None:
    """When this racer's latest copy arrived. None if we failed to reach them at all."""
    cry = game.cry
    if _by_computer(game, racer) or _outcome(cry, racer.player) == "closed":
        return cry.at
    return max((copy.at for copy in _arrived(cry, racer.player, None)), default=None)


def _ends_at(game: Game) -> int:
    waited_for = (_had_since(game, racer) for racer in game.racers if not racer.slapped)
    had = [since for since in waited_for if since is not None]
    if not had:
        return game.cry.at
    allowed = cries.RACE_TIME
    if len(had) == 1:
        times = [ms for racer in game.racers if (ms := _read(game, racer).time.ms) is not None]
        lead = max(game.rules.head_start(r.player) for r in game.racers if not r.slapped)
        allowed = min(allowed, max(times, default=allowed) + GRACE + lead)
    return max(had) + allowed + game.cry.stalled


def _reaction(cry: Cry, player: int, touch: Touch) -> tuple[int, bool]:
    """A slap's time, and whether it was too soon to be a reaction to the copy where it was made."""
    for here in _arrived(cry, _owner_here(cry, player, touch)):
        if (ms := elapsed(here, touch)) >= QUICKEST:
            return ms, False
    if (earliest := _earliest(cry, player, touch)) and (ms := elapsed(earliest, touch)) >= 0:
        return ms, True
    arrivals = [copy.at for copy in cry.copies if copy.outcome == "arrived"]
    first = cry.at if _outcome(cry, player) == "closed" else min(arrivals, default=cry.at)
    return max(0, touch.at - first), True


def _start(cry: Cry, racer: Racer) -> waiting.Start:
    first = racer.first_touch
    if first is None or not waiting.warned(cry.wait, racer.player, first):
        return "fair"
    return waiting.judge_start(first, cry.at, _earliest(cry, racer.player, first))


def _read(game: Game, racer: Racer) -> Reading:
    cry, player = game.cry, racer.player
    if (start := _start(cry, racer)) == "false":
        return Reading(Time(player, None, false_start=True))
    excused = (racer.excused or _outcome(cry, player) == "failed") and not _by_computer(game, racer)
    if racer.reaction is not None or (touch := racer.slap) is None:
        return Reading(Time(player, racer.reaction, excused))
    ms, retimed = _reaction(cry, player, touch)
    time = cries.timed(racer, ms, excused=excused, retimed=retimed)
    here = next(iter(_arrived(cry, _owner_here(cry, player, touch))), None)
    return doubt.reading_of(time, here, touch, unsure_start=start == "unsure")


def _settle(game: Game) -> Game:
    readings = [_read(game, racer) for racer in game.racers]
    if doubt.in_doubt(readings, game.rules) and game.reruns < doubt.MOST_RERUNS:
        return _run_again(replace(game, reruns=game.reruns + 1), game.cry.player)
    if not (last := doubt.may_be_slowest(readings, game.rules)):
        return verdict.slowest(game, [reading.time for reading in readings])
    # The reruns are used up, so the order of arrival decides, as no stall can change that order.
    # If a slap in doubt was timed in another way, as a computer's is, nobody loses.
    by_arrival = {r.player for r in game.racers if r.platform_at is None and not r.by_computer}
    if any(reading.time.player not in by_arrival for reading in last):
        return verdict.slowest(game, doubt.nobody_loses(readings))
    return verdict.slowest(
        game, [_from_the_call(game, r.time) if r in last else r.time for r in readings]
    )


def _from_the_call(game: Game, time: Time) -> Time:
    racer = game.racer(time.player)
    assert racer and racer.at is not None
    return cries.timed(racer, racer.at - game.cry.at, excused=False, retimed=True)
