"""The operator's settings, from the environment or a `.env` file."""

import os
import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote, urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import parse_url
from redis.exceptions import RedisError
from yarl import URL

from bot.hosting import env_file
from bot.hosting.env_file import PADDING

MAX_SHARDS = 4096
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_FULL_HOST = re.compile(r"([a-z0-9_-]+\.)+([a-z]{2,24}|xn--[a-z0-9-]+)|[1-9]\d*(\.\d+){3}")
_PRIVATE = "10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 100.64.0.0/10 fc00::/7"
_PROXY = "an HTTP proxy's address, like http://user:password@host:3128"
_SWITCH = "on or off"


class SettingError(Exception):
    """Start-up cannot go on. One sentence that names the setting and never its value."""


def _setting(default: object, must_be: str, **bounds: Any) -> Any:
    return Field(default, description=must_be, **bounds)


def _token(pattern: str) -> AfterValidator:
    """It must match, and is what the pattern's group holds."""

    def extract(secret: SecretStr) -> SecretStr:
        if match := re.fullmatch(pattern, secret.get_secret_value(), re.ASCII | re.IGNORECASE):
            return SecretStr(match[1])
        raise ValueError

    return AfterValidator(extract)


_TelegramToken = Annotated[SecretStr, _token(r"(?:bot *)?(\d+:[\w-]+)")]
_DiscordToken = Annotated[SecretStr, _token(r"(?:bot +)?([!-~]+)")]
_MetricsToken = Annotated[SecretStr, _token(r"([!-~]+)")]
_HttpUrl = Annotated[str, AfterValidator(lambda url: _address(url, "https", "http"))]
_SocketUrl = Annotated[str, AfterValidator(lambda url: _address(url, "wss", "ws"))]
_ANY_CASE = BeforeValidator(lambda word: word.lower())


