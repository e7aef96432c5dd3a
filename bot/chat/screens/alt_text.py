"""A picture in words, for someone who cannot see it."""

from collections.abc import Sequence

from bot.chat.pictures.subjects import Entry, FinishPicture, HandPicture, StandingsPicture, Subject
from bot.text.words import Words
from core.cards import Card

_MOST_ROWS = 16


def alt_text(words: Words, subject: Subject) -> str:
    match subject:
        case HandPicture():
            cards = _cards(words, subject.cards, subject.ranks, subject.new)
            return words("alt-hand", cards=cards)
        case FinishPicture():
            parts = [words("alt-finish", word=subject.word, rows=_rows(words, subject.entries))]
            if subject.cards:
                parts.append(words("alt-set", cards=_cards(words, subject.cards, subject.ranks)))
            return " ".join(parts)
        case StandingsPicture():
            return words("alt-standings", title=subject.title, rows=_rows(words, subject.entries))


def _cards(
    words: Words, cards: Sequence[Card], ranks: Sequence[str], new: Card | None = None
) -> str:
    names = [
        words("alt-card", rank=rank, suit=card.suit)
        if card.suit
        else words("alt-extra-card", card=card.rank)
        for card, rank in zip(cards, ranks, strict=True)
    ]
    if new and new in cards:
        names[cards.index(new)] = words("alt-new", card=names[cards.index(new)])
    return ", ".join(names)


def _rows(words: Words, entries: Sequence[Entry]) -> str:
    rows = []
    for entry in entries[:_MOST_ROWS]:
        place = f"{entry.place}." if entry.place else ""
        row = " ".join(filter(None, (place, entry.name, entry.figure)))
        rows.append(words("alt-loser", row=row) if entry.loser else row)
    return " · ".join(rows) + (" …" if len(entries) > _MOST_ROWS else "")
