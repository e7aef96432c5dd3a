"""How fast one person may act. It is kept in memory, so that the excess costs nothing."""

from dataclasses import dataclass

from cachetools import LRUCache

from adapters.events import Event, Press
from bot.chat import payloads
from bot.clock import SECOND
from bot.hosting.token_bucket import TokenBucket

AT_ONCE = 100
# This lets a press through more often than every `core.timing.QUICKEST`. Any slower, and the limit
# could hide the false start of someone who mashes ✋.
A_SECOND = 20

_WARN_EVERY = 2 * SECOND
_MOST_PEOPLE = 20_000
_SLAPS = payloads.Slap, payloads.SlapHand, payloads.SlapCry, payloads.SayWord, payloads.Shout


@dataclass(slots=True)
class _Balance:
    bucket: TokenBucket
    warned_at: int = 0


class Allowances:
    """Each kind of act has its own, so that no number of picks can cost a slap."""

    def __init__(self) -> None:
        self._balances: LRUCache[tuple[str, str, str], _Balance] = LRUCache(_MOST_PEOPLE)

    def spend(self, event: Event) -> bool:
        return self._balance(event).bucket.take(event.at / SECOND)

    def refund(self, event: Event) -> None:
        self._balance(event).bucket.give_back()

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
        if key not in self._balances:
            self._balances[key] = _Balance(TokenBucket(A_SECOND, AT_ONCE, event.at / SECOND))
        return self._balances[key]


def _kind(event: Event) -> str:
    slap = isinstance(event, Press) and isinstance(payloads.read(event.payload), _SLAPS)
    return "slap" if slap else type(event).__name__
