"""Which bot a store belongs to. Two on one store would take each other's leases and tables."""

import base64
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NoReturn

from msgspec import Struct

from bot.hosting.settings import SettingError, Settings
from bot.model.table import WEB
from bot.store.connection import Redis
from bot.store.embedded import data_folder
from bot.store.entries import Entry
from bot.store.formats import Format, LaterFormat
from bot.store.records import RecordStore
from bot.store.tables import TableStore

_KEY = "bot"


class Account(Struct, frozen=True):
    id: str
    name: str = ""


OWNER_KEY = f"tappo:owner:{_KEY}".encode()
OWNED_BY_WEB = Entry(OWNER_KEY, "string", [Format(dict[str, Account]).write({WEB: Account("")})])


def is_owned_by_web(entries: Sequence[Entry]) -> bool:
    return OWNED_BY_WEB in entries


def web_settings(settings: Settings) -> Settings:
    """`tappo web` has a store of its own: it could not serve a bot's tables.

    Beside a token, the Redis and the address are that bot's.
    """
    changes: dict[str, object] = {"tappo_data_dir": data_folder(settings) / "web"}
    if settings.tokens:
        changes |= {"redis_url": None, "redis_cluster": False, "web_url": None}
    return settings.model_copy(update=changes)


def _accounts_in(settings: Settings) -> dict[str, str]:
    """The bot's id on each platform. A token begins with it, and keeps it when it is reset."""
    accounts = {}
    if token := settings.telegram_token:
        accounts["telegram"] = token.get_secret_value().partition(":")[0]
    if token := settings.discord_token:
        accounts["discord"] = _discord_id(token.get_secret_value())
    return accounts


def _discord_id(token: str) -> str:
    """Empty if it has none: the rest of a token is secret, and must not be stored."""
    with suppress(ValueError):
        if found := re.fullmatch(rb"\d+", base64.urlsafe_b64decode(token.split(".")[0] + "==")):
            return found[0].decode()
    return ""


class Owner:
    """A bot is the store's owner if they share an account, and differ on no platform."""

    def __init__(self, redis: Redis, settings: Settings, *, web_only: bool = False) -> None:
        self._store = RecordStore(redis, "owner", dict[str, Account])
        self._tables = TableStore(redis)
        self._accounts = {WEB: ""} if web_only else _accounts_in(settings)
        self._embedded = not settings.redis_url

    async def check(self) -> list[str]:
        """Raise `SettingError` if the store is another bot's. Returns warnings for the host."""
        stored = await self._store.get(_KEY)
        if not stored and WEB in self._accounts and await self._tables.count():
            self._refuse("a bot")  # of a release that did not record its name
        self._require_ours(stored)
        return [
            f"{platform.upper()}_TOKEN is unset, so the games of {_describe(platform, account)}"
            " cannot go on. Every process on one Redis needs the same tokens."
            for platform, account in stored.items()
            if platform not in self._accounts
        ]

    async def claim(self, platform: str, name: str = "") -> None:
        """For an account that has logged in: a mistyped token must not take a store."""

        def add(stored: dict[str, Account]) -> dict[str, Account]:
            self._require_ours(stored)
            kept = {each: stored[each] for each in stored if each in self._accounts}
            return kept | {platform: Account(self._accounts[platform], name)}

        with suppress(LaterFormat):  # after a rollback, the bot must still start
            await self._store.update(_KEY, add)

    async def adopt(self) -> list[str]:
        """Give the store to this bot, whoever had it. Returns the accounts that lose it."""
        stored = await self._store.get(_KEY)
        ours = {platform: Account(id) for platform, id in self._accounts.items()}
        kept = {p: account for p, account in stored.items() if self._accounts.get(p) == account.id}
        await self._store.erase(_KEY)  # it may be in a later format
        await self._store.put(_KEY, ours | kept)
        return [
            _describe(platform, stored[platform]) for platform in stored if platform not in kept
        ]

    def _require_ours(self, stored: Mapping[str, Account]) -> None:
        shared = stored.keys() & self._accounts.keys()
        others = [p for p in shared if stored[p].id != self._accounts[p]] if shared else stored
        if others:
            self._refuse(" and ".join(_describe(each, stored[each]) for each in sorted(others)))

    def _refuse(self, whose: str) -> NoReturn:
        if self._embedded:
            store, apart = "The data folder", "set TAPPO_DATA_DIR to another folder"
        else:
            store = "The Redis at REDIS_URL"
            apart = "give this one another Redis, or another database (end REDIS_URL with /1)"
        advice = f"{store} holds the games of {whose}, and two bots cannot share it: {apart}."
        if WEB not in self._accounts:
            advice += " If this bot replaces that one, run `tappo adopt` once."
        raise SettingError(advice)


def _describe(platform: str, account: Account) -> str:
    if platform == WEB:
        return "`tappo web`"
    return f"the {platform.capitalize()} bot {account.name or account.id}".rstrip()
