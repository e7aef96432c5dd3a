"""The words that never change, which a page fetches once and can show with no socket."""

from msgspec import Struct

from bot.text.symbols import card_face, rank_label
from bot.text.words import LANGUAGES, Words, words_in
from core.cards import CIUCCIO, JOKER, Card
from core.deck import COURTS, SUITS, whole_pack

# The attributes of `page-label`.
LABELS = (
    *("tagline", "name", "choose-game", "play-now", "play-friends", "return"),
    *("invite-hint", "copy", "copied", "share", "watch", "watching", "house-rules", "how-to-play"),
    *("host-starts", "host", "you", "expected", "away", "out", "left", "picked", "choosing"),
    *("your-cards", "new-card", "call", "feint", "wait", "hold-still", "slapped", "say-it"),
    *("you-called", "you-bluffed", "you-are-out", "stood-in", "clock", "to-draw"),
    *("photo-finish", "you-win"),
    *("menu", "close", "sound", "language", "keys-help", "space", "players", "remove"),
    *("stop", "stop-question", "leave-question", "cancel", "league", "guest-privacy"),
    *("connecting", "reconnecting", "reconnected", "no-seat", "home", "invite-only-here"),
    *("offline", "bot-down", "no-websockets", "address-refused", "not-sent", "maybe-not-sent"),
    *("erase-question", "erasing", "erase-failed", "sound-only", "may-lock"),
    *("length", "dropped", "own-forfeit", "set"),
)
# The attributes of `party-label`.
PARTY_LABELS = (
    *("everyone", "score", "ready", "playing", "in-line", "sitting-out", "gone", "sit-out"),
    *("play-next", "other-game", "rename", "move-seat", "move-hint", "already-in", "code"),
    *("code-hint", "television", "television-hint", "invite-on-screens"),
    *("replace-question", "remove-question"),
)
# Each follows `night-page-`.
NIGHT_LABELS = (
    *("about", "rounds", "at", "at-example", "open", "next", "leave", "remove", "replace"),
    *("stop", "stop-question"),
)
# What the chats say in the same words.
SHARED = (
    *("button-join", "button-leave", "button-computer", "button-fewer-computers", "button-rules"),
    *("button-invite", "button-slap", "button-bluff", "button-return", "button-rematch"),
    *("button-lock", "button-unlock", "button-erase", "button-erase-confirm"),
    *("button-new-invite", "button-new-watch-link", "button-close-party", "button-open-party"),
    *("button-start", "night-title", "night-ladder"),
    *("league-champions", "league-end", "league-end-question"),
    *("lobby-locked", "pick-breaks-set", "standings-title", "terminal-player"),
)


class CardWords(Struct, frozen=True, array_like=True):
    rank: str  # as it is printed on the card
    name: str  # its symbols, then in words


class PageWords(Struct, frozen=True):
    language: str
    languages: dict[str, str]
    labels: dict[str, str]
    cards: dict[str, CardWords]  # by "RANK:SUIT"


def page_words(language: str) -> PageWords:
    words = words_in(language)
    cards = (*whole_pack("latin"), *whole_pack("french"), JOKER, CIUCCIO)
    return PageWords(
        language=words.language,
        languages={code: words_in(code)("language") for code in LANGUAGES},
        labels={name: words(f"page-label.{name}") for name in LABELS}
        | {name: words(f"party-label.{name}") for name in PARTY_LABELS}
        | {f"night-page-{name}": words(f"night-page-{name}") for name in NIGHT_LABELS}
        | {key: words(key) for key in SHARED},
        cards={f"{card.rank}:{card.suit}": _card_words(card, words) for card in cards},
    )


def _card_words(card: Card, words: Words) -> CardWords:
    rank = spoken = rank_label(card, words)
    if card.rank in COURTS:
        names = words.items("courts.latin-names" if card.suit in SUITS["latin"] else "courts")
        spoken = names[COURTS.index(card.rank)]
    name = (
        words("alt-card", rank=spoken, suit=card.suit)
        if card.suit
        else words("alt-extra-card", card=card.rank)
    )
    return CardWords(rank if card.suit else "", f"{card_face(card, words)} {name}")
