"""`tappo play`: the same bot, with a terminal for its platform and a store of its own."""

import asyncio
import logging
import os
import sys

import structlog

from adapters.events import Person
from adapters.terminal.adapter import TerminalAdapter
from bot.app import App
from bot.clock import Clock, SystemClock, VirtualClock
from bot.commands.new import open_table
from bot.game_options import default_setup, nearest_rules, typed_setup
from bot.model.records import ChatSettings, person_key
from bot.model.table import Member, Table, table_id
from bot.screens.formatting import heading
from bot.screens.rules import rules_screen
from bot.store.connection import open_memory
from bot.tables import seats
from bot.text.words import Words, choose_language, words_in
from core.options import Setup, player_range

_PLAYERS = 4


def system_words() -> Words:
    """In the language of the user's system."""
    wishes = (os.environ.get(name, "")[:2].lower() for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return words_in(choose_language(next(filter(None, wishes), None)))


async def play_in_terminal(text: str, *, watch: bool) -> None:
    structlog.configure(
        processors=[structlog.processors.format_exc_info, structlog.processors.KeyValueRenderer()],
        wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
    )
    interactive = sys.stdin.isatty() and sys.stdout.isatty()
    watch = watch or not interactive
    table = Table(id=table_id("terminal"), setup=_setup(text, watch), host="", expires=0)
    words = words_in(table.language)
    clock: Clock = SystemClock() if interactive else VirtualClock(SystemClock().now())
    person = Person("terminal", "me", words("terminal-player"), table.language)
    terminal = TerminalAdapter(
        now=clock.now,
        person=person,
        interactive=interactive,
        watching=watch,
        keys_hint=lambda: words("terminal-watching" if watch else "terminal-keys"),
    )
    table.home, table.abilities = terminal.group, await terminal.abilities(terminal.group)
    me = Member(person_key(person), person.name, language=table.language, dm=terminal.private)
    me.pictures = "off"
    if not watch:
        table.host = me.key
        seats.sit(table, me)
    seats.begin(table, clock.now())
    me.remote = me.echo = True  # the terminal shows one chat, which must tell everything
    rules = nearest_rules(table.setup, len(table.members))
    async with open_memory() as redis:
        app = App(redis, [terminal], clock, rate_limits=False)
        running = asyncio.create_task(app.run(terminal.quit))
        await terminal.listening.wait()
        terminal.show(rules_screen(heading(table, words), words, words, rules))
        await open_table(app.services, table, lambda _: None)
        if watch:
            await _wait_for_end(app, table.id, clock, terminal.quit)
        await running


def _setup(text: str, watch: bool) -> Setup:
    language = system_words().language
    usual = f"bots={_PLAYERS if watch else _PLAYERS - 1} lang={language}"
    setup = typed_setup(text, typed_setup(usual, default_setup(ChatSettings(), language)))
    if not (setup.get("clock") or setup.get("pace")):
        setup = typed_setup("clock=2m", setup)  # time to read the rules
    fewest = player_range(setup)[0] - (0 if watch else 1)
    return typed_setup(f"bots={max(fewest, int(setup.get('bots') or 0))}", setup)


async def _wait_for_end(app: App, game: str, clock: Clock, done: asyncio.Event) -> None:
    """Wait for the standings. A virtual clock is moved on whenever the bot is idle."""
    while not done.is_set():
        await asyncio.sleep(0 if isinstance(clock, VirtualClock) else 0.2)
        if app.tasks.busy:
            continue
        if isinstance(clock, VirtualClock) and (alarm := clock.next_alarm()) is not None:
            clock.move_to(alarm)
        elif (table := await app.services.tables.read(game)) is None or table.over:
            done.set()
