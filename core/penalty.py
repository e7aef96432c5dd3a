"""What losing costs: a life, or a card from the pile."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from core.cards import JOKER, Card
from core.deck import COURTS, SUITS, playing_deck, whole_pack
from core.rules import Lives, Pile, Rules
from core.state import Game
from core.view import Drawn, Result

_ITALIAN_ACE = 11
_FRENCH_KILOS = {"A": 100, "joker": 1_000, "3": 0, "7": 0}
_FRENCH_EFFECTS: dict[str, Literal["parfum", "flush"]] = {"3": "parfum", "7": "flush"}


def starting_pile(rules: Rules, players: int) -> tuple[Card, ...]:
    pile = rules.penalty
    if isinstance(pile, Lives):
        return ()
    pack = whole_pack(rules.deck.pack)
    if pile.kind == "french" and rules.deck.ranks == "whole":
        pack = tuple(card for card in pack if card.rank not in COURTS)
    elif pile.kind == "french" or rules.deck.ranks == "sicilian":
        in_play = playing_deck(rules.deck, rules.set_of, players)
        pack = tuple(card for card in pack if card not in in_play)
    return (*pack, JOKER, JOKER) if pile.kind == "french" or pile.jokers else pack


def weighed(cards: Iterable[Card], rules: Rules) -> tuple[Drawn, ...]:
    pile = rules.penalty
    if isinstance(pile, Lives):
        return ()
    return tuple([Drawn(card, _weight(card, pile)) for card in cards])


def kilos(cards: Iterable[Card], rules: Rules) -> int:
    return sum(drawn.kilos for drawn in weighed(cards, rules))


def _weight(card: Card, pile: Pile) -> int:
    if pile.kind == "french" and card.rank in _FRENCH_KILOS:
        return _FRENCH_KILOS[card.rank]
    if card.rank in COURTS:
        return pile.courts[COURTS.index(card.rank)]
    if not card.suit:
        return pile.jokers or 0
    return _ITALIAN_ACE if card.rank == "A" else int(card.rank)


def punish(game: Game, loser: int, result: Result) -> tuple[Game, Result]:
    """Give the loser the penalty, and write it into the result."""
    penalty, before = game.rules.penalty, game.players[loser]
    game = game.with_player(loser, losses=before.losses + 1)
    if isinstance(penalty, Pile):
        game, result = _draw(game, loser, penalty, result)
        game = throw_in_pool(game, loser)
    elif before.losses + 1 >= penalty.count and before.fate == "in":
        game = game.with_fate(loser, "out")
    after = game.players[loser]
    out = after.fate != before.fate
    return game, replace(
        result,
        losses=after.losses,
        kilos=kilos(after.drawn, game.rules),
        out=out,
        splash=out and after.fate == "splash",
    )


def throw_in_pool(game: Game, player: int) -> Game:
    """Put the player out if their kilos have reached the pool."""
    pile, swimmer = game.rules.penalty, game.players[player]
    if isinstance(pile, Lives) or pile.pool is None or swimmer.fate != "in":
        return game
    sinks = kilos(swimmer.drawn, game.rules) >= pile.pool
    return game.with_fate(player, "splash") if sinks else game


def _draw(game: Game, loser: int, pile: Pile, result: Result) -> tuple[Game, Result]:
    card, rest = game.pile[0], game.pile[1:]
    held = list(game.players[loser].drawn)
    effect = _effect(card, pile, game.rules)
    removed: list[Card] = []
    if effect is None:
        held.append(card)
    elif effect == "flush":
        held, removed = [], held
        if pile.kind == "italian":
            rest = tuple(game.luck("flush").shuffled((*rest, *removed)))
    elif held:
        removed = [max(held, key=lambda drawn: _weight(drawn, pile))]
        held.remove(removed[0])
    drew = Drawn(card, 0 if effect else _weight(card, pile))
    return (
        replace(game.with_player(loser, drawn=tuple(held)), pile=rest),
        replace(result, drew=drew, effect=effect, removed=weighed(removed, game.rules)),
    )


def _effect(card: Card, pile: Pile, rules: Rules) -> Literal["parfum", "flush"] | None:
    if pile.kind == "french":
        return _FRENCH_EFFECTS.get(card.rank)
    coins_or_hearts = SUITS[rules.deck.pack][0]
    return "flush" if card.rank in pile.flush and card.suit == coins_or_hearts else None
