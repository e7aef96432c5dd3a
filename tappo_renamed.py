"""Released names that have changed. Each keeps working, with a `DeprecationWarning`.

The three packages import this module, and nothing else may. To rename something, add a row.
"""

import inspect
import pkgutil
import sys
import warnings
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any, Self

# Old module: new module.
MODULES = {
    "adapters.discord.recent": "cachetools",
    "adapters.discord.vigil": "adapters.discord.watchdog",
    "bot.commands.arrivals": "bot.dispatch.chat_events",
    "bot.commands.finding": "bot.requests.table_lookup",
    "bot.commands.forgetting": "bot.commands.forgetme",
    "bot.commands.house": "bot.requests.services",
    "bot.commands.invites": "bot.requests.invite_codes",
    "bot.commands.lobby": "bot.commands.lobby_buttons",
    "bot.commands.opening": "bot.commands.new",
    "bot.commands.reaching": "bot.requests.private_chat",
    "bot.commands.reception": "bot.dispatch.dispatcher",
    "bot.commands.replying": "bot.dispatch.replies",
    "bot.commands.routes": "bot.dispatch.routes",
    "bot.commands.seating": "bot.commands.join",
    "bot.commands.setups": "bot.game_options",
    "bot.commands.showing": "bot.commands.games",
    "bot.commands.talking": "bot.commands.talk",
    "bot.commands.visit": "bot.requests.request",
    "bot.drawing": "bot.delivery",
    "bot.drawing.courier": "bot.delivery.sender",
    "bot.drawing.painter": "bot.tables.send_reporter",
    "bot.drawing.plan": "bot.delivery.plan",
    "bot.drawing.report": "bot.tables.send_outcomes",
    "bot.hosting.settings": "bot.settings",
    "bot.refused": "bot.errors",
    "bot.screens.cry": "bot.screens.game.cry",
    "bot.screens.games": "bot.text.games",
    "bot.screens.hand": "bot.screens.game.hand",
    "bot.screens.names": "bot.text.names",
    "bot.screens.pile": "bot.screens.game.pile",
    "bot.screens.result": "bot.screens.game.result",
    "bot.screens.scene": "bot.screens.game.context",
    "bot.screens.standings": "bot.screens.game.standings",
    "bot.screens.symbols": "bot.text.symbols",
    "bot.screens.words": "bot.text.words",
    "bot.store.directory": "bot.model.records",
    "bot.store.guards": "bot.store.event_limits",
    "bot.store.pulse": "bot.store.feed_monitor",
    "bot.store.script": "bot.deprecated",
    "bot.store.shelf": "bot.store.records",
    "bot.tables.chores": "bot.tables.follow_up",
    "bot.tables.croupier": "bot.tables.commit",
    "bot.tables.table": "bot.model.table",
    "bot.work": "bot.tasks",
    "core.race": "core.live",
    "core.viewing": "core.secrecy",
}

