"""Telegram's HTML mode, and the entities that it finds in plain text by itself."""

import html
import re

from tests.fakes.telegram.errors import Malformed

KINDS = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("tg-spoiler", "span"), "spoiler"),
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
TOKEN = re.compile(r"<(/?)([^\s>]*)([^>]*)(>?)|&(?:lt|gt|amp|quot|#\d+|#x[\da-fA-F]+);")
TIME = re.compile(r'\s+unix="\d{1,10}"(\s+format="(r|w?[dD]?[tT]?)")?\s*')
DETECTED = re.compile(
    r"(?P<email>\b[\w.+-]+@[\w-]+\.[a-z]{2,})"
    r"|(?P<url>\b(?:https?|tg)://\S+|\b(?:[\w-]+\.)+[a-zA-Z]{2,}\b(?:/\S*)?)"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{3,32}\b)"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@\w{3,32})?(?![\w/<>]))"
    r"|(?P<hashtag>(?<!\w)#\w*[^\W\d]\w*)"
)
MAY_BE_DETECTED = re.compile(r"[@/#]|\.\w")


def units(text):
    return len(text.encode("utf-16-le")) // 2


def parse(source, mode):
    """The text that a reader sees, and its entities as (kind, text)."""
    if mode not in (None, "HTML"):
        raise Malformed("unsupported parse_mode")
    text, spans = _parse_html(source) if mode else (source, [])
    if MAY_BE_DETECTED.search(text):
        literal = [(start, end) for kind, start, end in spans if kind in ("code", "pre")]
        spans += [
            (found.lastgroup, *found.span())
            for found in DETECTED.finditer(text)
            if not any(start < found.end() and found.start() < end for start, end in literal)
        ]
    spans.sort(key=lambda span: span[1])
    return text.strip(), [(kind, text[start:end]) for kind, start, end in spans if end > start]


def _parse_html(source):
    text, spans, opened, position = "", [], [], 0

    def refuse(problem, token):
        offset = len(source[: token.start()].encode())
        raise Malformed(f"can't parse entities: {problem} at byte offset {offset}")

    for token in TOKEN.finditer(source):
        text += source[position : token.start()]
        position = token.end()
        closing, tag, attributes, ended = token.groups()
        if tag is None:
            text += html.unescape(token[0])
        elif not ended:
            refuse(f"Unclosed {'end' if closing else 'start'} tag", token)
        elif closing:
            if not opened:
                refuse("Unexpected end tag", token)
            name, kind, start = opened.pop()
            if name != tag.lower():
                refuse("Unmatched end tag", token)
            spans.append((kind, start, len(text)))
        elif tag.lower() not in KINDS:
            refuse(f'Unsupported start tag "{tag}"', token)
        elif tag == "span" and "tg-spoiler" not in attributes:
            refuse('Tag "span" must have class "tg-spoiler"', token)
        elif tag == "tg-time" and not TIME.fullmatch(attributes):
            refuse("Invalid date format used", token)
        else:
            kind = "text_mention" if "tg://user" in attributes else KINDS[tag.lower()]
            opened.append((tag.lower(), kind, len(text)))
    if opened:
        problem = f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"'
        raise Malformed(f"can't parse entities: {problem}")
    return text + source[position:], spans
