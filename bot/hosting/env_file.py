"""Reading a `.env` file, however it was saved."""

import io
import json
import os
import re
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

# Spaces, seen or not, and the quotes that a host's dashboard or a word processor leaves in.
PADDING = " \t\r\n\xa0\u200b\ufeff\"'“”‘’"

# As `echo "NAME=value" > .env` writes it on Windows, or as it is copied out of a guide.
_QUOTED_LINES = [
    re.compile(rf"(?m)^[ \t]*{left}((?:export +)?\w+ *=.*?){right}(?:[ \t]+#.*|[ \t]*)$")
    for left, right in ('""', "''", "``", "“”", "‘’")
]
_NAME_OF_UNREADABLE_LINE = re.compile(r"(?:export +)?([A-Z][A-Z0-9_]*) *(?:=.*)?")


class Line(NamedTuple):
    """A name or value that cannot be read is None."""

    number: int
    name: str | None
    value: str | None


def named_path() -> Path | None:
    named = os.environ.get("TAPPO_ENV_FILE")
    return Path(named) if named else None


def path_in_use() -> Path:
    return named_path() or Path(".env")


def read_lines(path: Path) -> list[Line]:
    """All but comments and blank lines. A file that is not there has none."""
    try:
        data = path.read_bytes()
    except (FileNotFoundError, IsADirectoryError):  # some people call their virtualenv .env
        return []
    # PowerShell and Notepad write UTF-16. Other encodings differ only in the comments.
    text = data.decode(json.detect_encoding(data), "replace")
    text = text.replace("\xa0", " ").replace("\ufeff", "").rstrip("\x1a")
    text = re.sub(r"\r\n?", "\n", text)
    for quoted in _QUOTED_LINES:
        text = quoted.sub(r"\1", text)
    lines = []
    for entry in parse_stream(io.StringIO(text)):
        written = entry.original.string
        number = entry.original.line + written[: -len(written.lstrip())].count("\n")
        if entry.key and entry.value is not None:
            # The parser takes the comment in `NAME=  # why` for a value.
            value = "" if re.match(r"[^=]*=[ \t]+#", written) else entry.value
            lines.append(Line(number, entry.key.strip(PADDING), value))
        elif entry.error or entry.key:
            named = _NAME_OF_UNREADABLE_LINE.fullmatch(written.strip())
            lines.append(Line(number, named[1] if named else None, None))
    return lines
