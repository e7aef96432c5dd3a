"""Single keys from standard input, with no Enter and no echo."""

import asyncio
import codecs
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from adapters.terminal.keys import BACKSPACE, END, ENTER, INTERRUPT

OnKey = Callable[[str], None]

# Arrows and function keys arrive as several characters, none of which is a key of its own.
_SEQUENCE = re.compile(r"\x1b(?:\[\[.|\[[0-?]*[ -/]*[@-~]|O.|[ -~])")
_SYNONYMS = str.maketrans({"\r": ENTER, "\b": BACKSPACE})


def split_keys(typed: str) -> list[str]:
    return list(_SEQUENCE.sub("", typed).translate(_SYNONYMS))


@contextmanager
def keyboard(on_key: OnKey) -> Iterator[None]:
    """Call `on_key` for each key, and with `END` when input ends. Restores the terminal on exit."""
    if sys.stdin.isatty():
        with _reading(on_key):
            yield
    else:
        on_key(END)
        yield


if sys.platform == "win32":
    import msvcrt

    _POLL_SECONDS = 0.005

    @contextmanager
    def _reading(on_key: OnKey) -> Iterator[None]:
        async def poll() -> None:
            while True:
                while msvcrt.kbhit():
                    typed = msvcrt.getwch()
                    # A special key is a prefix and a code; "à" is the second prefix alone.
                    if typed == "\x00" or (typed == "\xe0" and msvcrt.kbhit()):
                        msvcrt.getwch()
                    else:
                        on_key(typed.translate(_SYNONYMS))
                await asyncio.sleep(_POLL_SECONDS)

        loop = asyncio.get_running_loop()
        with ExitStack() as undo:
            undo.callback(loop.create_task(poll()).cancel)
            before = signal.signal(
                signal.SIGINT, lambda *_: loop.call_soon_threadsafe(on_key, INTERRUPT)
            )
            undo.callback(signal.signal, signal.SIGINT, before)
            yield

else:
    import termios

    _LOCAL_MODES, _CONTROLS = 3, 6

    @contextmanager
    def _reading(on_key: OnKey) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        terminal = sys.stdin.fileno()
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore")

        def read() -> None:
            try:
                typed = os.read(terminal, 4096)
            except OSError:
                typed = b""
            if not typed:
                loop.remove_reader(terminal)
            for key in split_keys(decoder.decode(typed)) if typed else [END]:
                on_key(key)

        with ExitStack() as undo:
            # Left to its default, this signal would end the process with the terminal still raw.
            if signal.getsignal(signal.SIGTERM) is signal.SIG_DFL:
                loop.add_signal_handler(signal.SIGTERM, on_key, INTERRUPT)
                undo.callback(loop.remove_signal_handler, signal.SIGTERM)
            undo.enter_context(_raw(terminal))
            loop.add_reader(terminal, read)
            undo.callback(loop.remove_reader, terminal)
            yield

    @contextmanager
    def _raw(terminal: int) -> Iterator[None]:
        before, modes = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
        modes[_LOCAL_MODES] &= ~(termios.ECHO | termios.ICANON | termios.ISIG | termios.IEXTEN)
        modes[_CONTROLS][termios.VMIN], modes[_CONTROLS][termios.VTIME] = 1, 0
        termios.tcsetattr(terminal, termios.TCSANOW, modes)
        try:
            yield
        finally:
            with suppress(termios.error):  # a closed terminal has nothing to restore
                termios.tcflush(terminal, termios.TCIFLUSH)  # keep late slaps from the shell
                termios.tcsetattr(terminal, termios.TCSANOW, before)
