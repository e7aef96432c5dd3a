"""Structured logs on stderr, with every secret taken out at the last moment."""

import logging
import re
import sys
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

import structlog
from structlog.typing import EventDict

from bot.hosting.settings import Settings

_HIDDEN = "[hidden]"
_OUR_LOGGERS = ("tappo", "bot", "adapters")
# Discord puts each interaction's own token in its URLs; a URL may also hold a password,
# and a platform that refuses a link to a web table quotes it.
_SECRET_IN_URL = re.compile(
    r"(/(?:interactions|webhooks)/\d+/|/bot(?=\d+(?::|%3A))|#(?:seat|watch|join)=)[\w.:%-]+"
    r"|(://)[^/\s\"']*(?=@)"
)


def configure_logs(settings: Settings, *, only_warnings: bool = False) -> None:
    level = logging.getLevelNamesMapping()[
        "WARNING" if only_warnings else settings.log_level.upper()
    ]
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(settings))
    handler.addFilter(_without_payloads)
    # Below warnings, libraries log whole requests and events, whatever the operator asked for.
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    logging.captureWarnings(True)
    for name in _OUR_LOGGERS:
        logging.getLogger(name).setLevel(level)
    logger = logging.getLogger("tappo")
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.stdlib.ProcessorFormatter.wrap_for_formatter,
        ],
        logger_factory=lambda *_: logger,
        wrapper_class=structlog.make_filtering_bound_logger(level),
    )
    sys.excepthook = lambda *error: logger.critical("Crashed", exc_info=error)


class Scrubber:
    """Takes the operator's secrets, and those that URLs carry, out of a text."""

    def __init__(self, settings: Settings) -> None:
        forms = {form for secret in _secrets(settings) for form in (secret, quote(secret, safe=""))}
        self._secrets = sorted(forms, key=len, reverse=True)

    def __call__(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        return _SECRET_IN_URL.sub(rf"\1\2{_HIDDEN}", text)


def _secrets(settings: Settings) -> Iterator[str]:
    for token in (*settings.tokens, settings.metrics_token):
        if token:
            yield token.get_secret_value()
    for address in filter(None, (settings.redis_url, settings.https_proxy, settings.http_proxy)):
        url = urlsplit(address.get_secret_value())
        yield from parse_qs(url.query).get("password", ())
        if url.password:
            yield from (url.password, unquote(url.password))


class _Formatter(structlog.stdlib.ProcessorFormatter):
    def __init__(self, settings: Settings) -> None:
        self._scrub = Scrubber(settings)
        terminal = sys.stderr.isatty()
        self._as_text = settings.log_format == "text" or (
            settings.log_format == "auto" and terminal
        )
        console = structlog.dev.ConsoleRenderer(
            colors=terminal and sys.platform != "win32",
            exception_formatter=structlog.dev.plain_traceback,
        )
        super().__init__(
            foreign_pre_chain=[structlog.stdlib.add_logger_name],
            processors=[
                self.remove_processors_meta,
                structlog.processors.add_log_level,
                structlog.processors.TimeStamper(fmt="iso"),
                structlog.processors.format_exc_info,
                self._make_safe,
                console if self._as_text else structlog.processors.JSONRenderer(),
            ],
        )

    def _make_safe(self, _logger: object, _method: str, entry: EventDict) -> EventDict:
        """Scrub values before they are rendered, since escaping would disguise a secret."""
        return {key: self._safe(key, value) for key, value in entry.items()}

    def _safe(self, key: str, value: Any) -> Any:
        if value is None or isinstance(value, int | float):
            return value
        if isinstance(value, list | tuple):
            return [self._safe(key, item) for item in value]
        text = self._scrub(value if isinstance(value, str) else repr(value))
        if not self._as_text:
            return text
        if key == "exception":  # indented, so that none of its lines can pass for an entry
            return "\n".join(f"    {_printable(line)}" for line in text.split("\n"))
        return _printable(text)


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def _without_payloads(record: logging.LogRecord) -> bool:
    """A library's warning may quote the update that it could not read, with a player's words."""
    if record.name == "aiohttp.server" and isinstance(record.args, tuple):
        record.args = (_HIDDEN,) * len(record.args)  # it names the visitor's address
    elif isinstance(record.args, tuple):
        record.args = tuple(
            _HIDDEN if isinstance(arg, dict | list | bytes) else arg for arg in record.args
        )
    elif record.args and "%(" not in str(record.msg):  # logging unpacks a lone dict
        record.args = (_HIDDEN,)
    return True
