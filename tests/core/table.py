"""A game to play by hand in tests: cards are written as text and the clock is a number."""

from msgspec.structs import replace

from core.cards import Card
from core.commands import (
    Bluff,
    Collect,
    Delivered,
    Leave,
    Look,
    Pick,
    Shout,
    Slap,
    Speak,
    Tick,
    Warned,
)
from core.deal import begin_pass
from core.options import Problem, Setup, Vocabulary, parse_setup, rules_for
from core.outcomes import Refusal
from core.secrecy import view
from core.state import Seat
from core.step import deadline, start, step

LANGUAGES = ("en", "it", "fr", "es")
HOUR = 3_600_000
# The Latin suits go by their Spanish initials, or by "u" for cups.
SUITS = dict(zip("hdcs", ("hearts", "diamonds", "clubs", "spades"), strict=True))
SUITS |= dict(zip("oueb", ("coins", "cups", "swords", "batons"), strict=True))

NO_SET = ("Ah Ad 2c 3s", "2h 2d 3c 4s", "3h 3d 4c As", "4h 4d Ac 2s")
ALL_HAVE_SETS = ("Ah Ad Ac As", "2h 2d 2c 2s", "3h 3d 3c 3s")
FIRST_HAS_SET = ("Ah Ad Ac As", "2h 2d 3c 4s", "3h 3d 4c 2s", "4h 4d 2c 3s")


def card(text):
    return Card(text) if text in ("joker", "ciuccio") else Card(text[:-1], SUITS[text[-1]])


def cards(text):
    return tuple(card(word) for word in text.split())


def read(text, base="tappo"):
    under = parse_setup(base, Setup("tappo"), Vocabulary(LANGUAGES))
    return parse_setup(text, under, Vocabulary(LANGUAGES))


def rules(text, players=4):
    found = rules_for(read(text), players)
    assert not isinstance(found, Problem), found
    return found


class Table:
    """Starts 3 s after the deal, when slaps count. A move returns its events or its refusal."""

    def __init__(self, setup, hands=NO_SET, *, computers=(), pile=None, seed=0):
        players = hands if isinstance(hands, int) else len(hands)
        seats = [number in computers for number in range(players)]
        self.game = start(rules(setup, players), seats, str(seed).encode(), 0)
        if not isinstance(hands, int):
            self.hold(*hands)
        if pile:
            self.game = replace(self.game, pile=cards(pile))
        self.now = 3_000

    def hold(self, *hands):
        seats = tuple(
            Seat(seat.player, cards(hand), due=seat.due)
            for seat, hand in zip(self.game.seats, hands, strict=True)
        )
        self.game = begin_pass(replace(self.game, seats=seats, showdown=None))

    def do(self, command):
        outcome = step(self.game, command)
        if isinstance(outcome, Refusal):
            return outcome
        self.game, events = outcome
        return events

    def wait(self, ms):
        until = self.now + ms
        while (due := deadline(self.game)) is not None and due <= until:
            assert not isinstance(self.do(Tick(due)), Refusal)
        self.now = until

    def next_deadline(self):
        self.wait(max(0, deadline(self.game) - self.now))

    def view(self, viewer=None):
        return view(self.game, viewer)

    def own(self, player):
        return self.view(player).own

    @property
    def result(self):
        return self.view().result

    @property
    def times(self):
        return [(time.player, time.ms) for time in self.result.times]

    @property
    def ranking(self):
        return [row.player for row in self.view().standings]

    def pick(self, player, text=None):
        chosen = card(text) if text else self.own(player).cards[0]
        return self.do(Pick(self.now, player, self.game.hand, self.game.pass_number, chosen))

    def slap(self, player, after=0, **details):
        self.wait(after)
        return self.do(Slap(self.now, player, self.game.hand, **details))

    def shout(self, player, after=0):
        self.wait(after)
        return self.do(Shout(self.now, player))

    def bluff(self, player):
        return self.do(Bluff(self.now, player, self.game.hand))

    def look(self, player):
        return self.do(Look(self.now, player, self.game.hand))

    def collect(self, player, target):
        return self.do(Collect(self.now, player, self.game.hand, target))

    def say(self, player, message, reply_to=None):
        return self.do(Speak(self.now, player, message, "?" in message, reply_to))

    def leave(self, player):
        return self.do(Leave(self.now, player))

    def deliver(self, *players, outcome="arrived"):
        """Report these copies of the latest cry or, with none named, every copy."""
        number = self.game.last_cry
        for player in players or (None, *self.game.ring):
            reported = self.do(Delivered(self.now, number, player, outcome))
        return reported

    def warn(self, *players, outcome="arrived"):
        """Report these copies of the wait that is on."""
        for player in players:
            reported = self.do(Warned(self.now, self.view(player).wait, player, outcome))
        return reported

    def reveal(self, player):
        self.look(player)
        while self.own(player).seal == "opening":
            self.next_deadline()

    def open(self, player):
        self.reveal(player)
        self.deliver(player)

    def call(self, player=0):
        self.slap(player)
        self.deliver()

    def lose(self, player):
        """Make this player lose the hand by a false slap."""
        self.hold(*["Ah 2h 3h 4h"] * len(self.game.seats))
        self.slap(player, after=max(0, self.game.dealt_at + 2_000 - self.now))
        assert self.result.loser == player
        return self.result