# Old module: {old name: new name}. "module:name" if it did not stay or move with its module.
NAMES = {
    "adapters.contract": {"VIGIL": "ACTIVE_FOR"},
    "adapters.discord.recent": {"Recent": "FIFOCache"},
    "adapters.discord.vigil": {"Vigil": "Watchdog"},
    "adapters.telegram.adapter": {
        "MAX_DESCRIPTION": "adapters.telegram.profile:MAX_COMMAND_DESCRIPTION"
    },
    "adapters.telegram.polling": {"GLANCE": "PAUSE", "OUTAGE_GLANCE": "OUTAGE_PAUSE"},
    "bot.cli.terminal": {"own_words": "system_words"},
    "bot.commands.arrivals": {
        "deletion": "on_deletion",
        "membership": "on_membership",
        "migration": "on_migration",
        "start": "bot.commands.start:start_command",
    },
    "bot.commands.finding": {"existing": "require_table", "note_whereabouts": "add_to_index"},
    "bot.commands.forgetting": {"forget": "forgetme_command"},
    "bot.commands.house": {"House": "Services"},
    "bot.commands.invites": {"invite": "bot.commands.invite:invite"},
    "bot.commands.lobby": {"go": "bot.commands.go:go", "stop": "bot.commands.stop:stop"},
    "bot.commands.moves": {"move": "make_move", "react": "on_reaction"},
    "bot.commands.opening": {
        "ASYNC_LOBBY_LIFE": "bot.tables.seats:ASYNC_LOBBY_LIFE",
        "LIVE_LOBBY_LIFE": "bot.tables.seats:LIVE_LOBBY_LIFE",
        "learn_abilities": "bot.tables.seats:learn_abilities",
        "lobby_life": "bot.tables.seats:lobby_life",
        "new": "new_command",
    },
    "bot.commands.reaching": {"place_for_hand": "chat_for_hand", "whisper": "whisper_chat"},
    "bot.commands.reception": {"Reception": "Dispatcher"},
    "bot.commands.replying": {"deliver": "send_reply"},
    "bot.commands.routes": {"NOTICES": "CHAT_EVENTS", "request": "button"},
    "bot.commands.seating": {
        "kick": "bot.commands.kick:kick",
        "leave": "bot.commands.leave:leave",
        "require_authority": "bot.requests.permissions:require_host_or_admin",
        "show_kick": "bot.commands.kick:show_kick",
    },
    "bot.commands.settings": {
        "MOST_LISTENERS": "bot.commands.notify:MOST_LISTENERS",
        "configure": "set_chat_setting",
        "language": "language_command",
        "notify": "bot.commands.notify:notify_command",
        "prefer": "set_preference",
        "settings": "settings_command",
    },
    "bot.commands.showing": {
        "games": "games_command",
        "hand": "bot.commands.hand:show_hand",
        "help_command": "bot.commands.help:help_command",
        "privacy": "bot.commands.help:privacy_command",
        "rules": "bot.commands.rules:show_rules",
        "rules_command": "bot.commands.rules:rules_command",
        "stats": "bot.commands.stats:stats_command",
    },
    "bot.commands.talking": {"talk": "on_group_text"},
    "bot.commands.visit": {"Manner": "Visibility", "Visit": "Request"},
    "bot.drawing.courier": {"Courier": "Sender"},
    "bot.drawing.painter": {"Painter": "SendReporter"},
    "bot.drawing.plan": {"Stroke": "Send"},
    "bot.drawing.report": {"report": "record_outcome"},
    "bot.hosting.backoff": {"persist": "retry"},
    "bot.payloads": {"Request": "Action"},
    "bot.refused": {"Refused": "UserError"},
    "bot.screens.hand": {"prompt": "bot.screens.game.prompt:prompt"},
    "bot.screens.pile": {
        "pile_screen": "bot.deprecated:pile_screen",
        "showdown_lines": "bot.screens.game.wait:showdown_lines",
    },
    "bot.screens.result": {"named": "table_name_lines"},
    "bot.screens.rules": {
        "nearest_rules": "bot.game_options:nearest_rules",
        "refusal": "bot.game_options:options_error",
    },
    "bot.screens.scene": {
        "Scene": "ScreenContext",
        "duration": "bot.screens.formatting:duration",
        "heading": "bot.screens.formatting:heading",
        "scene": "screen_context",
        "seconds": "bot.screens.formatting:seconds",
        "until_line": "bot.screens.formatting:until_line",
    },
    "bot.screens.symbols": {
        "control": "bot.screens.buttons:control",
        "in_rows": "bot.screens.buttons:in_rows",
    },
    "bot.screens.wanted": {
        "Want": "bot.screens.wanted_message:WantedMessage",
        "slapped_on": "bot.model.slots:reaction_move",
        "wanted": "wanted_messages",
    },
    "bot.screens.words": {"DEFAULT_LANGUAGE": "bot.model.records:DEFAULT_LANGUAGE"},
    "bot.store.directory": {
        "Directory": "bot.store.records:RecordStores",
        "INDEX_LIFE": "bot.store.records:INDEX_LIFE",
        "INVITE_LIFE": "bot.store.records:INVITE_LIFE",
        "NOTIFY_LIFE": "bot.store.records:NOTIFY_LIFE",
        "Whereabouts": "PersonIndex",
    },
    "bot.store.guards": {"Guards": "EventLimits", "blind": "id_digest"},
    "bot.store.pulse": {"Pulse": "FeedMonitor"},
    "bot.store.shelf": {"Shelf": "RecordStore"},
    "bot.tables.chores": {"do_chores": "follow_up"},
    "bot.tables.croupier": {"Aftermath": "AfterCommit", "Croupier": "Tables"},
    "bot.tables.playing": {
        "pass_time": "advance_time",
        "repay": "credit_time",
        "repay_outages": "credit_outages",
    },
    "bot.tables.seats": {
        "require_listening": "require_message_access",
        "require_welcome": "require_not_kicked",
    },
    "bot.tables.table": {
        "CLAIM": "bot.model.messages:CLAIM",
        "Canvas": "bot.model.messages:ChatState",
        "GROUP": "bot.model.messages:GROUP",
        "Mark": "bot.model.messages:PostedMessage",
        "Parting": "bot.model.messages:Departure",
        "Repeated": "DuplicateEvent",
    },
    "bot.tables.timers": {"Timers": "TableTimers"},
    "bot.work": {"Work": "BackgroundTasks"},
    "core.options": {"read_setup": "bot.deprecated:read_setup"},
    "core.options.reading": {"read_setup": "bot.deprecated:read_setup"},
    "core.options.spelling": {
        "UNIT_WORD": "bot.deprecated:UNIT_WORD",
        "read_seconds": "bot.deprecated:read_seconds",
    },
    "core.cries": {"REPORT_TIME": "core.timing:REPORT_TIME"},
    "core.deal": {"SHOWDOWN_WAIT": "core.waiting:BOUNDS"},
    "core.outage": {"LEAD_IN": "core.waiting:BOUNDS"},
    "core.sealed": {"REVEAL_WAIT": "core.waiting:BOUNDS"},
    "core.slap": {"SETTLING_TIME": "core.cries:SETTLING_TIME"},
    "core.verdict": {"no_call": "core.passing:call_at_limit"},
}

