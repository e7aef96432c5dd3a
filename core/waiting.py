"""The wait for a cry that players know is coming: the bot's call, or an opened seal.

The players are warned first. The random delay starts only when every warning has been delivered,
and a slap before the cry is a false start.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from core.commands import Stalled, Warned
from core.luck import Luck
from core.state import Copy, Touch, Wait
from core.timing import QUICKEST, REPORT_TIME, elapsed, is_stamped, relied_on

SHORTEST, LONGEST = 2_500, 4_500
GRACE = 2_000  # until then a player may still be slapping their own set
_SLOW_SEND = 550  # a send that takes longer may have shown well before it returned
_QUICKEST_HONEST = 280  # from making a cry to reading a person's slap on it, on the best network
_TO_ANOTHER_MESSAGE = 100  # more, for a slap that is not on the cry itself
# An "unsure" start runs the race again, which spares some guessers a false start. To even that out,
# a slap that is only just late enough to be fair also counts as unsure.
_CLEARLY_FAIR = 300

Start = Literal["fair", "false", "unsure"]

# Were all lengths equally likely, a blind slap at the latest moment would win most finals. These
# odds leave the least to gain at any moment: `scripts/bench cheats` looks for the best one.
_SHARE_OF_SHORTEST = 0.44
_OTHERS_FROM, _OTHERS_SCALE = 2_700, 700


def begin(now: int, luck: Luck) -> Wait:
    if luck.chance(_SHARE_OF_SHORTEST):
        return Wait(now, SHORTEST)
    return Wait(now, _OTHERS_FROM + luck.exponential(_OTHERS_SCALE, most=LONGEST - _OTHERS_FROM))


def with_report(wait: Wait, report: Warned) -> Wait | None:
    """None if the report is about another wait, or about a copy that is accounted for."""
    known = next((copy for copy in wait.copies if copy.player == report.player), None)
    if report.wait != wait.since or (known and known.outcome != "sending"):
        return None
    copy = Copy(report.player, report.at, report.outcome, report.platform_at)
    return replace(wait, copies=(*(other for other in wait.copies if other is not known), copy))


def with_stall(wait: Wait, stall: Stalled) -> Wait:
    """A wait stands still with the bot, which may have shown it late or read a slap late."""
    return replace(wait, stalled=wait.stalled + max(0, stall.at - max(stall.since, wait.since)))


def cry_at(wait: Wait, players: Iterable[int]) -> int:
    """When the cry comes for these players."""
    reached = (
        wait.since + REPORT_TIME if copy.outcome == "sending" else copy.at
        for copy in (_copy(wait, player) for player in players)
    )
    return max(reached, default=wait.since) + wait.length + wait.stalled


def warned(wait: Wait | None, player: int, touch: Touch) -> bool:
    """Whether the warning had shown for long enough that this touch can be a false start."""
    if wait is None:
        return False
    copy = _copy(wait, player)
    return copy.outcome in ("arrived", "closed") and elapsed(copy, touch) >= GRACE + wait.stalled


def judge_start(touch: Touch, cry_made: int, copy: Copy | None) -> Start:
    """Whether the touch came before anyone could have reacted to this copy of the cry.

    Telegram does not say when a message showed, only that it has. A send that returns late makes
    an honest slap look just like a lucky guess, and then we are unsure.
    """
    since_made = touch.at - cry_made
    quickest = _QUICKEST_HONEST + (0 if touch.on_cry else _TO_ANOTHER_MESSAGE)
    may_be_honest = since_made + touch.backdated >= quickest
    if since_made < QUICKEST:
        return "unsure" if may_be_honest and touch.on_cry else "false"
    if copy is None:
        return "fair"
    ms = elapsed(copy, touch)
    if touch.on_cry and ms < 0:
        return "fair"  # a press on the cry's own message proves that it showed
    if not is_stamped(copy, touch):
        if touch.on_cry and since_made >= _SLOW_SEND + QUICKEST:
            return "fair"
        if may_be_honest and ms < _CLEARLY_FAIR:
            return "unsure"
    return "false" if ms < QUICKEST else "fair"


def _copy(wait: Wait, player: int) -> Copy:
    """A copy that nobody reports on is taken to have shown at once."""
    owner = relied_on(wait.copies, player)
    return next((copy for copy in wait.copies if copy.player == owner), Copy(owner, wait.since))
