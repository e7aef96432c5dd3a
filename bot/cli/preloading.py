"""Work that would otherwise be done at first use, on the event loop, while a race waits."""

import contextlib
import gc
import sys

from bot.chat.pictures.paint import paint
from bot.chat.pictures.subjects import StandingsPicture
from bot.errors import UserError
from bot.text.game_options import typed_setup
from core.options import Setup

_SWITCH_SECONDS = 0.001  # how long the thread that paints may keep the loop waiting
# Python's garbage collector stops the bot while it runs, for about 100 ms with 2,000 pages open.
# Play leaves it little to free, so it runs far less often than at Python's usual 700.
_NEW_OBJECTS_A_COLLECTION = 50_000


def preload() -> None:
    with contextlib.suppress(UserError):
        typed_setup("clock=1min unknown", Setup("tappo"))  # the parser builds its tables
    paint(StandingsPicture("", ()))
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_NEW_OBJECTS_A_COLLECTION)
    gc.freeze()  # or each full collection would walk all this, and the libraries, again
    gc.enable()  # start-up makes little garbage, and is a good deal quicker with no collections
