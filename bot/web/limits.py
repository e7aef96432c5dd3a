"""What a page may ask of a process. docs/web.md states these."""

from bot.clock import MINUTE

LONGEST_MESSAGE = 4096  # characters; initData is the longest thing that a page sends
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 40
MOST_WAITING_ACTIONS = 8
ACTIONS_A_MINUTE = 60  # by one person; moves are not counted
HELLO_SECONDS = 10
PONG_SECONDS = 30
MOST_UNSENT = 64  # messages that wait for a socket whose buffers are full
OPEN_AFTER_THE_END = 30 * MINUTE  # for the standings and the rematch; then every link is dead

SOCKETS_A_SEAT = 4
WATCHERS_A_TABLE = 50  # and as many again who hold its invite and have not sat down
MOST_SOCKETS = 5000
TABLES_OPENED, TABLES_WINDOW = 30, 10 * MINUTE  # from one address, on the front page
