"""How fast one person may act. It is kept in memory, so that the excess costs nothing."""

from dataclasses import dataclass

from cachetools import LRUCache

from adapters.events import Event, Press
from bot.chat import payloads
from bot.clock import SECOND

AT_ONCE = 100
# They come back one by one, and less than `core.timing.QUICKEST` apart. So someone who mashes ✋
# is never kept silent through a wait, and makes their false start.
A_SECOND = 20

_WARN_EVERY = 2 * SECOND
_MOST_PEOPLE = 20_000
_SLAPS = payloads.Slap, payloads.SlapHand, payloads.SlapCry, payloads.SayWord, payloads.Shout


@dataclass(slots=True)
class _Balance:
    at: int
    left: float = AT_ONCE
    warned_at: int = 0


class Allowances:
    """Each kind of act has its own, so that no number of picks can cost a slap."""

    def __init__(self) -> None:
        self._balances: LRUCache[tuple[str, str, str], _Balance] = LRUCache(_MOST_PEOPLE)

    def spend(self, event: Event) -> bool:
        balance = self._balance(event)
        earned = max(0, event.at - balance.at) * A_SECOND / SECOND
        balance.at, balance.left = event.at, min(balance.left + earned, AT_ONCE)
        if balance.left < 1:
            return False
        balance.left -= 1
        return True

    def refund(self, event: Event) -> None:
        self._balance(event).left += 1

    def warning_due(self, event: Event) -> bool:
        balance = self._balance(event)
        if abs(event.at - balance.warned_at) < _WARN_EVERY:
            return False
        balance.warned_at = event.at
        return True

    def _balance(self, event: Event) -> _Balance:
        # Those without a name share one allowance in each chat.
        who = event.chat.id if event.anonymous or not event.person.id else event.person.id
        key = event.chat.platform, who, _kind(event)
        return self._balances.get(key) or self._balances.setdefault(key, _Balance(event.at))


def _kind(event: Event) -> str:
    slap = isinstance(event, Press) and isinstance(payloads.read(event.payload), _SLAPS)
    return "slap" if slap else type(event).__name__
