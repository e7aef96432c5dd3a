"""`tappo play`: the same bot, with a terminal for its platform and a store of its own."""

import asyncio
import logging
import os
import secrets
import sys

import structlog

from adapters.contract import Handler
from adapters.events import Answer, Command, Event, Person, Press
from adapters.screen import Role, Screen
from adapters.terminal.adapter import TerminalAdapter
from bot.chat import payloads
from bot.chat.screens.menus import rules_screen, text_screen
from bot.cli.app import App
from bot.clock import Clock, SystemClock, VirtualClock
from bot.errors import UserError
from bot.model.records import ChatSettings, Preferences, person_key
from bot.model.table import Member, Table, table_id
from bot.store.connection import Redis, open_memory
from bot.table import seats
from bot.table.opening import open_table
from bot.table.setups import chat_option, offered_setup
from bot.text.game_options import default_setup, nearest_rules, typed_setup
from bot.text.games import game_title, offered_games
from bot.text.words import LANGUAGES, Words, choose_language, words_in
from core.options import Setup, player_range

_PLAYERS = 4
# The other commands need a group, other people or a store that lasts.
_AS_IN_A_CHAT = ("hand", "stop", "leave", "language")
_HINTED: tuple[Role, ...] = ("card", "slap", "bluff", "word")


def system_words() -> Words:
    """In the language of the user's system."""
    wishes = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return words_in(choose_language(next(filter(None, wishes), None)))


async def play_in_terminal(text: str, *, watch: bool) -> None:
    structlog.configure(
        processors=[structlog.processors.format_exc_info, structlog.processors.KeyValueRenderer()],
        wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
    )
    interactive = sys.stdin.isatty() and sys.stdout.isatty()
    watch = watch or not interactive
    setup = _setup(text, watch, system_words().language)
    clock: Clock = SystemClock() if interactive else VirtualClock(SystemClock().now())
    async with open_memory() as redis:
        terminal = _SoloTerminal(redis, clock, setup, interactive=interactive, watching=watch)
        running = asyncio.create_task(terminal.app.run(terminal.quit))
        await terminal.listening.wait()
        table = await terminal.deal(setup)
        if watch:
            await _wait_for_end(terminal.app, table, clock, terminal.quit)
        await running


class _SoloTerminal(TerminalAdapter):
    """Nobody else can join here, so a game is dealt with no lobby and there is one at a time."""

    def __init__(
        self, redis: Redis, clock: Clock, setup: Setup, *, interactive: bool, watching: bool
    ) -> None:
        self._words = words_in(choose_language(setup.get("lang")))
        self._me = Person("terminal", "me", self._words("terminal-player"), self._words.language)
        super().__init__(
            now=clock.now,
            person=self._me,
            interactive=interactive,
            watching=watching,
            keys_hint=self._hint,
        )
        self.app = App(redis, [self], clock, rate_limits=False)
        self._setup, self._table = setup, ""
        self._dealt_in = self._words.language  # the calls stay in it if the language changes
        self._dealing = asyncio.Lock()

    async def deal(self, setup: Setup) -> str:
        """Start a game, and return its table's id."""
        services = self.app.services
        async with self._dealing:
            if (last := await services.tables.read(self._table)) and not last.over:
                raise UserError("terminal-busy")
            table = Table(id=table_id(secrets.token_hex()), setup=setup, host="", expires=0)
            table.home, table.abilities = self.group, await self.abilities(self.group)
            me = Member(person_key(self._me), self._me.name, dm=self.private, pictures="off")
            me.language = table.language
            if not self.watching:
                table.host = me.key
                seats.sit(table, me)
            seats.begin(table, services.clock.now())
            # The terminal shows one chat, which must tell everything.
            me.remote = me.edits_are_free = True
            preferences = Preferences(language=table.language, pictures="off", quiet=False)
            await services.stores.preferences.put(me.key, preferences)
            self._setup, self._table, self._dealt_in = setup, table.id, table.language
            self._words = words_in(table.language)
            self.show(self._rules(setup))
            await open_table(services, table)
            return table.id

    async def listen(self, handler: Handler) -> None:
        async def answer(event: Event) -> Answer | None:
            try:
                return await self._route(event, handler)
            except UserError as error:
                return Answer(text_screen(self._words(error.message, **error.details)))

        await super().listen(answer)

    async def _route(self, event: Event, handler: Handler) -> Answer | None:
        match event:
            case Press() if isinstance(payloads.read(event.payload), payloads.Rematch):
                await self.deal(self._setup)
                return None
            case Command(name="new"):
                await self.deal(_setup(event.text, self.watching, self._words.language))
                return None
            case Command(name="language", text=""):
                return self._help()
            case Command(name="rules", text=""):
                return Answer(self._rules(self._setup))
            case Command(name="rules" | "help") if event.text:
                setup = _playable(event.text, Setup(self._setup.game), self._words.language)
                return Answer(self._rules(setup))
            case Command() if event.name in _AS_IN_A_CHAT:
                answer = await handler(event)
                preferences = await self.app.services.stores.preferences.get(person_key(self._me))
                self._words = words_in(choose_language(preferences.language))
                self._setup = typed_setup(f"lang={self._words.language}", self._setup)
                return answer
            case Command():
                return self._help()
        return await handler(event)

    def _rules(self, setup: Setup) -> Screen:
        words, players = self._words, int(setup.get("bots") or 0) + (not self.watching)
        title, rules = game_title(words, setup.game), nearest_rules(setup, players)
        return rules_screen(title, words, self._dealt_in, setup, rules, can_type=False)

    def _help(self) -> Answer:
        games, languages = ", ".join(offered_games(self._words, polite=False)), ", ".join(LANGUAGES)
        return Answer(text_screen(self._words("terminal-help", games=games, languages=languages)))

    def _hint(self) -> str:
        words, keys = self._words, self.keys_by_role()
        if self.watching:
            return words("terminal-watching")
        named = (words("terminal-key", role=r, keys=keys[r]) for r in _HINTED if r in keys)
        return " · ".join((*named, words("terminal-keys")))


def _playable(text: str, base: Setup, language: str) -> Setup:
    try:
        setup = offered_setup(text, base, language, web=False)
    except UserError as error:
        if error.message == "web-off":
            raise UserError("web-not-in-terminal") from None
        raise
    if option := chat_option(setup):
        raise UserError("talk-not-in-terminal", option=option)
    return setup


def _setup(text: str, watch: bool, language: str) -> Setup:
    usual = f"bots={_PLAYERS if watch else _PLAYERS - 1} lang={language}"
    base = typed_setup(usual, default_setup(ChatSettings(), language))
    setup = _playable(text, base, language)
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
