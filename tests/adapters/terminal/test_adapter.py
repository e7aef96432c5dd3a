import asyncio
import io
import os
import re
import signal
import sys
from contextlib import asynccontextmanager

import pytest
from rich.console import Console

from adapters.contract import NotStored
from adapters.events import Answer, Person
from adapters.screen import Bold, Button, Screen
from adapters.terminal.adapter import TerminalAdapter

termios = pytest.importorskip("termios")

ADA = Person("terminal", "1", "Ada")
CURSOR_UP, ERASE_LINE = "\x1b[1A", "\x1b[2K"


def screen(text, **roles):
    row = tuple(Button(payload, payload, role) for payload, role in roles.items())
    return Screen(((text,),), (row,) if row else ())


HAND = screen("hand", one="card", two="picked", lie="bluff", early="slap")
CALL = screen("call", slap="slap")


class Session:
    """An adapter, what its handler received and what it printed."""

    def __init__(self, *, interactive, file=None, **options):
        self.output = file or io.StringIO()
        console = Console(
            file=self.output,
            force_terminal=interactive,
            color_system=None,
            width=60,
            height=12,
            _environ={"TERM": "xterm"},
        )
        self.adapter = TerminalAdapter(
            now=lambda: 7, person=ADA, interactive=interactive, console=console, **options
        )
        self.events = asyncio.Queue()
        self.answer = None

    async def handle(self, event):
        self.events.put_nowait(event)
        if isinstance(self.answer, Exception):
            raise self.answer
        return self.answer

    @asynccontextmanager
    async def listening(self):
        task = asyncio.create_task(self.adapter.listen(self.handle))
        await asyncio.sleep(0)
        try:
            yield self
        finally:
            task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task

    async def send(self, screen, chat=None):
        return await self.adapter.send(
            chat or self.adapter.private, screen, key=os.urandom(4).hex()
        )

    async def event(self):
        return await asyncio.wait_for(self.events.get(), 30)

    def lines(self):
        """The log and the screen as a terminal would hold them, without the blank lines."""
        lines = [""]
        for piece in re.split(r"(\n|\x1b\[[?0-9]*[a-zA-Z])", self.output.getvalue()):
            if piece == "\n":
                lines.append("")
            elif piece == CURSOR_UP:
                lines.pop()
            elif piece == ERASE_LINE:
                lines[-1] = ""
            elif not piece.startswith("\x1b"):
                lines[-1] += piece
        return [line.strip() for line in lines if line.strip()]


@pytest.fixture
def keyboard(monkeypatch):
    """The user's end of a pseudo-terminal that is standard input."""
    user, program = os.openpty()
    with os.fdopen(user, "wb", buffering=0) as keys, os.fdopen(program, encoding="utf-8") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        yield keys


@pytest.fixture
async def tty(keyboard):
    async with Session(interactive=True, keys_hint=lambda: "hint").listening() as session:
        yield session


async def test_piped_output_is_each_new_message_of_the_chat_on_show():
    piped = Session(interactive=False)
    adapter = piped.adapter
    first = await adapter.send(adapter.private, HAND, key="a")
    assert await adapter.send(adapter.private, HAND, key="a") == first
    await adapter.edit(adapter.private, first, screen("edited"))
    await piped.send(screen("unseen"), adapter.group)
    await piped.send(Screen(((Bold("[red]7♥️"), "\x1b[2J\x07"), ("x" * 99,))))
    adapter.show(screen("bye"))
    assert piped.output.getvalue() == f"hand\n\n[red]7♥️[2J\n{'x' * 99}\n\nbye\n\n"


async def test_a_pipe_that_cannot_carry_emoji_still_gets_the_text():
    piped = Session(interactive=False, file=io.TextIOWrapper(io.BytesIO(), "cp1252"))
    await piped.send(screen("✋ é"))
    assert piped.output.buffer.getvalue() == b"? \xe9\n\n"


async def test_a_closed_pipe_quits():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as file:
        piped = Session(interactive=False, file=file)
        await piped.send(HAND)
    assert piped.adapter.quit.is_set()


async def test_it_hears_only_while_it_listens():
    piped = Session(interactive=False)
    assert piped.adapter.hearing() == {"terminal": None}
    async with piped.listening():
        await piped.adapter.listening.wait()
        assert piped.adapter.hearing() == {"terminal": 7}


async def test_watching_shows_the_group_instead():
    piped = Session(interactive=False, watching=True)
    await piped.send(screen("unseen"))
    await piped.send(screen("pile"), piped.adapter.group)
    assert piped.output.getvalue() == "pile\n\n"


