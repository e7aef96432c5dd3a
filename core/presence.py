"""People who miss moves, come back or leave."""

from core.outcomes import Refusal
from core.state import Game
from core.view import Ending, MissedHand, News, Result

MISSES_TO_AWAY = 3
IDLE_COUNTS = 3


def miss(game: Game, player: int) -> Game:
    late = game.players[player]
    if late.automatic:
        return game
    in_a_row = late.missed_in_a_row + 1
    away = in_a_row >= MISSES_TO_AWAY
    return game.with_player(player, missed=late.missed + 1, missed_in_a_row=in_a_row, away=away)


def miss_count(game: Game, player: int) -> Game:
    """A count is quick, so only a player who has stopped touching anything misses a move."""
    idle = min(game.players[player].idle_counts + 1, IDLE_COUNTS)
    game = game.with_player(player, idle_counts=idle)
    return miss(game, player) if idle == IDLE_COUNTS else game


def step_away(game: Game, player: int) -> Game | Refusal:
    """As if their misses had added up, though none counts against them."""
    if game.players[player].automatic:
        return Refusal.NO_EFFECT
    return game.with_player(player, missed_in_a_row=MISSES_TO_AWAY, away=True)


def attend(game: Game, player: int) -> Game:
    """The player has shown that they are here."""
    if not (game.players[player].missed_in_a_row or game.players[player].idle_counts):
        return game
    return game.with_player(player, missed_in_a_row=0, idle_counts=0, away=False)


def note_missed_hand(game: Game, result: Result) -> Game:
    """Keep how the hand ended for each player who is not there to see it."""
    missed = MissedHand(result.hand, result.loser, result.drew.card if result.drew else None)
    for number in () if game.rules.live else game.ring:
        if (player := game.players[number]).missed_in_a_row and not player.left:
            game = game.with_player(number, missed_hands=(*player.missed_hands, missed))
    return game


def catch_up(game: Game, player: int) -> Game:
    """The player makes a move, from a message that told them what they had missed."""
    return game.with_player(player, missed_hands=()) if game.players[player].missed_hands else game


def come_back(game: Game, player: int) -> Game | Refusal:
    return attend(game, player) if game.players[player].away else Refusal.NO_EFFECT


def leave(game: Game, player: int) -> Game:
    """A computer plays the seat to the end of the hand. Whoever was out keeps their place."""
    if game.players[player].fate == "in":
        game = game.with_fate(player, "quit")
    game = game.with_player(player, left=True).with_news(News(number=0, kind="left", player=player))
    if len(game.remaining) > 1:
        return game
    return game.ended(ending_without_people(game) or "last_one")


def ending_without_people(game: Game) -> Ending | None:
    """How the game ends if people sat down to it, and none of them is playing it now."""
    people = [player for player in game.players if not player.computer]
    if not people or not all(person.automatic for person in people):
        return None
    stayed = [person for person in people if not person.left]
    if not stayed or any(person.fate == "in" for person in stayed):
        return "deserted"
    return "computers_left" if len(game.remaining) > 1 else "last_one"
