"""A page during its game. All that it knows of the cards comes from the viewer's `View`."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.screens.game.context import ScreenContext, screen_context
from bot.chat.screens.game.pile import set_name
from bot.model.page_links import watch_link
from bot.model.page_wait import LONGEST_WAIT, awaited, wait_ends
from bot.model.table import Table
from bot.text.games import game_title, spelling
from bot.text.symbols import BLUFF, CLOCK, card_face
from bot.text.words import Words
from bot.web.state.outcome import Ending, Outcome, ending, outcome
from bot.web.state.seats import Seat, You, game_seats, own_seat
from bot.web.state.viewer import Viewer
from core.cards import Card
from core.deck import set_in
from core.rules import Grab, Lives, Pile
from core.secrecy import view
from core.state import Game
from core.view import OwnView, View

Phase = Literal["gathering", "passing", "wait", "cry", "result", "over"]

_COACHED_PASSES = 3  # of the first hand


class Hand(Struct, frozen=True, omit_defaults=True):
    cards: tuple[Card, ...]
    prompt: str
    new: Card | None = None
    pick: Card | None = None
    has_set: bool = False
    may_pick: bool = False
    spare: tuple[Card, ...] = ()  # what can be passed without breaking the set


class Clock(Struct, frozen=True):
    left: int
    length: int


class Cry(Struct, frozen=True, omit_defaults=True):
    """A call or a bluff. Only the word tells which or, at a silent table, where the hand stops."""

    number: int
    by: int | None  # None: the bot
    word: str
    caption: str
    feint: bool = False
    racing: bool = False
    choices: tuple[str, ...] = ()
    own_bluff: bool = False


class Wait(Struct, frozen=True):
    """The bot is about to call."""

    why: str
    rule: str
    sets: tuple[tuple[int, tuple[Card, ...]], ...]


class Play(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="screen", tag="game"):
    language: str
    table: str
    title: str
    heading: str
    phase: Phase
    hand: int
    pass_number: int
    seats: tuple[Seat, ...]  # by player, clockwise
    ring: tuple[int, ...]
    to: Literal["left", "right"]
    grab: Grab
    waiting: tuple[int, ...]
    slapped: tuple[int, ...]
    notes: tuple[str, ...]
    you: You | None = None
    own: Hand | None = None
    turns: bool = False
    silent: bool = False
    bluffs: bool = False
    letters: str = ""  # the whole word that a loser spells
    to_draw: int | None = None  # cards left in the penalty pile
    clock: Clock | None = None
    cry: Cry | None = None
    wait: Wait | None = None
    result: Outcome | None = None
    ending: Ending | None = None
    watch: str = ""


def play_state(table: Table, game: Game, viewer: Viewer, words: Words, now: int) -> Play:
    seen = view(game, viewer.seat_at(table))
    context = screen_context(table, seen, words.language)
    rules, phase, you = seen.rules, _phase(seen), own_seat(table, viewer)
    result = seen.result if phase in ("result", "over") else None
    state = Play(
        language=words.language,
        table=table.id,
        title=game_title(words, rules.game),
        heading=_heading(context, result.hand if result else seen.hand),
        phase=phase,
        hand=seen.hand,
        pass_number=seen.pass_number,
        seats=game_seats(table, context),
        ring=seen.ring,
        to=rules.passing.to,
        grab=rules.grab,
        waiting=seen.waiting,
        slapped=_on_the_pile(seen),
        notes=tuple(_notes(context)) if phase == "passing" else (),
        you=you,
        own=_hand(context, seen.own) if seen.own else None,
        turns=rules.passing.turns,
        silent=rules.silent,
        bluffs=rules.bluffs,
        letters=_letters(context),
        to_draw=seen.pile_left if isinstance(rules.penalty, Pile) else None,
        clock=Clock(max(0, seen.until - now), rules.clock) if seen.until else None,
        cry=_cry(context) if seen.cries else None,
        wait=_wait(context) if phase == "wait" else None,
        result=outcome(context, result) if result else None,
        ending=ending(context) if phase == "over" else None,
        watch=watch_link(table) if you else "",
    )
    return (
        _gathering(state, table, context, now) if table.waiting_since and not table.over else state
    )


def _gathering(state: Play, table: Table, context: ScreenContext, now: int) -> Play:
    """The first hand is not dealt until everyone has opened the page."""
    words, missing = context.words, tuple(awaited(table))
    waiting = words("waiting-for", names=context.listed(missing)) if missing else ""
    return replace(
        state,
        phase="gathering",
        waiting=missing,
        notes=(f"⏳ {waiting}",) if waiting else (),
        own=state.own and Hand((), words("page-gathering")),
        clock=Clock(max(0, wait_ends(table) - now), LONGEST_WAIT),
    )


def _phase(seen: View) -> Phase:
    if seen.result_showing:
        return "result"
    return "wait" if seen.phase == "showdown" else seen.phase


def _heading(context: ScreenContext, hand: int) -> str:
    seen, words = context.view, context.words
    final = len(seen.ring) == 2 and hand == seen.hand
    title = words("pile-final" if final else "pile-title", hand=hand)
    if seen.hands_left is None or hand != seen.hand:
        return title
    return f"{title} · {words('pile-hands-left', count=seen.hands_left)}"


def _letters(context: ScreenContext) -> str:
    rules = context.view.rules
    if isinstance(rules.penalty, Lives) and rules.penalty.count > 1:
        return spelling(context.table_words, rules.game, rules.penalty.count)
    return ""


def _on_the_pile(seen: View) -> tuple[int, ...]:
    """Until someone follows, a caller's hand would tell a shouted call from a bluff."""
    only_the_caller = bool(seen.cries) and seen.slapped == (seen.cries[-1].player,)
    return () if only_the_caller and not seen.rules.silent else seen.slapped


