"""What one viewer may know. Screens and computer players get nothing else."""

from typing import Literal

from msgspec import Struct

from core.cards import Card
from core.rules import Rules

BLUFF_WORDS = 6  # word 0 is the game's call; 1 to 6 are its look-alikes

Reason = Literal["slowest", "false_slap", "false_start", "fooled", "redeal"]
# Only games that earlier releases stored have a redeal for "no_call", or end "stalled" or "by_lot".
# The last is "computers_left", after those computers were given penalties at random.
Ending = Literal[
    "last_one", "pile_empty", "hands", "stopped", "deserted", "computers_left", "stalled", "by_lot"
]


class Drawn(Struct, frozen=True):
    """A card from the penalty pile."""

    card: Card
    kilos: int


class Time(Struct, frozen=True):
    player: int
    ms: int | None  # None: never slapped, or made a false start
    excused: bool = False  # the call missed them through no fault of theirs
    unopened: bool = False  # they never looked at the sealed call
    false_start: bool = False  # they slapped before they could have seen the word
    retimed: bool = False  # too soon for the copy where it was made, so timed from an earlier one
    wrong_words: int = 0  # their cost is part of `ms`
    rough: bool = False  # a delay of ours may have changed it, so it sets no record
    half: Literal["hand", "word"] | None = None  # all that they made of a slap that needs both


class Result(Struct, frozen=True, kw_only=True):
    """How a hand ended. Public, and unchanged by anything that happens later."""

    hand: int
    passes: int
    reason: Reason
    caller: int | None = None
    cards: tuple[Card, ...] = ()  # the caller's set
    times: tuple[Time, ...] = ()  # fastest first; those who never slapped last
    by_lot: bool = False  # several never slapped, and missed moves or the lot chose
    loser: int | None = None
    bluffer: int | None = None  # with `word`, when the loser was fooled
    word: int = 0
    redeal: Literal["no_call", "undelivered"] | None = None
    losses: int = 0  # the loser's, after this hand
    kilos: int = 0  # the loser's, after this hand
    drew: Drawn | None = None
    effect: Literal["parfum", "flush"] | None = None
    removed: tuple[Drawn, ...] = ()  # what the parfum or flush took off the loser
    out: bool = False
    splash: bool = False  # out by reaching the pool
    at_limit: bool = False  # the bot called because the passes had run out
    stand_ins: tuple[int, ...] = ()  # absent people, for whom a computer called or slapped


class MissedHand(Struct, frozen=True):
    """A hand that ended while a player was missing their moves."""

    hand: int
    loser: int | None
    drew: Card | None


class News(Struct, frozen=True, kw_only=True):
    """Something that happened beside the cards. `number` rises through the game."""

    number: int
    kind: Literal["seat_taken", "kilos_taken", "splash", "left", "rerun", "bluff_failed"]
    player: int | None = None  # who answered, fell in the water, left or bluffed
    other: int | None = None  # who spoke or asked
    kilos: int = 0
    word: int = 0  # of a sealed bluff that fooled nobody


class Standing(Struct, frozen=True, kw_only=True):
    player: int
    place: int  # 1 is best; 0 for a player whom the game did not rank
    kilos: int
    cards: int  # how many drawn cards they hold
    losses: int
    calls: int
    slaps: tuple[int, ...]  # their reaction times in races
    bluffs_landed: int
    fooled: int
    left: bool


class PlayerView(Struct, frozen=True, kw_only=True):
    computer: bool
    away: bool  # a computer plays the seat until they return
    left: bool
    out: bool
    stood_in: bool  # a person whose seat a computer plays
    losses: int
    drawn: tuple[Drawn, ...]
    kilos: int


class CryView(Struct, frozen=True, kw_only=True):
    """A call or a bluff that stands. Only the word tells which."""

    number: int  # rises through the game; a race that is run again gets a new one
    player: int | None  # None for the bot's own call
    word: int
    choices: tuple[int, ...] = ()  # the shuffled words to press, where a slap needs the shout
    racing: bool = False  # the viewer is someone it is aimed at, whether or not they have slapped
    at: int | None = None  # when it was made, on a page
    stand_in: bool = False  # a computer made it for an absent `player`


class OwnView(Struct, frozen=True, kw_only=True):
    cards: tuple[Card, ...]  # sorted
    new: Card | None
    pick: Card | None
    passes_to: int
    has_set: bool
    may_pick: bool  # always while cards pass together; with `turns`, on one's own turn
    order: str | None = None
    targets: tuple[str, ...] = ()  # what a standing order may name, "best" aside
    # Async: a cry waits to be opened; 👀 was pressed; the word shows; this player's part is over.
    seal: Literal["sealed", "opening", "open", "done"] | None = None
    received: tuple[Card, ...] = ()  # the last few cards passed to this seat, oldest first
    false_start: bool = False  # async: they slapped before the word
    passed_for_me: tuple[Card, ...] = ()  # in this hand, since the player's own last pick
    whole_game_order: bool = False
    must_keep: Card | None = None  # on this turn
    bluffed: bool = False  # in this hand


class View(Struct, frozen=True, kw_only=True):
    rules: Rules
    viewer: int | None  # None for the group
    players: tuple[PlayerView, ...]
    ring: tuple[int, ...]  # who is dealt in, in seat order
    hand: int  # from 1; a redeal is a new hand
    pass_number: int  # from 1; rises whenever cards move
    # "showdown": the bot is about to call, as everyone holds the set, the passes have run out, or
    # a race is run again.
    # "cry": a call or a bluff stands.
    phase: Literal["passing", "showdown", "cry", "over"]
    cry_count: int = 0  # cries so far this hand, as far as this viewer may know
    waiting: tuple[int, ...] = ()  # who has yet to pick or, in an async cry, to look
    until: int | None = None  # when the viewer's time runs out if they are awaited, else the last
    overdue: bool = False  # live: this pass has taken 5 s; async: half the clock has gone
    pile_left: int = 0
    own: OwnView | None = None  # None for the group and for a player who is not dealt in
    cries: tuple[CryView, ...] = ()  # oldest first: a bluff, then the call made over it
    shown: tuple[tuple[int, tuple[Card, ...]], ...] = ()  # the sets, when everyone holds one
    result: Result | None = None  # of the latest finished hand
    news: tuple[News, ...] = ()  # the last few
    ending: Ending | None = None
    standings: tuple[Standing, ...] = ()  # best first, once over
    wait: int | None = None  # names the wait for a word that this viewer is to be warned of
    passes_left: int | None = None  # before the bot calls, once they are few
    bot_calls: bool = False  # the call that stands, or is awaited, is the bot's own
    result_showing: bool = False  # live: the last result has the chat to itself for a moment
    failed_bluff: News | None = None
    hands_left: int | None = None  # after this one, in a game of a set number
    until_for: tuple[int, ...] = ()  # whose deadline `until` is, if not the viewer's or everyone's
    time_is_up: bool = False  # the viewer's own, though they may move until the others' is
    missed: tuple[MissedHand, ...] = ()  # by the viewer
    slapped: tuple[int, ...] = ()  # on a page: who is on the pile so far, the caller first
