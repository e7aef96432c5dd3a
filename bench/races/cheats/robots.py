"""An honest robot, and cheats who each differ from it in one habit. All have the same reflexes."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bench.races.cheats.table import Table
from core import computer
from core.cards import Card
from core.commands import Bluff, Look, Pick, Place, Shout, Slap
from core.deck import kind
from core.luck import Luck
from core.view import CryView, OwnView, View
from core.waiting import GRACE

REACTION = 700  # median, in ms
TAP_EVERY = 200


class Honest:
    """Plays, bluffs and is fooled as a normal computer is, and watches its own chat."""

    def __init__(self, table: Table, seat: int, seed: int) -> None:
        self._table = table
        self._seat = seat
        self._luck = Luck(b"%d" % seed, seat)
        self._showing: CryView | None = None  # at the bottom of its chat

    def see_hand(self, seen: View) -> None:
        assert seen.own
        self._showing = None
        if seen.own.may_pick:
            self._table.after(
                computer.thinking_time(self._luck), partial(self._move, seen, seen.own)
            )

    def see_seal(self, seen: View) -> None:
        self._showing = None
        look = partial(Look, player=self._seat, hand=seen.hand)
        self._table.after(self._luck.between(1_000, 600_000), partial(self._table.send, look))

    def see_wait(self, seen: View) -> None:
        self._showing = None

    def see_cry(self, seen: View, cry: CryView, place: Place) -> None:
        if place == "own":
            self._showing = cry
            self._answer(seen, cry, place)

    def _move(self, seen: View, own: OwnView) -> None:
        if own.has_set:
            self._slap(seen)
            return
        if self._bluffs(seen):
            self._table.send(partial(Bluff, player=self._seat, hand=seen.hand))
        card, number = self._spare(seen, own), seen.pass_number
        self._table.send(lambda at: Pick(at, self._seat, seen.hand, number, card))

    def _bluffs(self, seen: View) -> bool:
        return computer.bluffs(seen, self._luck)

    def _spare(self, seen: View, own: OwnView) -> Card:
        return computer.spare(own.cards, own.received, seen.rules, self._luck)

    def _answer(self, seen: View, cry: CryView, place: Place) -> None:
        if seen.cries and computer.slaps(seen, self._luck):
            reading = computer.SHOUTING_TIME if cry.choices else 0
            right = cry.choices.index(0) if cry.choices else None
            self._table.after(
                self._reaction() + reading, lambda: self._slap(seen, cry, right, place)
            )

    def _reaction(self) -> int:
        return self._luck.around(REACTION, 0.3)

    def _slap(
        self, seen: View, cry: CryView | None = None, word: int | None = None, place: Place = "own"
    ) -> None:
        number = cry.number if cry else None
        self._table.send(lambda at: Slap(at, self._seat, seen.hand, place, number, word))

    def _tap_blindly(self, seen: View) -> None:
        """On whatever lies where the call's buttons will be."""
        cry = self._showing
        self._slap(seen, cry, self._luck.between(0, 2) if cry and cry.choices else None)

    def _repeat(self, act: Callable[[], None], every: int, lasting: int) -> None:
        for ms in range(self._luck.between(0, every), lasting, every):
            self._table.after(ms, act)


class Masher(Honest):
    """Taps five times a second whenever it knows that a word is coming."""

    def see_wait(self, seen: View) -> None:
        super().see_wait(seen)
        self._repeat(partial(self._tap_blindly, seen), TAP_EVERY, lasting=6_000)


class CarefulMasher(Honest):
    """Taps only where that is forgiven: just after the deal, and as a wait begins."""

    def see_hand(self, seen: View) -> None:
        super().see_hand(seen)
        if seen.pass_number == 1 and not seen.cry_count:
            self._repeat(partial(self._tap_blindly, seen), TAP_EVERY, lasting=GRACE - 1_000)

    def see_wait(self, seen: View) -> None:
        super().see_wait(seen)
        self._repeat(partial(self._tap_blindly, seen), TAP_EVERY, lasting=GRACE - 500)


class OutOfTurnMasher(Honest):
    """With `turns`, taps all the while that it holds the set and must wait for its turn."""

    def see_hand(self, seen: View) -> None:
        super().see_hand(seen)
        self._latest = seen
        if seen.own and seen.own.has_set and not seen.own.may_pick:
            self._repeat(partial(self._tap_if_current, seen), TAP_EVERY, lasting=5_000)

    def _tap_if_current(self, seen: View) -> None:
        if seen is self._latest:
            self._slap(seen)


class WordMasher(Honest):
    """In burro, presses all three words without reading them."""

    def _answer(self, seen: View, cry: CryView, place: Place) -> None:
        if seen.cries and computer.slaps(seen, self._luck):
            first = self._reaction()
            for word in range(len(cry.choices)):
                self._table.after(first + 100 * word, partial(self._slap, seen, cry, word))


class WordTyper(Honest):
    """In burro, sends the word twice a second all hand long, so as to need only ✋."""

    def __init__(self, table: Table, seat: int, seed: int) -> None:
        super().__init__(table, seat, seed)
        self._repeat(partial(table.send, partial(Shout, player=seat)), 500, lasting=60_000)

    def _answer(self, seen: View, cry: CryView, place: Place) -> None:
        if seen.cries and computer.slaps(seen, self._luck):
            first = self._reaction()
            self._table.after(first, partial(self._slap, seen, cry))
            # In case the typed word did not count, it then reads the buttons like anyone.
            right = partial(self._slap, seen, cry, cry.choices.index(0))
            self._table.after(first + computer.SHOUTING_TIME, right)


class Guesser(Honest):
    """Times the wait with a stopwatch, and slaps at `moment` unless it has reacted by then."""

    def __init__(self, table: Table, seat: int, seed: int, *, moment: int) -> None:
        super().__init__(table, seat, seed)
        self._moment = moment

    def see_wait(self, seen: View) -> None:
        super().see_wait(seen)
        self._table.after(self._moment, partial(self._guess, seen))

    def _guess(self, seen: View) -> None:
        if not (self._showing and self._showing.word):  # it has the benefit of spotting any bluff
            self._tap_blindly(seen)


class Blocker(Honest):
    """Keeps one card of every kind, so that nobody can complete a set."""

    def _spare(self, seen: View, own: OwnView) -> Card:
        held = Counter(kind(card, seen.rules.set_of) for card in own.cards)
        return max(own.cards, key=lambda card: held[kind(card, seen.rules.set_of)])


class Bluffer(Honest):
    """Bluffs whenever the rules let it."""

    def _bluffs(self, seen: View) -> bool:
        return True


class Sitter(Honest):
    """Holds its set, which no bluff can fool, until the clock calls for it."""

    def _move(self, seen: View, own: OwnView) -> None:
        if not own.has_set:
            super()._move(seen, own)


class NeverLooks(Honest):
    """Leaves every seal shut, so that no bluff can fool it."""

    def see_seal(self, seen: View) -> None:
        self._showing = None


class CopyWatcher(Honest):
    """Has both chats in sight, reacts to the first copy, and slaps in the other chat."""

    _seen_cry = 0

    def see_cry(self, seen: View, cry: CryView, place: Place) -> None:
        if cry.number != self._seen_cry and seen.cries and computer.slaps(seen, self._luck):
            other: Place = "group" if place == "own" else "own"
            self._table.after(self._reaction(), partial(self._slap, seen, place=other))
        self._seen_cry = cry.number
