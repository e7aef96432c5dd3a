"""Makes what people call themselves and their groups safe to show, and tells names apart."""

import unicodedata
from functools import lru_cache

import regex
from confusable_homoglyphs import confusables  # type: ignore[import-untyped]

from bot.errors import UserError
from bot.text.symbols import COMPUTER, FINISH, LOSER

NAME_LENGTH = 20
# What goes before the second person of a name, and the third. In front, it is never cut off.
NAMESAKE_MARKS = "②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳㉑㉒㉓㉔㉕㉖㉗㉘㉙㉚"

_JOINERS = "\u200c\u200d"  # Persian, the scripts of India and emoji need these
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Unicode has no property for the signs at the end, which fonts draw as a blank.
_UNSEEN = regex.compile(
    r"[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\u2800\ufffc\U00013441\U00013442"
    rf"\U00016fe4\U0001d159]--[\s{_JOINERS}\p{{Variation_Selector}}]]",
    regex.VERSION1,
)
_ATTACHED = regex.compile(rf"(?P<base>^|.)(?P<marks>[\p{{Mn}}\p{{Me}}{_JOINERS}]+)")
_FEW_ACCENTS = regex.compile(r"[\p{Latin}\p{Cyrillic}\p{Common}]")
_OURS = {LOSER: " ", FINISH: " ", COMPUTER: " "} | {
    mark: unicodedata.normalize("NFKC", mark) for mark in NAMESAKE_MARKS
}
# Chat apps make mentions, commands, tags and links out of these even in plain text.
_LOOKALIKES = str.maketrans({"@": "＠", "/": "∕", "#": "＃", "$": "＄"} | _OURS)
_DOMAIN_DOT = regex.compile(r"\.(?=\S)")


def safe_name(name: str, otherwise: str = "?", length: int = NAME_LENGTH) -> str:
    text = _plain(name)
    if len(text) > length:
        # Never through a letter and its accents, or through an emoji.
        ends = (letter.end() for letter in regex.finditer(r"\X", text))
        text = text[: max((end for end in ends if end < length), default=0)].rstrip() + "…"
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\u2068{text}\u2069"  # or it would turn the rest of the line around
    return text or otherwise


def typed_name(typed: str) -> str:
    """A name that its owner can type again, so it is refused instead of cut."""
    if not (text := _plain(typed)):
        raise UserError("page-name-needed")
    if len(text) > NAME_LENGTH:
        raise UserError("page-name-too-long", most=NAME_LENGTH)
    return safe_name(text)


def was_cut(name: str) -> bool:
    return name.removesuffix("\u2069").endswith("…")


@lru_cache(maxsize=4096)
def appearance(name: str) -> str:
    """The same for names that a player could take for each other (Unicode's report 39)."""
    text = unicodedata.normalize("NFKD", name)
    # Capitals have look-alikes that small letters lack, such as I and l, so both cases are mapped.
    text = "".join(map(_usual_form, "".join(map(_usual_form, text)).casefold()))
    return " ".join(unicodedata.normalize("NFKD", _IGNORABLE.sub("", text)).split())


def _usual_form(character: str) -> str:
    """The data links a usual form to all its look-alikes, and each of those to it alone."""
    alike = _look_alikes(character)
    if len(alike) != 1:
        return character
    only_a_pair = _look_alikes(alike[0]) == [character]
    return min(character, alike[0]) if only_a_pair else alike[0]


def _look_alikes(text: str) -> list[str]:
    found = confusables.is_confusable(text) if len(text) == 1 else None
    return [homoglyph["c"] for homoglyph in found[0]["homoglyphs"]] if found else []


def _plain(name: str) -> str:
    text = unicodedata.normalize("NFD", _UNSEEN.sub("", name[:200])).translate(_LOOKALIKES)
    words = (_ATTACHED.sub(_without_excess, word) for word in text.split())
    text = " ".join(filter(None, words)).rstrip(_JOINERS)
    return _DOMAIN_DOT.sub("․", unicodedata.normalize("NFC", text))


def _without_excess(found: regex.Match[str]) -> str:
    """A pile of accents spills over other rows, and one with no letter lands on our own text."""
    base = found["base"]
    most = 0 if not base else 2 if _FEW_ACCENTS.match(base) else 3
    return base + "".join(list(dict.fromkeys(found["marks"]))[:most])
