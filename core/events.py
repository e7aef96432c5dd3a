"""Works out which events a command caused, by comparing the game before and after it."""

from collections.abc import Iterator

from core.commands import Collect, Command, Delivered, Look, Pick, Return, Shout, Slap, Tick, Warned
from core.outcomes import Event
from core.state import Game


def events(before: Game, command: Command, after: Game) -> tuple[Event, ...]:
    found = (*_of_the_command(before, command, after), *_at_the_table(before, after))
    return tuple(dict.fromkeys(found)) or (Event.CHANGED,)


def _of_the_command(before: Game, command: Command, after: Game) -> Iterator[Event]:
    match command:
        case Pick():
            yield Event.PICKED
        case Collect():
            yield Event.ORDERED
        case Look():
            yield Event.LOOKED
        case Return():
            yield Event.RETURNED
        case Shout() if len(after.early_words) > len(before.early_words):
            yield Event.CHANGED
        case Slap() | Shout():
            yield _of_the_slap(before, command.player, after)
        case Delivered():
            yield Event.DELIVERED if before.racers == after.racers else Event.CHANGED
        case Warned():
            yield Event.DELIVERED
        case Tick() if before.result_showing:
            yield Event.CHANGED
        case Tick() if before.passing and after.passing and before.clock == after.clock:
            yield Event.PICKED


def _of_the_slap(before: Game, player: int, after: Game) -> Event:
    was, now = before.racer(player), after.racer(player)
    if was and was.seal == "sealed":
        return Event.LOOKED
    if before.showdown or (was and was.seal == "opening"):
        return Event.FALSE_START
    if was and now and now.wrong_words > was.wrong_words:
        return Event.WRONG_WORD
    return Event.HALF_SLAPPED if now and now.half else Event.SLAPPED


def _at_the_table(before: Game, after: Game) -> Iterator[Event]:
    if before.players is not after.players:
        for was, now in zip(before.players, after.players, strict=True):
            if was.away != now.away:
                yield Event.RETURNED if was.away and now.fate == "in" else Event.CHANGED
    if after.hand == before.hand and after.pass_number != before.pass_number:
        yield Event.PASSED
    if after.result != before.result:
        yield Event.HAND_ENDED
    if after.cries and after.last_cry != before.last_cry:
        # A sealed bluff is announced as a call is.
        yield Event.BLUFFED if after.cry.is_bluff and after.rules.live else Event.CALLED
    if after.over:
        yield Event.GAME_ENDED