# "module:Class", by its new name: {old method or attribute: new one}.
ATTRIBUTES = {
    "bot.app:App": {
        "house": "services",
        "pulse": "monitor",
        "reception": "dispatcher",
        "work": "tasks",
    },
    "bot.delivery.plan:Send": {"canvas": "reader", "want": "wanted"},
    "bot.delivery.sender:Sender": {
        "can_carry": "has_spare_budget",
        "draw": "deliver",
        "seed": "add_reaction",
    },
    "bot.model.table:Table": {"canvas": "chat_state", "note": "mark_seen", "touch": "mark_stale"},
    "bot.requests.request:Reply": {"manner": "visibility"},
    "bot.requests.request:Request": {
        "house": "services",
        "leave_handle": "save_handle",
        "look_up": "fetch_settings",
    },
    "bot.requests.services:Services": {
        "courier": "sender",
        "croupier": "tables",
        "directory": "stores",
        "guards": "event_limits",
        "work": "tasks",
    },
    "bot.store.event_limits:EventLimits": {"first": "first_time", "turn": "handle_once"},
    "bot.store.records:RecordStores": {"whereabouts": "person_index"},
    "bot.tables.commit:Tables": {"lay": "create"},
    "bot.tables.send_reporter:SendReporter": {"draw": "send_and_report"},
}

# A new package or module: {old parameter: new one}, for whatever in it is reached by an old name.
# A new name takes only the new parameters, so a function must be renamed or moved along with them.
PARAMETERS = {
    "bot": {
        "house": "services",
        "pulse": "monitor",
        "scene": "context",
        "stroke": "send",
        "visit": "request",
        "work": "tasks",
    },
    "bot.delivery.plan": {"canvas": "reader", "want": "wanted"},
    "bot.requests.request": {"manner": "visibility"},
    "bot.requests.services": {
        "courier": "sender",
        "croupier": "tables",
        "directory": "stores",
        "guards": "event_limits",
    },
    "bot.screens.wanted": {"canvas": "reader"},
    "bot.tables": {
        "aftermath": "after_commit",
        "courier": "sender",
        "croupier": "tables",
        "directory": "stores",
    },
    "cachetools": {"size": "maxsize"},
}


def _warn(old: str, new: str) -> None:
    """Point at the line that called our caller."""
    warnings.warn(f"{old} has been renamed to {new}", DeprecationWarning, stacklevel=3)


class _OldParameters:
    """Stands in for a function or a class, and takes its parameters by their old names."""

    def __init__(self, target: Any, renames: dict[str, str]) -> None:
        signature, old = inspect.signature(target), {new: old for old, new in renames.items()}
        parameters = [
            p.replace(name=old.get(p.name, p.name)) for p in signature.parameters.values()
        ]
        signature = signature.replace(parameters=parameters)
        vars(self).update(_target=target, _renames=renames, __signature__=signature)

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self._target(*args, **{self._renames.get(k, k): v for k, v in keywords.items()})

    def __getattr__(self, name: str) -> Any:
        return getattr(self._target, name)

    def __setattr__(self, name: str, value: object) -> None:
        _patch(self._target, name, value)

    def __delattr__(self, name: str) -> None:
        _unpatch(self._target, name)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self._target)

    def __subclasscheck__(self, subclass: type) -> bool:
        return issubclass(subclass, self._target)

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (self._target,)

    def __getitem__(self, _: object) -> Self:
        return self  # a generic class with its type arguments, which mean nothing at run time

    def __or__(self, other: object) -> Any:
        return self._target | other

    __ror__ = __or__


