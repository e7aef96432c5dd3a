"""A player who knows only what a person would: the messages and buttons in their chats."""

import re
from collections import Counter

CARD = re.compile(r"(10|[2-9A-Z])(♥️|♦️|♣️|♠️|🪙|🍷|🗡️|🪵)|🫏|🃏")


def cards_on(message):
    """A message's card buttons."""
    return [button for button in message.buttons if CARD.fullmatch(button.label)]


def word_of(message):
    """The word that a call or a bluff shouts, or None for any other message."""
    first = message.text.split("\n")[0]
    return first if first.endswith("!") and first.isupper() and message.button("✋") else None


def is_wait(message):
    """Whether it says that a word is coming. Its ✋ is there to catch a false start."""
    return message.text.startswith("⚡")


def kind_of(card, by_suit):
    """A card's rank or suit. The donkey and the joker have neither."""
    return CARD.fullmatch(card.label)[2 if by_suit else 1]


def groups(cards):
    """How many there are of each kind, and whether the set is one of a suit, as in ship."""
    by_suit = len(cards) >= 7
    return Counter(filter(None, (kind_of(card, by_suit) for card in cards))), by_suit


def is_set(cards):
    counts, by_suit = groups(cards)
    return max(counts.values(), default=0) >= (7 if by_suit else 4)


def spare(cards, luck):
    """The card that helps least. Now and then another, or two hoarders could stall a hand."""
    counts, by_suit = groups(cards)
    if len(cards) == 5:  # or the extra card would go round for ever
        keep = max(counts, key=lambda kind: (counts[kind], luck.random()))
        return luck.choice([card for card in cards if kind_of(card, by_suit) != keep])
    stubborn = luck.random() > 0.1 or not by_suit
    return min(cards, key=lambda c: (stubborn and counts[kind_of(c, by_suit)], luck.random()))


class Robot:
    def __init__(self, platform, user, group=None):
        self.platform = platform
        self.user = user
        self.group = group
        self.dm = platform.dm(user)

    def __repr__(self):
        return self.name

    @property
    def name(self):
        return self.user.name

    @property
    def private(self):
        """What only this player can see, oldest first."""
        whispers = self.platform.seen_by(self.user, self.group) if self.group else []
        mine = self.platform.seen_by(self.user, self.dm) + [m for m in whispers if m.only_for]
        return sorted(mine, key=lambda message: message.at)

    @property
    def public(self):
        return [m for m in self.platform.seen_by(self.user, self.group) if not m.only_for]

    def newest(self, symbol):
        """The latest message in the group or, failing that, in private with such a button."""
        messages = [*self.private, *(self.public if self.group else ())]
        return next((m for m in reversed(messages) if m.button(symbol)), None)

    @property
    def hand(self):
        """The latest message that shows this player's cards and takes their slap."""
        hands = (m for m in reversed(self.private) if m.button("✋") and not word_of(m))
        return next((m for m in hands if not is_wait(m)), None)

    @property
    def cards(self):
        return cards_on(self.hand) if self.hand else []

    @property
    def has_set(self):
        # Three alike are a set in some games only, so the hand has to say so.
        return is_set(self.cards) or bool(self.cards and "\n🔥" in self.hand.text)

    @property
    def cry(self):
        """This player's copy of the latest call or bluff, unless a new hand has followed it."""
        private = self.private
        whispered = self.hand is not None and self.hand.only_for
        for message in reversed(self.public if whispered else private):
            if word_of(message):
                return message
            if message.button("✋"):
                return None
        return None

    @property
    def wait(self):
        """The warning that a word is coming, while it is the last thing that this player sees."""
        whispered = self.hand is not None and self.hand.only_for
        last = (self.public if whispered else self.private)[-1]
        return last if is_wait(last) else None

    @property
    def standings(self):
        messages = [*self.private, *(self.public if self.group else ())]
        return next((m for m in reversed(messages) if m.text.startswith("🏁")), None)

    def command(self, line, place=None, about=None):
        return self.platform.command(self.user, place or self.group or self.dm, line, about)

    def press(self, symbol, message=None):
        """Press the button whose label starts so, on `message` or the newest that has one."""
        message = message or self.newest(symbol)
        assert message and message.button(symbol), f"{self} sees no {symbol} button"
        return self.platform.press(self.user, message, message.button(symbol))

    def pick(self, card):
        return self.platform.press(self.user, self.hand, card)

    def slap(self, message, word=None):
        """Press ✋ or, where the message offers it, `word`."""
        return self.press(word if word and message.button(word) else "✋", message)

    def react(self, message, emoji="👏"):
        self.platform.react(self.user, message, emoji)

    def say(self, text, place=None, reply_to=None):
        return self.platform.say(self.user, place or self.group or self.dm, text, reply_to)
