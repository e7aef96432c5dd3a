"""A table as it is stored: its people, its game, and what each chat has been shown of it.

Every change works on its own copy, so these structs are mutable.
The names under which fields are stored never change.
"""

import base64
import hashlib
import zlib
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from adapters.abilities import Abilities
from adapters.events import Chat
from bot.clock import DAY
from bot.model.messages import GROUP, ChatState
from bot.model.quiet_hours import QuietHours
from bot.model.records import DEFAULT_LANGUAGE, Pictures
from core.options import Setup
from core.state import Game
from core.view import News, Result

Closing = Literal["stopped", "expired", "empty"]

WEB = "web"  # the platform of a guest, who has only the page

LONGEST_PAUSE = 21 * DAY
HEAD_STARTS = range(100, 1_001, 100)  # ms
REACTIONS = ("😂", "👏", "😱", "😈")

_REMEMBERED_EVENTS = 48


class DuplicateEvent(Exception):
    """This event has already changed the table."""


def table_id(origin: str) -> str:
    """Derived from what opened the table, so that opening it twice makes one."""
    return base64.b32encode(hashlib.blake2b(origin.encode()).digest())[:10].decode().lower()


def username_digest(username: str) -> str:
    """Enough to tell whose a typed username is. Empty for someone who has none."""
    typed = username.lower().encode(errors="replace")
    return hashlib.blake2b(typed, digest_size=8).hexdigest() if username else ""


class Member(Struct, omit_defaults=True):
    key: str  # empty for a computer, and for someone who asked to be forgotten
    name: str
    number: int = 0  # never reused at this table
    language: str = DEFAULT_LANGUAGE
    dm: Chat | None = None  # where their hand goes; until there is one they are only expected
    remote: bool = False  # not in the table's group
    # Editing their hand costs no send budget, so it can show each pick.
    edits_are_free: bool = field(default=False, name="echo")
    pictures: Pictures = "auto"
    unreachable: bool = False  # the last send to them was refused
    left: bool = False
    asked: int = 0  # how often they asked to see their hand or lobby again
    breaking: str = ""  # the pick that would break their set, once they have pressed it
    username: str = ""  # its `username_digest`
    anonymous: bool = False  # their reactions in the group come without their name
    account_name: bool = False  # their name is known to be no nickname, so a DM may change it
    quiet_hours: QuietHours | None = None
    ask_zone: bool = False  # if the game is over days
    seat_token: str = ""  # lets a page play for them
    opened_page: bool = False
    points: float = 0  # from their party's earlier games
    ready: bool = False  # once this game is over: they sit in the lobby for the next
    left_party: bool = False  # once this game is over: they hear of no next one
    head_start: int = 0  # ms, taken off their time in each race
    moved: bool = False  # at a night's table, they have made a move of their own

    @property
    def guest(self) -> bool:
        return self.dm is not None and self.dm.platform == WEB

    @property
    def whispered(self) -> bool:
        """Their hand is shown in the group, where only they can see it."""
        return self.dm is not None and self.dm.only_for is not None


class Reaction(Struct, frozen=True):
    player: int
    symbol: str
    hand: int  # whose result it answers
    shown_under: int  # the hand whose result was the latest, as older messages are not edited


class NightRound(Struct, frozen=True):
    """Where a table stands in its game night."""

    night: str  # its id
    round: int
    rounds: int
    table: int  # 1 is the top table; 0 stands for the whole night
    stopped: bool = False  # the whole night was

    @property
    def is_final(self) -> bool:
        return self.table == 1 and self.round == self.rounds > 1


