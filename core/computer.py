"""How a computer plays. It decides from a view, so it knows what a person in its seat would."""

from typing import NamedTuple

from core.cards import Card
from core.deck import kind
from core.luck import Luck
from core.rules import Level, Rules
from core.view import OwnView, View


class Temper(NamedTuple):
    reaction: int  # median, comparable with a person's on a phone
    careless: float  # the chance of passing any card at all
    bluffs: float  # the chance, each pass, that a table of these would bluff
    gullible: float  # the chance of slapping on a bluff


TEMPERS: dict[Level, Temper] = {
    "easy": Temper(reaction=1_900, careless=0.08, bluffs=0.04, gullible=0.25),
    "normal": Temper(reaction=1_300, careless=0.02, bluffs=0.07, gullible=0.12),
    "hard": Temper(reaction=900, careless=0.0, bluffs=0.1, gullible=0.04),
}
# A page's times leave out the chat's delays, so people's are shorter there.
_PAGE_SHARE = 0.6
_NOTICING_TIME = 150  # where no word is shouted
THINKING_TIME = 1_800  # median
READING_TIME = 2_000  # people look at a new hand before their first pick
SHOUTING_TIME = 400
PATIENCE = 5  # passes without a card of its suit before a computer doubts that one will come
GIVING_UP = 0.5  # the chance, each pass after that, of letting one of them go


def memory(rules: Rules) -> int:
    """How many of the cards passed to it a seat remembers."""
    return PATIENCE if rules.set_of.alike == "suit" else 2


def thinking_time(luck: Luck) -> int:
    return min(max(luck.around(THINKING_TIME, 0.35), 700), 4_500)


def reaction_time(rules: Rules, luck: Luck) -> int:
    ms = luck.around(TEMPERS[rules.level].reaction, 0.3) + SHOUTING_TIME * rules.shout
    ms = min(max(ms, 350), 7_000)
    return round(ms * _PAGE_SHARE) + _NOTICING_TIME * rules.silent if rules.page else ms


def bluffs(view: View, luck: Luck) -> bool:
    """Never on the deal, when no one would believe it."""
    if not view.rules.bluffs or view.pass_number == 1:
        return False
    return luck.chance(TEMPERS[view.rules.level].bluffs / len(view.ring))


def slaps(view: View, luck: Luck) -> bool:
    """Whether to slap on the cry that the view shows."""
    if view.cries[-1].word == 0 or (view.own is not None and view.own.has_set):
        return True
    return luck.chance(TEMPERS[view.rules.level].gullible)


def pick(own: OwnView, rules: Rules, luck: Luck) -> Card:
    if luck.chance(TEMPERS[rules.level].careless):
        return luck.choice([card for card in own.cards if card != own.must_keep])
    return spare(own.cards, own.received, rules, luck)


def spare(
    cards: tuple[Card, ...],
    received: tuple[Card, ...],
    rules: Rules,
    luck: Luck,
    collecting: str | None = None,
) -> Card:
    """The card that is least use: an extra card, or one of the kind that is held least."""
    kinds = {card: kind(card, rules.set_of) for card in cards}
    held = list(kinds.values())
    worth = {each: held.count(each) if each else 0 for each in held}
    if collecting in (None, "best"):
        most = max(worth.values())
        collecting = luck.choice([each for each in worth if worth[each] == most])
        if _stopped_coming(collecting, received, rules) and luck.chance(GIVING_UP):
            return luck.choice([card for card in cards if kinds[card] == collecting])
    spares = [card for card in cards if kinds[card] != collecting] or list(cards)
    if rules.passing.turns and received:
        # If everyone passed on what they were given, one card would go round for ever.
        # This also keeps an extra card that must be kept.
        spares = [card for card in spares if card != received[-1]] or spares
    least = min(worth[kinds[card]] for card in spares)
    return luck.choice([card for card in spares if worth[kinds[card]] == least])


def _stopped_coming(wanted: str, received: tuple[Card, ...], rules: Rules) -> bool:
    """Somebody else is hoarding it too, or there never were enough of it in the deal."""
    return len(received) >= PATIENCE and all(kind(c, rules.set_of) != wanted for c in received)
