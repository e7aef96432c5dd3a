"""One hand of the real core on a virtual clock, with a network between it and its players."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from bot.clock import SECOND, VirtualClock
from core.commands import Command, Delivered, Place, Tick, Warned
from core.outcomes import Refusal
from core.rules import Rules
from core.secrecy import view
from core.step import deadline, start, step
from core.view import CryView, Result, View
from tests.fakes.latency import Latency


class Player(Protocol):
    """Is shown what a person's chats would show, as late as they would."""

    def see_hand(self, seen: View) -> None: ...

    def see_seal(self, seen: View) -> None: ...

    def see_wait(self, seen: View) -> None: ...

    def see_cry(self, seen: View, cry: CryView, place: Place) -> None: ...


class Table:
    """Timed as on Telegram, from a send's return to a slap's arrival: the less exact way."""

    def __init__(self, rules: Rules, size: int, seed: int) -> None:
        self.clock = VirtualClock(0)
        self._network = Latency(seed)
        self._game = start(rules, [False] * size, b"%d" % seed, at=0)
        self._players: Sequence[Player] = ()
        self._sent: set[object] = set()

    def play(self, players: Sequence[Player]) -> Result:
        self._players = players
        self._show_changes()
        while self._game.result is None:
            due, alarm = deadline(self._game), self.clock.next_alarm()
            assert due is not None, "a hand ends before its game does"
            self.clock.move_to(due if alarm is None else min(due, alarm))
            if due <= self.clock.now():
                self._step(Tick(self.clock.now()))
        return self._game.result

    def after(self, ms: int, act: Callable[[], None]) -> None:
        self.clock.call_at(self.clock.now() + ms, act)

    def send(self, command: Callable[[int], Command]) -> None:
        """Carry a move or a report to the bot, which stamps it on arrival."""
        leg = round(SECOND * self._network.leg_time())
        self.after(leg, lambda: self._step(command(self.clock.now())))

    def _step(self, command: Command) -> None:
        if self._game.result is None and not isinstance(
            outcome := step(self._game, command), Refusal
        ):
            self._game = outcome[0]
            if self._game.result is None:
                self._show_changes()

    def _show_changes(self) -> None:
        for number, player in enumerate(self._players):
            self._show(number, player, view(self._game, number))
        for cry in view(self._game, None).cries:
            report = partial(Delivered, cry=cry.number, player=None)
            self._post(("group", cry.number), partial(self._show_in_group, cry), report)

    def _show(self, number: int, player: Player, seen: View) -> None:
        assert seen.own
        if seen.phase == "passing":
            hand = "hand", number, seen.pass_number, seen.cry_count
            self._post(hand, partial(player.see_hand, seen))
        elif seen.own.seal == "sealed":
            self._post(
                ("seal", number, seen.cry_count, self._game.reruns), partial(player.see_seal, seen)
            )
        elif seen.wait is not None:
            warned = partial(Warned, wait=seen.wait, player=number)
            if self._post(("wait", number, seen.wait), partial(player.see_wait, seen), warned):
                self._step(warned(self.clock.now(), outcome="sending"))
        for cry in seen.cries:
            if cry.racing:
                report = partial(Delivered, cry=cry.number, player=number)
                name = number, cry.number, self._game.reruns
                self._post(name, partial(player.see_cry, seen, cry, "own"), report)

    def _show_in_group(self, cry: CryView) -> None:
        for number, player in enumerate(self._players):
            if number != cry.player and not self._game.over:
                player.see_cry(view(self._game, number), cry, "group")

    def _post(
        self, name: object, see: Callable[[], None], report: Callable[[int], Command] | None = None
    ) -> bool:
        """Send a message unless it has been sent, and say which."""
        if name in self._sent:
            return False
        self._sent.add(name)

        def show() -> None:
            see()
            if report:
                self.send(report)

        self.after(round(SECOND * (self._network.leg_time() + self._network.showing_time())), show)
        return True
