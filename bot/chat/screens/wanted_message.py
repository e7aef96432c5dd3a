"""One message that a chat should hold."""

from msgspec import Struct

from adapters.screen import Screen
from bot.chat.pictures.subjects import Subject
from bot.model.messages import Urgency


class WantedMessage(Struct, frozen=True):
    slot: str  # its key
    screen: Screen
    urgency: Urgency = Urgency.GAME
    spare_edits: bool = False  # once it is posted, its edits have the lowest urgency
    fleeting: bool = False
    picture: Subject | None = None
    emoji: str | None = None
    cry: int | None = None  # it is a copy of this call or bluff
    wait: int | None = None  # it warns its reader of this wait
    edited: bool = True  # False: once posted it stays as it is, whatever its screen becomes
