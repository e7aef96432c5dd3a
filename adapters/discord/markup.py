"""Lines of spans as Discord markdown, in which plain text stays plain."""

import re
from collections.abc import Iterator, Mapping

from adapters.screen import Bold, Channel, Code, CommandName, Line, Link, Moment, Span, plain_span

CommandIds = Mapping[str, str]  # by name, as Discord gave them on registering

MAX_CONTENT = 2000
BLANK = "\u200b"  # Discord refuses an empty message

# Backslashes count towards the size limit, so a sign gets one only where it could mean something.
MARKUP = re.compile(
    r"""
      [\\*_~`|<\[@]                 # styles, mentions, timestamps and masked links
    | :(?!\s)                       # emoji codes and addresses
    | \.(?=[^\W\d])                 # bare domains, such as invites
    | ^[^\S\n]*(?:[-+\#>]|\d+\.(?!\d))  # headings, lists and quotes
    """,
    re.VERBOSE | re.MULTILINE,
)


def escape(text: str) -> str:
    return MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


def content(lines: tuple[Line, ...], command_ids: CommandIds | None = None) -> str:
    """The message's text, cut short in the rare case that escaping makes it too long."""
    written = ""
    command_ids = command_ids or {}
    for span in _runs(lines, command_ids):
        piece = _markdown(span, command_ids)
        if len(written) + len(piece) >= MAX_CONTENT:
            return f"{written}{_shortened(span, MAX_CONTENT - 1 - len(written))}…"
        written += piece
    return written if written.strip() else BLANK


def _runs(lines: tuple[Line, ...], command_ids: CommandIds) -> Iterator[Span]:
    """The spans, with neighbours of one kind joined: markup could form where two meet."""
    run: Span = ""
    for number, line in enumerate(lines):
        for span in ("\n", *line) if number else line:
            if isinstance(span, CommandName) and span[1:] not in command_ids:
                span = str(span)
            if type(span) in (str, Bold, Code):
                if not plain_span(span):
                    continue
                if type(span) is type(run):
                    run = _joined(run, span)
                    continue
            yield run
            run = span
    yield run


def _joined(first: Span, second: Span) -> Span:
    text = plain_span(first) + plain_span(second)
    return type(first)(text) if isinstance(first, Bold | Code) else text


def _markdown(span: Span, command_ids: CommandIds) -> str:
    match span:
        case CommandName():
            return f"<{span}:{command_ids[span[1:]]}>"
        case str():
            return escape(span)
        case Bold(text):
            return f"**{escape(text)}**"
        case Code(text):
            # Nothing can be escaped inside code, so a backtick becomes its look-alike.
            return "`" + text.replace("`", "ˋ").replace("\n", " ") + "`"
        case Link(url):
            return f"<{url}>"
        case Channel(id):
            return f"<#{id}>"
        case Moment(at):
            return f"<t:{at // 1000}:f> (<t:{at // 1000}:R>)"


def _shortened(span: Span, room: int) -> str:
    text = plain_span(span)[:room]
    while (excess := len(escape(text)) - room) > 0:
        text = text[: -((excess + 1) // 2)]
    return escape(text)