class Settings(BaseSettings):
    """Each description ends the sentence "NAME must be ..."."""

    model_config = SettingsConfigDict(hide_input_in_errors=True, frozen=True)

    telegram_token: _TelegramToken | None = _setting(
        None, "the token from @BotFather: digits, a colon, then letters and digits"
    )
    discord_token: _DiscordToken | None = _setting(
        None, "the token from the Bot page of Discord's developer portal, with no spaces"
    )
    redis_url: SecretStr | None = _setting(
        None,
        "like redis://:password@host:6379 (rediss:// for TLS),"
        " with any ? in the password written as %3F",
    )
    redis_cluster: bool = _setting(False, _SWITCH)
    redis_tls_verify: bool = _setting(True, _SWITCH)
    # During a deploy two processes overlap, and small hosted plans allow 20 connections.
    redis_connections: int = _setting(8, "a whole number from 1 to 1000", ge=1, le=1000)
    tappo_data_dir: Path | None = _setting(None, "the path of a folder")
    discord_message_content: bool = _setting(False, _SWITCH)
    discord_shard_count: int | None = _setting(
        None, f"a whole number from 1 to {MAX_SHARDS}", ge=1, le=MAX_SHARDS
    )
    discord_shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = _setting(
        None, "shard numbers like 0,1 or 0-3"
    )
    port: int | None = _setting(None, "a whole number from 1 to 65535", ge=1, le=65535)
    public_url: str | None = _setting(None, "an https:// address (http:// only for localhost)")
    web_url: str | None = _setting(
        None, "like https://tappo.example.com, with a full host name and no password, ? or #"
    )
    trusted_proxies: Annotated[tuple[IPv4Network | IPv6Network, ...], NoDecode] = _setting(
        (), "addresses or ranges like 10.0.0.5,172.16.0.0/12, or the word private"
    )
    https_proxy: SecretStr | None = _setting(None, _PROXY)
    http_proxy: SecretStr | None = _setting(None, _PROXY)
    no_proxy: str = _setting("", "host names with commas between them")
    telegram_api_url: _HttpUrl | None = _setting(None, "an http:// or https:// address")
    discord_api_url: _HttpUrl | None = _setting(None, "an http:// or https:// address")
    discord_gateway_url: _SocketUrl | None = _setting(None, "a ws:// or wss:// address")
    rate_limits: bool = _setting(True, _SWITCH)
    metrics_token: _MetricsToken | None = _setting(
        None, "ASCII letters, digits or signs, no spaces"
    )
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _ANY_CASE] = _setting(
        "info", "debug, info, warning or error"
    )
    log_format: Annotated[Literal["auto", "json", "text"], _ANY_CASE] = _setting(
        "auto", "auto, json or text"
    )

    @property
    def tokens(self) -> list[SecretStr]:
        """One for each platform that is to be served."""
        return [token for token in (self.telegram_token, self.discord_token) if token]

    @model_validator(mode="before")
    @classmethod
    def _trim(cls, values: dict[str, Any]) -> dict[str, Any]:
        trimmed = {
            name: value.strip(PADDING) if isinstance(value, str) else value
            for name, value in values.items()
        }
        return {name: value for name, value in trimmed.items() if value not in ("", None)}

    @field_validator("redis_url")
    @classmethod
    def _redis_url(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is None or (url := secret.get_secret_value()).startswith("unix:///"):
            return secret
        url = _address(_escape_password(url), "redis", "rediss")
        if not re.fullmatch(r"/?\d{0,10}", urlsplit(url).path):
            raise ValueError
        try:  # redis-py would only notice a bad option at the first command
            ConnectionPool.from_url(url).make_connection()  # type: ignore[no-untyped-call]
        except (TypeError, RedisError):
            raise SettingError(
                "REDIS_URL has an option after its ? that is not known"
                " (in a password, write ? as %3F)."
            ) from None
        options: dict[str, Any] = dict(parse_url(url))
        for option in ("socket_timeout", "socket_connect_timeout", "socket_read_size"):
            if not options.get(option, 1) > 0:
                raise SettingError(f"REDIS_URL must give {option} a number above 0.")
        return SecretStr(url)

    @field_validator("tappo_data_dir")
    @classmethod
    def _whole_path(cls, folder: Path | None) -> Path | None:
        return folder and Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111 - never raises

    @field_validator("public_url")
    @classmethod
    def _public_url(cls, url: str | None) -> str | None:
        if url and urlsplit(url).hostname in _LOOPBACK:
            return _address(url, "https", "http")
        return url and _address(url, "https")

    @field_validator("web_url")
    @classmethod
    def _web_url(cls, typed: str | None) -> str | None:
        """It goes into buttons, and a chat refuses a whole message for one bad address."""
        if typed is None:
            return None
        url = URL(_address(typed if "://" in typed else _with_scheme(typed), "https", "http"))
        if url.user or url.password or url.query_string:
            raise ValueError
        if url.scheme == "http":
            if url.host not in _LOOPBACK:
                raise SettingError("WEB_URL must start with https://, unless it is localhost.")
            url = url.with_host("127.0.0.1")  # Telegram wants a dot in a link's host
        if not _FULL_HOST.fullmatch(url.raw_host or ""):
            raise ValueError
        return re.sub(r"/play$", "", str(url).rstrip("/"))  # as copied from the page itself

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, typed: object) -> object:
        if not isinstance(typed, str):
            return typed
        parts = typed.lower().replace("private", _PRIVATE).replace(",", " ").split()
        return tuple(ip_network(part, strict=False) for part in parts)

    @field_validator("https_proxy", "http_proxy")
    @classmethod
    def _proxy(cls, secret: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        # Other programs read these too. With no platform to reach, any value must do.
        if not (secret and (info.data.get("telegram_token") or info.data.get("discord_token"))):
            return None
        url = typed if "://" in (typed := secret.get_secret_value()) else f"http://{typed}"
        return SecretStr(_address(_escape_password(url), "http", "https"))

    @field_validator("telegram_api_url")
    @classmethod
    def _telegram_root(cls, url: str | None) -> str | None:
        """Libraries that want the `/bot` have taught people to write it."""
        return url and re.sub(r"(?<!/)/bot$", "", url)

    @field_validator("discord_shard_ids", mode="before")
    @classmethod
    def _shard_ids(cls, typed: object) -> object:
        if not isinstance(typed, str):
            return typed
        shards: set[int] = set()
        for part in typed.strip("[],").split(","):
            first, dash, last = part.partition("-")
            low, high = int(first), int(last if dash else first)
            if not low <= high < MAX_SHARDS:
                raise ValueError
            shards.update(range(low, high + 1))
        return tuple(sorted(shards))

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.public_url and not self.port:
            raise SettingError("PUBLIC_URL needs PORT, where the webhook listens.")
        if self.web_url and self.tokens and not self.port:  # `tappo web` can choose its own
            raise SettingError("WEB_URL needs PORT, where the page is served.")
        if self.discord_shard_ids:
            if not self.discord_shard_count:
                raise SettingError("DISCORD_SHARD_IDS needs DISCORD_SHARD_COUNT.")
            if max(self.discord_shard_ids) >= self.discord_shard_count:
                raise SettingError("DISCORD_SHARD_IDS must all be below DISCORD_SHARD_COUNT.")
        if self.redis_cluster:
            if not self.redis_url:
                raise SettingError("REDIS_CLUSTER needs REDIS_URL, the address of any one node.")
            if urlsplit(self.redis_url.get_secret_value()).path not in ("", "/0"):
                raise SettingError("With REDIS_CLUSTER, REDIS_URL must end at its host and port.")
        return self


def load_settings() -> Settings:
    """The environment, then `.env` in the working directory (or the file at TAPPO_ENV_FILE)."""
    values: dict[str, Any] = {
        name.lower(): value
        for name, value in [*_read_file(), *os.environ.items()]
        if name.lower() in Settings.model_fields and value.strip(PADDING)
    }
    try:
        return Settings(**values)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
    # Raised out here so that pydantic's error, which holds the value, is not chained to it.
    raise SettingError(f"{name.upper()} must be {Settings.model_fields[name].description}.")


def _read_file() -> list[tuple[str, str]]:
    path = env_file.path_in_use()
    try:
        lines = env_file.read_lines(path)
    except OSError as error:
        raise SettingError(f"{path} cannot be read: {error.strerror}.") from None
    if env_file.named_path() and not path.exists():
        raise SettingError("TAPPO_ENV_FILE must be the path of a file that exists.")
    for number, name, value in lines:
        if value is None and (name is None or name.lower() in Settings.model_fields):
            raise SettingError(f"Line {number} of {path} must read NAME=value, or start with #.")
    return [(name, value) for _, name, value in lines if name and value is not None]


def _escape_password(url: str) -> str:
    """A password is pasted as it is, so it runs to the last @, unless that is in an option."""
    parts = re.fullmatch(r"(\w+://)(.*)(@[^@]*)", url)
    if not parts or re.search(r"\?(.*&)?\w+=", parts[2]):
        return url
    escaped = re.sub(r"[/?#\[\] ]", lambda sign: quote(sign[0], safe=""), parts[2])
    return parts[1] + escaped + parts[3]


def _with_scheme(address: str) -> str:
    """Browsers hide it, so it is often left out."""
    return f"{'http' if urlsplit(f'//{address}').hostname in _LOOPBACK else 'https'}://{address}"


def _address(url: str, *schemes: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
        raise ValueError
    if parts.fragment or re.search(r"\s", url):
        raise ValueError
    return parts.geturl().rstrip("/")
