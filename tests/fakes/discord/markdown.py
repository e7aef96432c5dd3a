"""Reads a message's content as Discord's apps do."""

import re
from datetime import UTC, datetime

TOKEN = re.compile(
    r"""
      \\(?P<escaped>[^0-9A-Za-z\s])
    | ```(?P<block>.+?)```
    | `(?P<code>[^`]+)`
    | \*\*(?P<bold>(?:\\.|[^\\])+?)\*\*(?!\*)
    | __(?P<underline>(?:\\.|[^\\])+?)__(?!_)
    | \*(?P<italic>(?!\s)(?:\\.|[^\\*])+?)\*
    | \b_(?P<italic_>(?:\\.|[^\\_])+?)_\b
    | ~~(?P<strike>.+?)~~
    | \|\|(?P<spoiler>.+?)\|\|
    | \[(?P<link_>[^\]]+)\]\(<?https?://[^)]+\)
    | <(?P<link>\w+:/[^\s>]+)>
    | (?P<link__>https?://[^\s<]+|discord\.gg/\w+)
    | <t:(?P<time>-?\d+(?::[tTdDfFR])?)>
    | (?P<mention><(?:@[!&]?|\#)\d+>|@everyone|@here)
    | <(?P<command>/[\w ]+):\d+>
    | (?P<emoji><a?:\w+:\d+>|:[a-z_][\w+-]*:)
    | ^[ ]*(?P<heading>(?:\#{1,3}|-\#)[ ])
    | ^[ ]*(?P<list>(?:[-*+]|\d+\.)[ ])
    | ^[ ]*(?P<quote>>(?:>>)?[ ])
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
STYLES = {"bold", "underline", "italic", "strike", "spoiler"}
LINE_STARTS = {"heading", "list", "quote"}
COMMAND = re.compile(r"(?<!\\)</([\w ]+):(\d+)>")
PING = re.compile(r"(?<!\\)<@(?P<role>&)?!?(?P<id>\d+)>|@(?P<everyone>everyone|here)")


def read(content, now):
    """The text that a reader sees, and the (kind, text) of each marked-up part."""
    marked = []

    def shown(found):
        kind, text = found.lastgroup.rstrip("_"), found[found.lastgroup]
        if kind == "escaped":
            return text
        if kind in STYLES:
            text = TOKEN.sub(shown, text)
        elif kind == "time":
            text = _time(text, now)
        marked.append((kind, text))
        return "" if kind in LINE_STARTS else text

    return TOKEN.sub(shown, content), marked


def pings(content, allowed):
    """Who is notified. Without `allowed_mentions`, everyone named is."""
    notified = []
    for found in PING.finditer(content):
        kind = "everyone" if found["everyone"] else "roles" if found["role"] else "users"
        who = found["everyone"] or found["id"]
        if allowed is None or kind in allowed.get("parse", ()) or who in allowed.get(kind, ()):
            notified.append(who)
    return notified


def _time(stamp, now):
    seconds, _, style = stamp.partition(":")
    if style != "R":
        return datetime.fromtimestamp(int(seconds), UTC).strftime("%Y-%m-%d %H:%M")
    ahead = int(seconds) - now // 1000
    units = (("days", 86400), ("hours", 3600), ("minutes", 60))
    unit, size = next((u for u in units if abs(ahead) >= 2 * u[1]), ("seconds", 1))
    amount = f"{round(abs(ahead) / size)} {unit}"
    return f"in {amount}" if ahead >= 0 else f"{amount} ago"