def _hand(context: ScreenContext, own: OwnView) -> Hand:
    seen, words, to = context.view, context.words, context.names[own.passes_to]
    if seen.phase == "showdown" or (seen.cries and not seen.rules.silent):
        prompt = ""  # the pile says what to do
    elif not own.may_pick:
        prompt = words("hand-not-your-turn")
    elif own.has_set:
        prompt = words("hand-set", set=set_name(context))
    elif own.pick:
        prompt = words("hand-picked", card=card_face(own.pick, words), to=to)
    else:
        prompt = words("hand-pick", to=to)
    held = set_in(own.cards, seen.rules.set_of)
    spare = tuple(card for card in own.cards if card not in held) if held else ()
    return Hand(own.cards, prompt, own.new, own.pick, own.has_set, own.may_pick, spare)


def _cry(context: ScreenContext) -> Cry:
    words, cry = context.words, context.view.cries[-1]
    name = context.name(cry.player)
    own_bluff = cry.word != 0 and cry.player == context.view.viewer
    if context.view.rules.silent:
        feint = cry.word != 0
        gesture = "bot" if cry.player is None else "feint" if feint else "lands"
        caption = words("page-gesture", gesture=gesture, name=name)
        return Cry(cry.number, cry.player, "", caption, feint, cry.racing, own_bluff=own_bluff)
    return Cry(
        cry.number,
        cry.player,
        context.word(cry.word),
        words("cry-by-bot") if cry.player is None else words("cry-by", name=name),
        racing=cry.racing,
        choices=tuple(map(context.word, cry.choices)),
        own_bluff=own_bluff,
    )


def _wait(context: ScreenContext) -> Wait:
    seen, words = context.view, context.words
    why = "sets" if seen.shown else "limit" if seen.bot_calls else "rerun"
    silent = seen.rules.silent
    rule = words("page-silent-wait") if silent else words("wait-rule", word=context.word())
    return Wait(words("showdown", why=why), rule, seen.shown)


def _notes(context: ScreenContext) -> Iterator[str]:
    """What a player should know just now, the most pressing first."""
    seen, words = context.view, context.words
    if seen.passes_left is not None:
        unit = "laps" if seen.rules.passing.turns else "passes"
        yield "⚠️ " + words("hand-passes-left", count=max(1, seen.passes_left), unit=unit)
    if bluff := seen.failed_bluff:
        name, word = context.name(bluff.player), context.word(bluff.word)
        yield f"{BLUFF} " + (
            words("page-feint-failed", name=name)
            if seen.rules.silent
            else words("news-bluff_failed", name=name, word=word)
        )
    if seen.own and seen.own.passed_for_me:
        card = card_face(seen.own.passed_for_me[-1], words)
        yield f"{CLOCK} " + words("hand-passed-for-you", card=card)
    if seen.overdue and seen.waiting and seen.viewer not in seen.waiting:
        yield "⏳ " + words("waiting-for", names=context.listed(seen.waiting))
    if seen.hand == 1 and seen.pass_number <= _COACHED_PASSES and seen.own:
        yield "🎓 " + _advice(context)


def _advice(context: ScreenContext) -> str:
    seen, words = context.view, context.words
    if seen.pass_number == 1:
        return words("page-collect", set=set_name(context))
    if seen.rules.silent:
        return words("page-silent-watch")
    if seen.rules.shout:
        return words("how-to-shout", word=context.word())
    return words("coach", step="slap", word=context.word(), bluff=context.word(1))
