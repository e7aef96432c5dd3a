"""How long a player took, from the best evidence of when a message showed and they answered."""

from collections.abc import Iterable

from core.state import Copy, Touch

QUICKEST = 150  # ms: no person reacts sooner
READING_TIME = 250  # a press so soon after a message showed was meant for what lay there before
REPORT_TIME = 10_000  # a copy that is not reported by then has failed


def is_stamped(copy: Copy, touch: Touch) -> bool:
    """Whether the platform's own clock timed both, so that no delay of ours comes into it."""
    return copy.platform_at is not None and touch.platform_at is not None


def elapsed(copy: Copy, touch: Touch) -> int:
    """On the platform's own clock where it stamped both ends, which leaves the network out."""
    if copy.platform_at is not None and touch.platform_at is not None:
        return touch.platform_at - copy.platform_at
    return touch.at - copy.at


def relied_on(copies: Iterable[Copy], player: int) -> int | None:
    """Whose copy is this player's: their own or, with no private chat, the group's."""
    closed = any(copy.player == player and copy.outcome == "closed" for copy in copies)
    return None if closed else player
