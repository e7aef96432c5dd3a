"""What a page may ask of a process. docs/web.md states these."""

from typing import NamedTuple

from bot.clock import MINUTE


class Rate(NamedTuple):
    a_second: int
    at_once: int


LONGEST_MESSAGE = 4096  # characters; initData is the longest thing that a page sends
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 40
MOST_WAITING_ACTIONS = 8
ACTIONS_A_MINUTE = 60  # by one person; moves are not counted
HELLO_SECONDS = 10
PONG_SECONDS = 30
MOST_UNSENT = 64  # messages that wait for a socket whose buffers are full
OPEN_AFTER_THE_END = 30 * MINUTE  # then a chat's link to a seat is dead

SOCKETS_A_SEAT = 4
WATCHERS_A_TABLE = 50  # and as many again who hold its invite and have not sat down
MOST_SOCKETS = 5000
MOST_UNKNOWN_SOCKETS = 1000  # besides those: they have yet to say who they are

# These leave room for a school or a party of 200 behind one address.
SOCKETS_AN_ADDRESS = 500  # that hold no seat, or of any kind once the process is full
MOVES_AN_ADDRESS = Rate(400, 800)
ACTIONS_AN_ADDRESS = Rate(100, 800)
MOVES_A_SEAT = Rate(4, 10)  # of each kind, besides its first pick in each pass; more is a flood
FLOODED_MOVES_AN_ADDRESS = Rate(20, 20)
TABLES_OPENED, TABLES_WINDOW = 300, 10 * MINUTE  # from one address, on the front page
