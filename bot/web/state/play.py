"""A page during its game. All that it knows of the cards comes from the viewer's `View`."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.model.page_links import watch_link
from bot.model.table import Table
from bot.present import hand
from bot.present.context import ViewContext, view_context
from bot.present.cry import CallWarning, ShownCry, call_warning, shown_cry
from bot.present.result import Outcome, outcome_of
from bot.present.standings import Standings, standings_of
from bot.table.alone import is_alone
from bot.table.page_wait import LONGEST_WAIT, awaited, wait_ends
from bot.text.games import game_title
from bot.web.state.seats import ShownSeat, You, game_seats, you_in
from core.cards import Card
from core.deck import set_in
from core.rules import Grab, Pile
from core.secrecy import view
from core.state import Game
from core.view import OwnView, View

Phase = Literal["gathering", "passing", "wait", "cry", "result", "over"]


class Hand(Struct, frozen=True, omit_defaults=True):
    cards: tuple[Card, ...]
    prompt: str
    new: Card | None = None
    pick: Card | None = None
    has_set: bool = False
    may_pick: bool = False
    spare: tuple[Card, ...] = ()  # what can be passed without breaking the set
    must_keep: Card | None = None
    bluffed: bool = False  # in this hand
    advice: str = ""  # for the pile to show


class Clock(Struct, frozen=True):
    left: int
    length: int


class Play(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="screen", tag="game"):
    language: str
    table: str
    title: str
    heading: str
    phase: Phase
    hand: int
    pass_number: int
    seats: tuple[ShownSeat, ...]  # by player, clockwise
    ring: tuple[int, ...]
    to: Literal["left", "right"]
    grab: Grab
    waiting: tuple[int, ...]
    slapped: tuple[int, ...]
    notes: tuple[str, ...]
    you: You | None = None
    own: Hand | None = None
    alone: bool = False  # it waits for its one player
    paused: bool = False
    turns: bool = False
    count: bool = False  # the clock is a count of three
    silent: bool = False
    bluffs: bool = False
    letters: str = ""  # all that a loser spells
    to_draw: int | None = None  # cards left in the penalty pile
    clock: Clock | None = None
    cry: ShownCry | None = None
    wait: CallWarning | None = None
    result: Outcome | None = None
    ending: Standings | None = None
    watch: str = ""


class PlayStates:
    """One revision of a game, in one language. What everyone may see is worked out only once."""

    def __init__(
        self, table: Table, game: Game, language: str, now: int, earlier: "PlayStates | None"
    ) -> None:
        """`earlier` is of a revision whose table differed only in its game."""
        self._table, self._game = table, game
        self._players: dict[int, Play] = {}
        seen = view(game, None)
        self._context: ViewContext
        self.public: Play
        if earlier and earlier._is_same_pass(seen):
            self._context = replace(earlier._context, view=seen)
            self._follow_picks(earlier, now)
        else:
            self._context = view_context(table, seen, language)
            self.public = _public(table, self._context, now)

    def for_player(self, player: int) -> Play:
        if player not in self._players:
            self._players[player] = self._work_out(player)
        return self._players[player]

    def _is_same_pass(self, seen: View) -> bool:
        """Whether the table differs only in who it waits for."""
        before = self._context.view
        before = replace(before, waiting=seen.waiting, overdue=before.overdue or seen.overdue)
        return self.public.phase == "passing" and before == seen

    def _follow_picks(self, earlier: "PlayStates", now: int) -> None:
        seen = self._context.view
        waiting, clock = seen.waiting, _clock(seen, now)
        notes = _notes(self._context) if seen.overdue else earlier.public.notes
        self.public = replace(earlier.public, waiting=waiting, clock=clock, notes=notes)
        for seat, before in zip(self._game.seats, earlier._game.seats, strict=True):
            state = earlier._players.get(seat.player)
            # Once a pass is overdue, those who have picked are told who holds it up.
            if state and seat == before and (seat.player in waiting or not seen.overdue):
                self._players[seat.player] = replace(state, waiting=waiting, clock=clock)

    def _work_out(self, player: int) -> Play:
        public, seen = self.public, view(self._game, player)
        context, seats = replace(self._context, view=seen), list(public.seats)
        seats[player] = replace(seats[player], you=True)
        return replace(
            public,
            seats=tuple(seats),
            you=you_in(self._table, player),
            own=_hand(context, seen.own, public.phase) if seen.own else None,
            notes=_notes(context) if public.phase == "passing" else public.notes,
            cry=shown_cry(context, seen.cries[-1]) if seen.cries else None,
            watch=watch_link(self._table),
        )


def _public(table: Table, context: ViewContext, now: int) -> Play:
    seen, rules, phase = context.view, context.view.rules, _phase(table, context.view)
    result = seen.result if phase in ("result", "over") else None
    waiting, notes = seen.waiting, _notes(context) if phase == "passing" else ()
    clock = _clock(seen, now)
    if phase == "gathering":
        waiting, clock = tuple(awaited(table)), Clock(max(0, wait_ends(table) - now), LONGEST_WAIT)
        notes = (hand.waiting_note(context, waiting),) if waiting else ()
    heading = " · ".join(filter(None, (hand.hand_title(context), hand.hands_left(context))))
    if result and result.hand != seen.hand:
        heading = context.words("pile-title", hand=result.hand)
    return Play(
        language=context.words.language,
        table=table.id,
        title=game_title(context.words, rules.game),
        heading=heading,
        phase=phase,
        hand=seen.hand,
        pass_number=seen.pass_number,
        seats=game_seats(table, context),
        ring=seen.ring,
        to=rules.passing.to,
        grab=rules.grab,
        waiting=waiting,
        slapped=_on_the_pile(seen),
        notes=notes,
        alone=is_alone(table),
        paused=bool(table.paused_at),
        turns=rules.passing.turns,
        count=rules.passing.count,
        silent=rules.silent,
        bluffs=rules.bluffs,
        letters=context.letters(),
        to_draw=seen.pile_left if isinstance(rules.penalty, Pile) else None,
        clock=clock,
        cry=shown_cry(context, seen.cries[-1]) if seen.cries else None,
        wait=call_warning(context) if phase == "wait" else None,
        result=outcome_of(context, result) if result else None,
        ending=standings_of(context) if phase == "over" else None,
    )


def _clock(seen: View, now: int) -> Clock | None:
    return Clock(max(0, seen.until - now), seen.rules.clock) if seen.until else None


def _phase(table: Table, seen: View) -> Phase:
    if table.waiting_since and not table.over:
        return "gathering"  # the first hand is not shown until everyone has opened the page
    if seen.result_showing:
        return "result"
    return "wait" if seen.phase == "showdown" else seen.phase


def _on_the_pile(seen: View) -> tuple[int, ...]:
    """Until someone follows, a caller's hand would tell a shouted call from a bluff."""
    only_the_caller = bool(seen.cries) and seen.slapped == (seen.cries[-1].player,)
    return () if only_the_caller and not seen.rules.silent else seen.slapped