def _with_old_parameters(target: Any) -> Any:
    if not (inspect.isroutine(target) or inspect.isclass(target)):
        return target
    renames = {
        old: new
        for scope, rows in PARAMETERS.items()
        if f"{target.__module__}.".startswith(f"{scope}.")
        for old, new in rows.items()
        if new in _parameters(target)
    }
    return _OldParameters(target, renames) if renames else target


def _parameters(target: Any) -> list[str]:
    try:
        return list(inspect.signature(target).parameters)
    except ValueError:  # a class with a built-in constructor, such as an exception
        return []


# A mocking tool undoes its patch of an old name by deleting it, so what it replaced is kept.
_replaced: defaultdict[tuple[object, str], list[object]] = defaultdict(list)


def _patch(owner: object, name: str, value: object) -> None:
    _replaced[owner, name].append(getattr(owner, name))
    setattr(owner, name, value)


def _unpatch(owner: object, name: str) -> None:
    setattr(owner, name, _replaced[owner, name].pop())


class _OldAttribute:
    def __init__(self, owner: str, old: str, new: str) -> None:
        self._names = f"{owner}.{old}", f"{owner}.{new}"
        self._new = new

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None and not hasattr(owner, self._new):
            return self  # only instances have it
        _warn(*self._names)
        return _with_old_parameters(getattr(owner if instance is None else instance, self._new))

    def __set__(self, instance: object, value: object) -> None:
        _warn(*self._names)
        setattr(instance, self._new, value)

    def __delete__(self, instance: object) -> None:
        delattr(instance, self._new)


class _ModuleWithOldNames(ModuleType):
    """A module that some names have left, or an empty one in the place of a module that moved."""

    def _new_place(self, name: str) -> tuple[str, str] | None:
        home = MODULES.get(self.__name__, self.__name__)
        module, _, new = NAMES.get(self.__name__, {}).get(name, name).rpartition(":")
        place = module or home, new
        own = name.startswith("__") or f"{self.__name__}.{name}" in MODULES
        return None if own or place == (self.__name__, name) else place

    def __getattr__(self, name: str) -> Any:
        if f"{self.__name__}.{name}" in MODULES:
            return import_module(f"{self.__name__}.{name}")
        if name == "__all__":  # for `import *`
            home = import_module(MODULES.get(self.__name__, self.__name__))
            return [n for n in (*vars(home), *NAMES.get(self.__name__, ())) if n[0] != "_"]
        if (place := self._new_place(name)) is None:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        value = pkgutil.resolve_name(":".join(place))
        _warn(f"{self.__name__}.{name}", ".".join(place))
        return _with_old_parameters(value)

    def __setattr__(self, name: str, value: object) -> None:
        if (place := self._new_place(name)) is None:
            super().__setattr__(name, value)
        else:
            _warn(f"{self.__name__}.{name}", ".".join(place))
            _patch(import_module(place[0]), place[1], value)

    def __delattr__(self, name: str) -> None:
        if (place := self._new_place(name)) is None:
            super().__delattr__(name)
        else:
            _unpatch(import_module(place[0]), place[1])


def _add_old_names(module: ModuleType) -> None:
    if module.__name__ in NAMES or module.__name__ in _PARENTS:
        module.__class__ = _ModuleWithOldNames
    for path, renames in ATTRIBUTES.items():
        home, _, name = path.partition(":")
        for old, new in renames.items() if home == module.__name__ else ():
            setattr(getattr(module, name), old, _OldAttribute(name, old, new))


class _Importer:
    """Makes the old modules, and adds old names to the others as each is first imported."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _OldModuleLoader(), is_package=name in _PARENTS)
        if name in _CHANGED and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _ChangedModuleLoader(name, spec.origin)
            return spec
        return None


class _OldModuleLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        _warn(module.__name__, MODULES[module.__name__])
        module.__class__ = _ModuleWithOldNames


class _ChangedModuleLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)


_PARENTS = {name.rpartition(".")[0] for name in MODULES}
_CHANGED = {*_PARENTS, *NAMES, *(path.partition(":")[0] for path in ATTRIBUTES)}

sys.meta_path.insert(0, _Importer())
for _name in _CHANGED & sys.modules.keys():  # the package that is importing this module
    _add_old_names(sys.modules[_name])