class Table(Struct, kw_only=True, omit_defaults=True):
    stamp: bytes = b""  # new each time that it is stored; the store looks for it in first place
    id: str
    setup: Setup
    host: str
    expires: int  # while a lobby
    opened: bool = False  # until it has claimed its chat, nothing is sent
    home: Chat | None = None
    for_group: Chat | None = None  # whose game it is, though it has no `home` to post in
    title: str = ""
    members: list[Member] = []  # in a game, in the order of its players
    queue: list[Member] = []  # stored by earlier releases; its party takes them into its line
    kicked: list[str] = []  # digests of their keys
    game: Game | None = None
    closed: Closing | None = None  # a lobby that never started
    ended: int | None = None
    practice: bool = False
    polite: bool = False
    quiet: bool = False  # its group gets only the lobby and the standings
    admins_forfeit: bool = False  # one of its group's admins typed its forfeit
    panel: bool = False
    lists_games: bool = False  # in place of its panel's switches
    invite: str | None = None
    invite_links: tuple[str, ...] = ()
    invite_bots: tuple[str, ...] = ()  # the bot's name on each platform that has no such link
    dm_link: str | None = None
    emoji: str | None = None  # what the bot puts on the pile, where it sees reactions
    abilities: Abilities = Abilities()  # in its group
    # By reader: a member's key, or `GROUP`.
    chat_states: dict[str, ChatState] = field(default_factory=dict, name="canvases")
    # What some chat has yet to be sent, kept here because the game remembers only the latest:
    unsent_results: list[Result] = []
    unsent_news: list[News] = []
    serial: int = 0
    seen: list[int] = []  # digests of the latest events that changed it
    repaid: int = 0  # the game's clocks have been credited with downtime up to this time
    stuck_since: int | None = None  # a hand has not been getting through to its player
    # When its result must be recorded, or the indexes to it renewed.
    follow_up_at: int | None = field(default=None, name="chore_at")
    locked: bool = False  # only the host sets the lobby up and starts it
    host_seen: int = 0  # the host's last action in the lobby
    offers_computers: bool = False  # someone has tried to start with too few
    reposts: int = 0  # how often the group's lobby was brought back to the bottom
    reposted_at: int = 0
    first_lobby: Literal["shown", "unseen", "refused"] = "shown"  # in its group
    tell_if_refused: bool = False  # its host was answered before the group had taken the lobby
    morning_at: int | None = None  # when a prompt that waits is next sent again, to ring
    shard_key: int | None = None  # says which of its platform's feeds carries its group
    clock_lead: int = 0  # how far its times are ahead of the wall clock's
    page_url: str = ""  # empty if the host serves no page
    watch_code: str = ""
    waiting_since: int = 0  # while its first hand waits for players to open the page
    nudged: bool = False  # that wait has lasted long enough to remind them
    paused_at: int = 0
    nudges: tuple[tuple[int, str], ...] = ()  # players, each with the turn of their last nudge
    reactions: tuple[Reaction, ...] = ()
    revision: int = 0  # rises with each commit, once the table has been on the page
    only_process: str = ""  # the one that opened it, until another changes it or shows its page
    earlier_games: int = 0  # of its party, that gave points
    owner: str = ""  # the `name` of the document that opened it, and listens for its end
    night: NightRound | None = None

    @property
    def language(self) -> str:
        return self.setup.get("lang") or DEFAULT_LANGUAGE

    @property
    def group(self) -> Chat | None:
        """The one whose settings it follows, and whose board and league it counts for."""
        return self.home or self.for_group

    @property
    def plays_in_group(self) -> bool:
        """Its group is shown the pile and the calls."""
        return self.home is not None and not self.quiet

    @property
    def live(self) -> bool:
        return self.setup.get("pace") != "async"

    @property
    def on_page(self) -> bool:
        """It is played live on the page, and its chats get only the lobby and the standings."""
        return self.setup.get("pace") == "web"

    @property
    def over(self) -> bool:
        return self.closed is not None or (self.game is not None and self.game.over)

    @property
    def people(self) -> list[Member]:
        """Everyone who has a seat or is expected to take one."""
        return [member for member in self.members if member.key and not member.left]

    @property
    def seated(self) -> list[Member]:
        return [member for member in self.people if member.dm]

    @property
    def has_head_start(self) -> bool:
        """Such a game sets no record and gives no points."""
        return any(member.head_start for member in self.members)

    @property
    def computers(self) -> int:
        return int(self.setup.get("bots") or 0)

    @property
    def next_send_at(self) -> int | None:
        """When a claim runs out, a send is tried again, or a prompt is sent for the morning."""
        times = [m.busy_until for chat in self.chat_states.values() for m in chat.messages.values()]
        return min(filter(None, (*times, self.morning_at)), default=None)

    def copy(self) -> "Table":
        """It shares all that is frozen, the game included, so it costs far less than decoding."""
        return replace(
            self,
            members=[replace(member) for member in self.members],
            queue=[replace(member) for member in self.queue],
            kicked=self.kicked.copy(),
            chat_states={reader: state.copy() for reader, state in self.chat_states.items()},
            unsent_results=self.unsent_results.copy(),
            unsent_news=self.unsent_news.copy(),
            seen=self.seen.copy(),
        )

    def beside_game(self) -> "Table":
        """All that a screen may show but the game: without what only serves to store and send."""
        return replace(
            self,
            stamp=b"",
            game=None,
            chat_states={},
            unsent_results=[],
            unsent_news=[],
            serial=0,
            seen=[],
            stuck_since=None,
            morning_at=None,
            revision=0,
            only_process="",
        )

    def member(self, key: str) -> Member | None:
        player = self.player(key)
        return None if player is None else self.members[player]

    def queued(self, key: str) -> bool:
        return any(member.key == key for member in self.queue)

    def player(self, key: str) -> int | None:
        for number, member in enumerate(self.members):
            if member.key == key and not member.left:
                return number
        return None

    def chat_state(self, key: str) -> ChatState:
        return self.chat_states.get(key) or self.chat_states.setdefault(key, ChatState())

    def chats(self) -> dict[str, Chat]:
        """Every chat that the table posts in, by reader."""
        chats = {GROUP: self.home} if self.home else {}
        return chats | {m.key: m.dm for m in self.members if m.dm and not (m.left or m.guest)}

    def mark_seen(self, event: str) -> None:
        digest = zlib.crc32(event.encode())
        if digest in self.seen:
            raise DuplicateEvent
        self.seen = [*self.seen[1 - _REMEMBERED_EVENTS :], digest]

    def revise(self, now: int) -> None:
        """By the clock, so that it goes on rising after Redis has lost its latest writes."""
        if self.on_page or self.revision:
            self.revision = max(self.revision + 1, now)

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial
