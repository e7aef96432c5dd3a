"""A screen as Telegram's HTML and inline keyboard."""

import re
from html import escape

import msgspec

from adapters.screen import (
    AppButton,
    Bold,
    Button,
    Channel,
    Code,
    Link,
    Moment,
    Screen,
    Span,
    plain_span,
    plain_text,
)

MAX_CAPTION = 1024

_STYLES = {"slap": "danger", "picked": "success", "main": "primary"}

# Telegram finds mentions, tags and addresses in plain text by itself, and no escape stops it.
# An invisible word joiner does. Commands stay whole, so that ours can be tapped.
_JOINER = "\u2060"
_SELF_LINKING = re.compile(r"[@#](?<!\w.)(?=\w)|\.(?<=\w\.)(?=[^\W\d_]{2})|:(?=//)")
_BARE_COMMAND = re.compile(r"(?<![\w/])/[a-z]+(?![\w/@])")


def addressed(screen: Screen, username: str) -> Screen:
    """With "/new" as "/new@username", and so on."""

    def span_to_us(span: Span) -> Span:
        if isinstance(span, Code) and _BARE_COMMAND.fullmatch(span.text):
            return Code(f"{span.text}@{username}")
        return _BARE_COMMAND.sub(rf"\g<0>@{username}", span) if isinstance(span, str) else span

    lines = tuple(tuple(map(span_to_us, line)) for line in screen.lines)
    return msgspec.structs.replace(screen, lines=lines)


def _inert(text: str) -> str:
    return escape(_SELF_LINKING.sub(lambda found: found[0] + _JOINER, text), quote=False)


def _span(span: Span) -> str:
    match span:
        case str() | Channel():
            return _inert(plain_span(span))
        case Bold():
            return f"<b>{_inert(span.text)}</b>"
        case Code():
            return f"<code>{escape(span.text, quote=False)}</code>"
        case Link():
            return escape(span.url, quote=False)
        case Moment():
            # "wdt" is the weekday, the date and the time.
            return (
                f'<tg-time unix="{span.at // 1000}" format="wdt">{_inert(span.fallback)}</tg-time>'
            )


def html(screen: Screen) -> str:
    return "\n".join(["".join(map(_span, line)) for line in screen.lines])


def fits_caption(screen: Screen) -> bool:
    units = len(plain_text(screen).encode("utf-16-le", "replace")) // 2
    return units + html(screen).count(_JOINER) <= MAX_CAPTION


def _button(button: Button) -> dict[str, object]:
    fields: dict[str, object] = {"text": button.label}
    if isinstance(button, AppButton) and button.app_url.startswith("https://"):
        fields["web_app"] = {"url": button.app_url}  # a Mini App takes no other kind of address
    elif button.url:
        fields["url"] = button.url
    else:
        fields["callback_data"] = button.payload
    if style := _STYLES.get(button.role):
        fields["style"] = style
    return fields


def keyboard(screen: Screen) -> str | None:
    """As JSON. Without one, an edit takes a message's buttons away."""
    rows = [[_button(button) for button in row] for row in screen.buttons if row]
    return msgspec.json.encode({"inline_keyboard": rows}).decode() if rows else None


def clipped(text: str, limit: int) -> str:
    """At most `limit` long as Telegram counts, in UTF-16 units."""
    units = text.encode("utf-16-le", "replace")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
