"""Making a call or a bluff, and what a slap on one must consist of."""

from typing import Literal

from msgspec.structs import asdict, replace

from core import on_page
from core.commands import Bluff, Shout, Slap
from core.deal import restart_clock
from core.deck import set_in
from core.outcomes import Refusal
from core.stalls import delay_of, stalled_between
from core.state import Cry, Game, Racer, Touch, Wait
from core.view import BLUFF_WORDS, Time

RACE_TIME = 8_000
BLUFF_GAP = 10_000
SETTLING_TIME = 2_000  # so soon after a deal, a slap was meant for the hand before
WRONG_WORD_COST = 500  # or pressing all three would be quicker than reading them


def holds_set(game: Game, player: int) -> bool:
    return bool(set_in(game.seat(player).cards, game.rules.set_of))


def call(game: Game, caller: int | None) -> Game:
    wait = game.showdown.wait if game.showdown else None
    return _cry(replace(game, showdown=None), caller, word=0, wait=wait)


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
    """Why this player may not pick or bluff just now, if they may not.

    A sealed bluff gives the same refusal as a sealed call, or the refusal would give it away.
    """
    if game.passing or (game.rules.live and game.cries and game.cry.is_bluff):
        return None
    racer = game.racer(player)
    return Refusal.LOOK_FIRST if racer and racer.seal == "sealed" else Refusal.RACE_IS_ON


def _cry(game: Game, crier: int | None, word: int, wait: Wait | None = None) -> Game:
    seal: Literal["open", "sealed"] = "open" if game.rules.live else "sealed"
    racers = tuple(Racer(player, seal) for player in game.ring if player != crier)
    copies = on_page.copies(racers, game.now) if game.rules.page else ()
    stand_in = crier is not None and game.players[crier].stood_in
    cry = Cry(game.last_cry + 1, crier, game.now, word, copies, wait, stand_in=stand_in)
    game = replace(
        game.with_table_still(),
        cries=(*game.cries, cry),
        racers=racers,
        last_cry=game.last_cry + 1,
        cry_count=game.cry_count + 1,
        result_showing=False,
    )
    return game if game.rules.live else restart_clock(game)


def _look_alikes(game: Game, number: int) -> list[int]:
    return game.luck("words", number).shuffled(range(1, BLUFF_WORDS + 1))[:2]


def choices(game: Game, number: int) -> tuple[int, ...]:
    """The three words to press under a cry, which are the same were it a call or a bluff."""
    if not game.rules.shout:
        return ()
    return tuple(game.luck("choices", number).shuffled([0, *_look_alikes(game, number)]))


def just_dealt(game: Game, move: Slap) -> bool:
    stalled = stalled_between(game.stalls, game.dealt_at, move.at)
    return move.at < game.dealt_at + SETTLING_TIME + stalled


def touch_of(game: Game, move: Slap | Shout) -> Touch:
    on_cry = isinstance(move, Slap) and move.cry == game.last_cry
    made_at, delay = move.platform_at, delay_of(game.stalls, move.at)
    if delay and isinstance(move, Slap) and move.estimated:
        made_at = None  # it was estimated from its arrival, which our stall delayed
    if game.rules.page and game.cries and isinstance(move, Slap):
        made_at = on_page.made_at(game.cry, move)
    backdated = move.backdated if isinstance(move, Slap) else 0
    return Touch(move.at, move.place, made_at, move.order, on_cry, delay, backdated)


def is_wrong_word(game: Game, move: Slap) -> bool:
    words = choices(game, move.cry or game.cry.number)
    return bool(words) and move.choice not in (None, words.index(0))


def join_race(game: Game, racer: Racer, move: Slap | Shout) -> Game | Refusal:
    """Count a racer's slap or, where it takes a hand and a word, the part of it just made."""
    game = _note_first_touch(game, move)
    part: Literal["hand", "word"] = "word"
    if isinstance(move, Slap):
        part = "hand"
        if is_wrong_word(game, move):
            return game.with_racer(move.player, wrong_words=racer.wrong_words + 1)
        if not game.rules.shout or move.choice is not None:
            return put_down(game, move)
    if racer.half == part:
        return Refusal.ALREADY_SLAPPED if part == "hand" else Refusal.NO_EFFECT
    if racer.at is None:
        return game.with_racer(move.player, half=part, **asdict(touch_of(game, move)))
    if move.at < racer.at:  # the half that we heard of first was made last
        return game.with_racer(move.player, seal="done", half=None, made_by="person")
    return put_down(game, move)


def put_down(game: Game, move: Slap | Shout) -> Game:
    game, touch = _note_first_touch(game, move), asdict(touch_of(game, move))
    if (racer := game.racer(move.player)) and racer.seal == "opening":
        # The cry may be overdue, but it has not been sent.
        game = game.with_racer(move.player, opens_at=max(racer.opens_at, move.at))
    return game.with_racer(move.player, seal="done", half=None, made_by="person", **touch)


def timed(racer: Racer, ms: int, *, excused: bool, retimed: bool) -> Time:
    """A person's time in a race, with what their wrong words cost."""
    ms += WRONG_WORD_COST * racer.wrong_words
    return Time(racer.player, ms, excused, retimed=retimed, wrong_words=racer.wrong_words)


def _note_first_touch(game: Game, move: Slap | Shout) -> Game:
    racer = game.racer(move.player)
    if racer and racer.first_touch and racer.first_touch.at <= move.at:
        return game
    return game.with_racer(move.player, first_touch=touch_of(game, move))
