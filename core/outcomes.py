"""What a command comes to: events, or a refusal that changes nothing."""

from enum import StrEnum, auto


class Event(StrEnum):
    PICKED = auto()  # on its own, only the picker's view and who we wait for have changed
    PASSED = auto()
    CALLED = auto()
    BLUFFED = auto()
    SLAPPED = auto()
    HALF_SLAPPED = auto()  # the hand is down but the word is still to say, or the reverse
    WRONG_WORD = auto()  # pressed in a race, at a cost in time
    FALSE_START = auto()
    LOOKED = auto()
    ORDERED = auto()
    DELIVERED = auto()  # on its own, no view has changed
    RETURNED = auto()
    HAND_ENDED = auto()
    GAME_ENDED = auto()
    CHANGED = auto()  # anything else that a view may show


class Refusal(StrEnum):
    GAME_OVER = auto()
    NOT_PLAYING = auto()  # out, or left
    OLD_HAND = auto()
    OLD_PASS = auto()
    NOT_YOUR_CARD = auto()
    NOT_YOUR_TURN = auto()
    MUST_KEEP = auto()  # the extra card, on the turn that it came
    RACE_IS_ON = auto()  # no picks or bluffs during a race or the wait for the bot's own call
    TOO_EARLY = auto()  # a slap just after a deal or a bluff, or as the wait for a cry begins
    TOO_LATE = auto()  # a slap on a finished call or bluff
    ALREADY_SLAPPED = auto()
    WRONG_WORD = auto()  # pressed just as the call showed, so it costs nothing
    WORD_SPENT = auto()  # typed in a race by someone who kept typing it before the call
    BLUFFS_OFF = auto()
    BLUFF_USED = auto()
    BLUFF_TOO_SOON = auto()
    LOOK_FIRST = auto()
    ALREADY_LOOKED = auto()
    NOTHING_TO_SEE = auto()
    NO_ORDERS = auto()  # standing orders in a live game
    BAD_ORDER = auto()
    NO_EFFECT = auto()  # nothing to tell anyone: idle chat, a late receipt, a tick with nothing due