def _hand(context: ViewContext, own: OwnView, phase: Phase) -> Hand:
    seen = context.view
    if phase == "gathering":
        return Hand((), context.words("page-gathering"))
    told_by_the_pile = seen.phase == "showdown" or (seen.cries and not seen.rules.silent)
    prompt = "" if told_by_the_pile else hand.prompt_for(context, own, own.pick).text
    held = set_in(own.cards, seen.rules.set_of) if own.has_set else ()
    spare = tuple(card for card in own.cards if card not in held) if held else ()
    return Hand(
        cards=own.cards,
        prompt=prompt,
        new=own.new,
        pick=own.pick,
        has_set=own.has_set,
        may_pick=own.may_pick,
        spare=spare,
        must_keep=own.must_keep,
        bluffed=own.bluffed,
        advice=hand.first_race_hint(context),
    )


def _notes(context: ViewContext) -> tuple[str, ...]:
    """The most pressing first."""
    seen = context.view
    holding_up = seen.waiting if seen.overdue and seen.viewer not in seen.waiting else ()
    notes = (
        hand.passes_left_note(context),
        hand.failed_bluff_note(context),
        hand.passed_for_you_note(context),
        hand.waiting_note(context, holding_up),
        hand.first_hand_hint(context),
    )
    return tuple(filter(None, notes))
