"""Making a call or a bluff, and what a slap on one must consist of."""

from typing import Literal

from msgspec.structs import replace

from core.commands import Bluff, Shout, Slap
from core.deal import restart_clock
from core.deck import set_in
from core.outcomes import Refusal
from core.state import Cry, Game, Racer
from core.view import BLUFF_WORDS

RACE_TIME = 8_000
REPORT_TIME = 10_000  # a copy that is not reported by then has failed
BLUFF_GAP = 10_000


def holds_set(game: Game, player: int) -> bool:
    return bool(set_in(game.seat(player).cards, game.rules.set_of))


def call(game: Game, caller: int | None) -> Game:
    return _cry(replace(game, showdown=None), caller, word=0)


def bluff(game: Game, move: Bluff) -> Game | Refusal:
    if not game.rules.bluffs:
        return Refusal.BLUFFS_OFF
    if refusal := interruption(game, move.player):
        return refusal
    if move.player in game.bluffers or (game.bluffers and not game.rules.live):
        return Refusal.BLUFF_USED
    recent = game.bluffed_at is not None and game.now - game.bluffed_at < BLUFF_GAP
    if game.cries or (game.rules.live and recent):
        return Refusal.BLUFF_TOO_SOON
    game = replace(game, bluffers=(*game.bluffers, move.player), bluffed_at=game.now)
    return _cry(game, move.player, word=_look_alikes(game, game.last_cry + 1)[0])


def interruption(game: Game, player: int) -> Refusal | None:
    """Why nobody may pick or bluff just now. A sealed bluff must answer as a call would."""
    if game.passing or (game.rules.live and game.cries and game.cry.is_bluff):
        return None
    racer = game.racer(player)
    return Refusal.LOOK_FIRST if racer and racer.seal == "sealed" else Refusal.RACE_IS_ON


def _cry(game: Game, crier: int | None, word: int) -> Game:
    seal: Literal["open", "sealed"] = "open" if game.rules.live else "sealed"
    game = replace(
        game.with_table_still(),
        cries=(*game.cries, Cry(game.last_cry + 1, crier, game.now, word)),
        racers=tuple(Racer(player, seal) for player in game.ring if player != crier),
        last_cry=game.last_cry + 1,
        cry_count=game.cry_count + 1,
    )
    return game if game.rules.live else restart_clock(game)


def _look_alikes(game: Game, number: int) -> list[int]:
    return game.luck("words", number).shuffled(range(1, BLUFF_WORDS + 1))[:2]


def choices(game: Game, number: int) -> tuple[int, ...]:
    """The three words to press under a cry, which are the same were it a call or a bluff."""
    if not game.rules.shout:
        return ()
    return tuple(game.luck("choices", number).shuffled([0, *_look_alikes(game, number)]))


def join_race(game: Game, racer: Racer, move: Slap | Shout) -> Game | Refusal:
    """Count a racer's slap or, where it takes a hand and a word, the part of it just made."""
    part: Literal["hand", "word"] | None = None
    if isinstance(move, Shout):
        part = "word"
    elif game.rules.shout and move.choice is None:
        part = "hand"
    elif game.rules.shout and move.choice != choices(game, move.cry or game.cry.number).index(0):
        return Refusal.WRONG_WORD
    if part is None:
        return put_down(game, move)
    if racer.half == part:
        return Refusal.ALREADY_SLAPPED if part == "hand" else Refusal.NO_EFFECT
    if racer.at is None:
        return game.with_racer(move.player, half=part, at=move.at, place=move.place)
    later = move if move.at >= racer.at else replace(move, at=racer.at, place=racer.place)
    return put_down(game, later)


def put_down(game: Game, move: Slap | Shout) -> Game:
    return game.with_racer(move.player, seal="done", half=None, at=move.at, place=move.place)
