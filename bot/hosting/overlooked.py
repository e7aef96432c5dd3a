"""Finds what was meant as a setting and is not read: a wrong name, or the wrong file."""

import difflib
import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from bot.hosting import env_file
from bot.hosting.settings import Settings

_NAMES = [name.upper() for name in Settings.model_fields]
_TOKENS = {"TELEGRAM_TOKEN", "DISCORD_TOKEN"}
# What other programs and hosts call each setting, without the underscores.
_OTHER_NAMES = {
    "TELEGRAM_TOKEN": r"(BOT)?(TELEGRAM|TG)(BOT)?(API)?(TOKEN|KEY)|TOKEN(TELEGRAM|TG)",
    "DISCORD_TOKEN": r"(BOT)?DISCORD(BOT)?(API)?(TOKEN|KEY)|TOKENDISCORD",
    "REDIS_URL": r"(REDIS|VALKEY)(HOST|ADDR|ADDRESS|DSN|URL|URI|PASSWORD)?",
    "PUBLIC_URL": r"(TELEGRAM)?WEBHOOK(URL|HOST)",
    "WEB_URL": r"(TELEGRAM)?(WEB|MINI)APPURL",
    "PORT": r"(HTTP|WEB|WEBHOOK)PORT|PROT|POTR",
}
_VALUES = {
    "TELEGRAM_TOKEN": r"\d{5,}:[\w-]{30,}",
    "DISCORD_TOKEN": r"[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}",
    "REDIS_URL": r"rediss?://.+",
}
# Anything else may be a token or an address that was pasted without its name.
_SAFE_TO_SHOW = re.compile(r"[A-Za-z_][\w.-]{0,49}")
_MISNAMED_FILE = re.compile(r"(tappo)?[._]?env(\.(env|txt|text|rtf|example))*[. ]*", re.IGNORECASE)


def overlooked_settings(settings: Settings) -> list[str]:
    """A sentence for each. None shows a value, or concerns a setting that was given as well."""
    unset = {name for name in _NAMES if name.lower() not in settings.model_fields_set}
    return [*_in_other_files(unset), *_in_the_file(unset), *_in_the_environment(unset)]


def _in_other_files(unset: Collection[str]) -> Iterator[str]:
    if env_file.named_path():
        return
    used = env_file.path_in_use()
    for path in sorted(Path().glob("*[eE][nN][vV]*")):
        with suppress(OSError):
            if not (_MISNAMED_FILE.fullmatch(path.name) and path.is_file()):
                continue
            lines = env_file.read_lines(path)
            given = {(line.name or "").upper() for line in lines if _is_filled(line.value)}
            if missed := sorted(given.intersection(unset)):
                yield f'"{path}" is not read: put its {", ".join(missed)} in a file named {used}.'
            elif path.suffix != ".example" and not used.exists():
                yield f'"{path}" is not read: save it as plain text, named {used}.'


def _in_the_file(unset: Collection[str]) -> Iterator[str]:
    path = env_file.path_in_use()
    if not path.is_file():  # a pipe from a password vault cannot be read twice
        return
    for number, name, value in env_file.read_lines(path):
        if not (name and _SAFE_TO_SHOW.fullmatch(name)):
            yield f"Line {number} of {path} is ignored: it must read NAME=value."
        elif meant := _meant(name, value, unset):
            yield f"{name} on line {number} of {path} is not a setting: did you mean {meant}?"


def _in_the_environment(unset: Collection[str]) -> Iterator[str]:
    for name, value in sorted(os.environ.items()):
        if _SAFE_TO_SHOW.fullmatch(name.strip()) and (meant := _meant(name, value, unset)):
            yield f"{name!r} in the environment is not a setting: did you mean {meant}?"


def _meant(name: str, value: str | None, unset: Collection[str]) -> str | None:
    if name.upper() in _NAMES or not (value is None or _is_filled(value)):
        return None
    letters = _letters(name).removeprefix("TAPPO")
    spellings = {_letters(setting): setting for setting in _NAMES}
    guesses = [
        *(spellings[near] for near in difflib.get_close_matches(letters, spellings, 1, 0.85)),
        *(setting for setting, other in _OTHER_NAMES.items() if re.fullmatch(other, letters)),
        *(
            setting
            for setting, shape in _VALUES.items()
            if re.fullmatch(shape, (value or "").strip(env_file.PADDING))
        ),
    ]
    if guesses:
        return guesses[0] if guesses[0] in unset else None
    if letters in ("TOKEN", "BOTTOKEN") and _TOKENS.issubset(unset):
        return "TELEGRAM_TOKEN or DISCORD_TOKEN"
    return None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.upper())


def _is_filled(value: str | None) -> bool:
    return bool(value and value.strip(env_file.PADDING))
