"""Telegram's send limits, which edits share."""

import math
from collections import defaultdict, deque

from tests.fakes.telegram.errors import FloodWait

DM_BURST = 3
DM_REFILL = 1000


class SendLimits:
    def __init__(self):
        self._overall = deque(maxlen=30)
        self._groups = defaultdict(lambda: deque(maxlen=20))
        self._dm_full_at = {}

    def spend(self, chat_id, now):
        waits = [_wait(self._overall, 1000, now)]
        if chat_id < 0:
            waits.append(_wait(self._groups[chat_id], 60_000, now))
        else:
            full_at = max(self._dm_full_at.get(chat_id, now), now)
            waits.append(full_at - now - (DM_BURST - 1) * DM_REFILL)
        if max(waits) > 0:
            raise FloodWait(math.ceil(max(waits) / 1000))
        self._overall.append(now)
        if chat_id < 0:
            self._groups[chat_id].append(now)
        else:
            self._dm_full_at[chat_id] = full_at + DM_REFILL


def _wait(sent, window, now):
    return sent[0] + window - now if len(sent) == sent.maxlen else 0
