"""Lines of spans as Discord markdown, in which plain text stays plain."""

import re
from collections.abc import Iterator

from adapters.screen import Bold, Code, Line, Link, Moment, Span, plain_span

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


def content(lines: tuple[Line, ...]) -> str:
    """The message's text, cut short in the rare case that escaping makes it too long."""
    written = ""
    for span in _runs(lines):
        piece = _markdown(span)
        if len(written) + len(piece) >= MAX_CONTENT:
            return f"{written}{_shortened(span, MAX_CONTENT - 1 - len(written))}…"
        written += piece
    return written if written.strip() else BLANK


def _runs(lines: tuple[Line, ...]) -> Iterator[Span]:
    """The spans, with neighbours of one kind joined: markup could form where two meet."""
    run: Span = ""
    for number, line in enumerate(lines):
        for span in ("\n", *line) if number else line:
            if isinstance(span, str | Bold | Code):
                if not plain_span(span):
                    continue
                if type(span) is type(run):
                    run = type(span)(plain_span(run) + plain_span(span))
                    continue
            yield run
            run = span
    yield run


def _markdown(span: Span) -> str:
    match span:
        case str():
            return escape(span)
        case Bold(text):
            return f"**{escape(text)}**"
        case Code(text):
            # Nothing can be escaped inside code, so a backtick becomes its look-alike.
            return "`" + text.replace("`", "ˋ").replace("\n", " ") + "`"
        case Link(url):
            return f"<{url}>"
        case Moment(at):
            return f"<t:{at // 1000}:f> (<t:{at // 1000}:R>)"


def _shortened(span: Span, room: int) -> str:
    text = plain_span(span)[:room]
    while (excess := len(escape(text)) - room) > 0:
        text = text[: -((excess + 1) // 2)]
    return escape(text)
