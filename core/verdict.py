"""How a hand ends: who loses it, and whether the game goes on."""

from collections.abc import Sequence

from msgspec.structs import replace

from core.cries import holds_set
from core.deal import deal_after_result
from core.deck import set_in
from core.outcomes import Refusal
from core.penalty import punish
from core.presence import ending_without_people, note_missed_hand
from core.rules import Pile
from core.state import Game, Picking, Racer
from core.talk import apply_answers
from core.timing import QUICKEST
from core.view import Ending, Reason, Result, Time


def passes_made(game: Game) -> int:
    """Passes so far this hand. With `turns`, a lap of the table is one."""
    moves = game.pass_number - 1
    return moves // len(game.seats) if game.rules.passing.turns else moves


def false_slap(game: Game, player: int) -> Game:
    return _end_hand(game, _result(game, "false_slap", loser=player))


def false_start(game: Game, player: int) -> Game:
    """A slap before the bot's call was made."""
    return _end_hand(game, _result(game, "false_start", loser=player))


def fooled(game: Game, player: int, times: Sequence[Time] = ()) -> Game:
    bluffer, word = game.cry.player, game.cry.word
    assert bluffer is not None, "the bot never bluffs"
    result = _result(game, "fooled", loser=player, bluffer=bluffer, word=word, times=tuple(times))
    if player not in result.stand_ins:
        game = game.with_player(player, fooled=game.players[player].fooled + 1)
    game = game.with_player(bluffer, bluffs_landed=game.players[bluffer].bluffs_landed + 1)
    return _end_hand(game, result)


def fastest_first(game: Game, times: Sequence[Time], *, head_starts: bool = False) -> list[Time]:
    """False starts come first. Equal times go by the platform's order, and then by lot."""

    def rank(time: Time) -> tuple[bool | int, ...]:
        racer = game.racer(time.player)
        touch = racer and (racer.first_touch if time.false_start else racer.slap)
        made = (touch.platform_at or touch.at, touch.order) if touch else (0, 0)
        ms = time.ms or 0
        if head_starts and time.ms is not None:
            ms -= game.rules.head_start(time.player)
        return not time.false_start, time.ms is None, ms, *made

    return sorted(game.luck("tie").shuffled(times), key=rank)


def slowest(game: Game, times: Sequence[Time]) -> Game:
    """End a race. The first false start loses it, or else the slowest.

    Whoever left a sealed call unopened is slower than anyone who opened it.
    """
    times = fastest_first(game, [_with_attempts(game, time) for time in times], head_starts=True)
    if times[0].false_start:
        return _end_race(game, "false_start", times, loser=times[0].player)
    liable = [time for time in times if not time.excused]
    absent = [time for time in liable if time.ms is None]
    absent = [time for time in absent if time.unopened] or absent
    if absent:
        most = max(game.players[time.player].missed for time in absent)
        last = game.luck("lot").choice([t for t in absent if game.players[t.player].missed == most])
        times = [*(time for time in times if time != last), last]
        return _end_race(game, "slowest", times, loser=last.player, by_lot=len(absent) > 1)
    if liable and (liable[-1] != times[0] or len(times) == 1):
        return _end_race(game, "slowest", times, loser=liable[-1].player)
    return _end_race(game, "redeal", times, redeal="undelivered")


def _end_race(game: Game, reason: Reason, times: Sequence[Time], **details: object) -> Game:
    caller = game.cry.player
    result = _result(
        game,
        reason,
        caller=caller,
        cards=() if caller is None else set_in(game.seat(caller).cards, game.rules.set_of),
        times=tuple(times),
        at_limit=caller is None and not all(holds_set(game, player) for player in game.ring),
        **details,
    )
    return _end_hand(_credit(game, result), result)


def _credit(game: Game, race: Result) -> Game:
    """Count the call and the slaps for those who made them themselves."""
    if race.caller is not None and race.caller not in race.stand_ins:
        game = game.with_player(race.caller, calls=game.players[race.caller].calls + 1)
    for time in race.times:
        doubtful = (time.ms or 0) < QUICKEST or time.excused or time.retimed or time.rough
        if not doubtful and time.player not in race.stand_ins:
            game = game.with_player(time.player, slaps=(*game.players[time.player].slaps, time.ms))
    return game


def _with_attempts(game: Game, time: Time) -> Time:
    """What a racer did in place of a whole slap, so that the result can tell them."""
    racer = game.racer(time.player)
    if racer is None or time.ms is not None or time.false_start:
        return time
    return replace(time, wrong_words=racer.wrong_words, half=racer.half)


def _stood_in(game: Game, racer: Racer) -> bool:
    player = game.players[racer.player]
    if racer.slapped:
        return racer.by_computer and not player.computer
    return player.stood_in and racer.seal != "sealed"  # leaving it sealed is what made them away


def _result(game: Game, reason: Reason, **details: object) -> Result:
    stand_ins = [cry.player for cry in game.cries[-1:] if cry.stand_in and cry.player is not None]
    stand_ins += [racer.player for racer in game.racers if _stood_in(game, racer)]
    result = Result(
        hand=game.hand, passes=passes_made(game), reason=reason, stand_ins=tuple(stand_ins)
    )
    return replace(result, **details)


def _end_hand(game: Game, result: Result) -> Game:
    if result.loser is None:
        game = replace(game, redeals=game.redeals + 1)
    else:
        game, result = punish(game, result.loser, result)
    game = replace(game, result=result, showdown=None, cries=(), racers=(), veil=None)
    game = apply_answers(note_missed_hand(game, result))
    ending = ending_after_hand(game) or ending_without_people(game)
    return game.ended(ending) if ending else deal_after_result(game)


def ending_after_hand(game: Game) -> Ending | None:
    if len(game.remaining) <= 1:
        return "last_one"
    if isinstance(game.rules.penalty, Pile) and not game.pile:
        return "pile_empty"
    return "hands" if game.hand - game.redeals == game.rules.hands else None


def make_hand_last(game: Game) -> Game | Refusal:
    hands = game.hand - game.redeals
    if game.rules.hands == hands:
        return Refusal.NO_EFFECT
    return replace(game, rules=replace(game.rules, hands=hands))


def end_without_hand(game: Game) -> Game | Refusal:
    if not isinstance(game.phase, Picking):
        return Refusal.NO_EFFECT
    if not (finished := game.hand - game.redeals - 1):
        return game.ended("stopped")
    return replace(game, rules=replace(game.rules, hands=finished)).ended("hands")
