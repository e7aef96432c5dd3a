"""What a chat is asked to show, in no platform's markup."""

from typing import Literal

from msgspec import Struct

MAX_TEXT = 1800
MAX_BUTTONS = 25
MAX_ROW = 5
MAX_PAYLOAD_BYTES = 64


class Bold(Struct, frozen=True, tag=True):
    text: str


class Code(Struct, frozen=True, tag=True):
    """Text to copy, such as an invite."""

    text: str


class Link(Struct, frozen=True, tag=True):
    """One of our own addresses, shown in full."""

    url: str


class Moment(Struct, frozen=True, tag=True):
    """A time, shown in the reader's own zone where the platform can, else as `fallback`."""

    at: int
    fallback: str


class Channel(Struct, frozen=True, tag=True):
    """One of a server's channels, which its platform names and links to."""

    id: str


class CommandName(str):
    """One of the bot's commands, as "/name". An adapter may make it clickable, or leave it text."""


# A `str` is always plain text: the adapter escapes whatever its platform would read as markup.
Span = str | Bold | Code | Link | Moment | Channel
Line = tuple[Span, ...]

# What a button is for. A terminal binds its keys by it and a chat may colour by it.
Role = Literal["plain", "card", "picked", "slap", "bluff", "word", "main"]


class Button(Struct, frozen=True):
    """Sends `payload` back as a press, or opens `url`."""

    label: str
    payload: str = ""
    role: Role = "plain"
    url: str | None = None


class AppButton(Button, frozen=True):
    """For a DM. Opens `app_url` inside the chat app, which tells that page who pressed.

    A platform that cannot do so opens `url`.
    """

    app_url: str = ""


Row = tuple[Button, ...]


class Screen(Struct, frozen=True):
    """One message. An adapter may repack rows, or drop the picture when the text would not fit."""

    lines: tuple[Line, ...]
    buttons: tuple[Row, ...] = ()
    picture: bytes | None = None  # PNG
    silent: bool = False
    alt_text: str = ""  # the picture in words


def plain_span(span: Span) -> str:
    match span:
        case str():
            return span
        case Link():
            return span.url
        case Moment():
            return span.fallback
        case Channel():
            return f"#{span.id}"
        case _:
            return span.text


def plain_text(screen: Screen) -> str:
    return "\n".join("".join(map(plain_span, line)) for line in screen.lines)
