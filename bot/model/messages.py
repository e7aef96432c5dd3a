"""What a table has posted in each chat.

The names under which fields are stored never change.
"""

from enum import IntEnum

from msgspec import Struct, field
from msgspec.structs import replace

from adapters.events import Chat
from bot.clock import SECOND
from bot.model.quiet_hours import QuietHours

GROUP = "group"  # the group as a reader; a member is known by their key
CLAIM = 8 * SECOND  # a process has this long to send a message and report back


class PostedMessage(Struct, omit_defaults=True):
    """One message, posted or being sent."""

    serial: int
    message: str | None = None  # the platform's id, once it is posted
    digest: int = 0  # of the screen that it shows
    picture: int = 0  # the digest of its picture
    claimed: bool = False  # a process is sending it
    busy_until: int = 0  # when that claim runs out, or a failed send is tried again
    failures: int = 0
    doubled: bool = False  # a send that was never confirmed may have posted a copy unknown to us
    in_turn: bool = False  # its chat's later messages wait until it is there
    fleeting: bool = False  # deleted once it is no longer wanted
    via: str | None = None  # the adapter's handle through which to edit it
    extended: int = 0  # by how much its claim has been, while a live process awaits the platform
    retired: bool = False  # no longer wanted

    @property
    def claimed_at(self) -> int:
        return self.busy_until - CLAIM - self.extended

    @property
    def awaited(self) -> bool:
        """It is being sent or waits to be, and not merely to be deleted."""
        return bool(self.busy_until) and not (self.retired and self.message)

    @property
    def unsent(self) -> bool:
        """The platform has neither taken it nor refused it for good."""
        return self.message is None and not self.digest

    @property
    def first_try(self) -> bool:
        """It is on its way to being posted, and nothing has gone wrong yet."""
        return self.in_turn and self.claimed and self.message is None and not self.failures


class Departure(Struct, frozen=True):
    """Someone who has left, kept until the table's messages in their DM are cleared up."""

    dm: Chat
    language: str
    kicked: bool
    quiet_hours: QuietHours | None = None


class ChatState(Struct, omit_defaults=True):
    """What one chat has been shown."""

    messages: dict[str, PostedMessage] = field(default_factory=dict, name="marks")  # by slot key
    drawn: int = 0  # digest of the values that its messages were last planned from
    handle: str | None = None  # its owner's latest, for whispers
    departure: Departure | None = field(default=None, name="parting")
    failing_since: int = 0  # its owner's hand has not got through since
    failing_until: int = 0  # and will not before
    doubled: bool = False  # one of its messages has been, so a copy may lie there still
    duplicates: dict[str, str | None] = {}  # ids of such copies, with a handle to delete each
    # In a game over days:
    rung_at: int = 0  # when a message last rang here
    owed_ring: bool = False  # since then, one was kept silent for the night
    woken_at: int = 0  # when a prompt was last sent again for the morning

    def copy(self) -> "ChatState":
        messages = {slot: replace(posted) for slot, posted in self.messages.items()}
        return replace(self, messages=messages, duplicates=self.duplicates.copy())


class Urgency(IntEnum):
    """The percentage of each budget that a send may use."""

    CALL = 100
    GAME = 85
    LOBBY = 70
    SPARE = 50