async def test_keys_press_the_newest_message_that_has_them(tty, keyboard):
    hand, call = await tty.send(HAND), await tty.send(CALL)
    assert tty.lines()[1:4] == ["[1] one  [2] two  [b] lie  [ ] early", "call", "[␣] slap"]
    keyboard.write(b" 2\x1b[B9B")
    presses = [await tty.event() for _ in range(3)]
    assert [(p.message, p.payload) for p in presses] == [
        (call, "slap"),
        (hand, "two"),
        (hand, "lie"),
    ]
    assert len({press.id for press in presses}) == 3
    assert (presses[0].chat, presses[0].at) == (tty.adapter.private, 7)


@pytest.mark.parametrize("ending", ["deleted", "edited"])
async def test_a_finished_call_gives_the_key_back(tty, keyboard, ending):
    await tty.send(HAND)
    call = await tty.send(CALL)
    if ending == "deleted":
        await tty.adapter.delete(tty.adapter.private, call)
    else:
        await tty.adapter.edit(tty.adapter.private, call, screen("over"))
    keyboard.write(b" ")
    assert (await tty.event()).payload == "early"


async def test_new_cards_retire_older_keys_for_good(tty, keyboard):
    call = await tty.send(CALL)
    await tty.send(screen("next", three="card"))
    await tty.adapter.edit(tty.adapter.private, call, CALL)
    keyboard.write(b" 1")
    assert (await tty.event()).payload == "three"
    assert tty.lines() == ["call", "next", "[1] three", "hint"]


async def test_a_main_button_retires_the_keys_before_it(tty, keyboard):
    await tty.send(HAND)
    await tty.send(screen("standings", again="main"))
    keyboard.write(b"1\r")
    press = await tty.event()
    assert (press.payload, press.chat) == ("again", tty.adapter.private)


async def test_an_edit_is_redrawn_in_place(tty):
    await tty.send(screen("before"))
    hand = await tty.send(HAND)
    await tty.send(screen("after"))
    await tty.adapter.edit(tty.adapter.private, hand, screen("passed", three="card"))
    assert tty.lines() == ["before", "passed", "[1] three", "after", "hint"]


async def test_the_hand_stays_on_screen_while_the_log_scrolls(tty):
    await tty.send(screen("hand", one="card"))
    news = [f"news {n}" for n in range(20)]
    for text in news:
        await tty.send(screen(text))
    assert [line for line in tty.lines() if line in news] == news
    assert tty.lines().count("hand") == 1
    assert "hand" in tty.lines()[-7:]


async def test_a_message_taller_than_the_screen_is_shown_whole_above_the_hand(tty):
    await tty.send(screen("hand", one="card"))
    rules = [f"rule {n}" for n in range(20)]
    tty.adapter.show(Screen(tuple((rule,) for rule in rules)))
    assert tty.lines() == [*rules, "hand", "[1] one", "hint"]


async def test_a_command_line_can_be_corrected_or_dropped(tty, keyboard):
    await tty.send(HAND)
    keyboard.write("/\r/x\x7f\x7f/drop\x1b\r/rulx\x7fes q 1 é\r".encode())
    command = await tty.event()
    assert (command.name, command.text) == ("rules", "q 1 é")
    assert not tty.adapter.quit.is_set()


async def test_a_brief_answer_passes_and_a_full_one_stays(tty, keyboard):
    await tty.send(screen("hand", one="card"))
    for tty.answer, shown in [
        (Answer(screen("picked"), brief=True), ["picked"]),
        (RuntimeError("a bug"), []),
        (NotStored(Answer(screen("try again"))), ["try again"]),
        (None, ["try again"]),
    ]:
        keyboard.write(b"1")
        await tty.event()
        lines = tty.lines()
        assert lines[lines.index("[1] one") + 1 :] == [*shown, "hint"]


@pytest.mark.parametrize("typed", [b"q", b"Q", b"\x03", b"\x04", b"/new\x03"])
async def test_quitting_gives_the_terminal_back(keyboard, typed):
    before = termios.tcgetattr(sys.stdin)
    async with Session(interactive=True).listening() as tty:
        assert termios.tcgetattr(sys.stdin) != before
        await tty.send(HAND)
        keyboard.write(typed)
        await asyncio.wait_for(tty.adapter.quit.wait(), 30)
        assert termios.tcgetattr(sys.stdin) == before
        assert tty.lines() == ["hand"]


async def test_cancelling_gives_the_terminal_back(keyboard):
    before = termios.tcgetattr(sys.stdin), signal.getsignal(signal.SIGTERM)
    async with Session(interactive=True).listening() as tty:
        assert "\x1b[?25l" in tty.output.getvalue()
    assert (termios.tcgetattr(sys.stdin), signal.getsignal(signal.SIGTERM)) == before
    assert "\x1b[?25h" in tty.output.getvalue()


async def test_the_end_of_input_quits(tty, keyboard):
    keyboard.close()
    assert await asyncio.wait_for(tty.adapter.quit.wait(), 30)
