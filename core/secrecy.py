"""The one place that decides who may know what."""

from functools import lru_cache

from msgspec.structs import replace

from core import on_page
from core.cries import choices
from core.deadlines import last_deadline
from core.deal import COUNT_GRACE
from core.deck import in_order, kinds, set_in
from core.passing import WARNING_PASSES, direction, may_pick, must_keep, passes_left, yet_to_pick
from core.penalty import weighed
from core.rules import Rules
from core.sealed import made_false_start, unaware, unopened
from core.standings import standings
from core.state import Clock, Cry, Game, Over, Picking, Player, Showdown
from core.view import CryView, OwnView, PlayerView, View


def view(game: Game, viewer: int | None, *, stand_in: bool = False) -> View:
    """What a player may know; or, for no player, what the group may.

    Of someone who has left the game in mid-hand, only their `stand_in` sees the cards.
    """
    own = None
    if viewer is not None and not game.over and (stand_in or game.players[viewer].fate == "in"):
        own = _own(game, viewer)
    seen = View(
        rules=game.rules,
        viewer=viewer,
        players=_players(game.players, game.rules),
        ring=game.ring,
        hand=game.hand,
        pass_number=game.pass_number,
        phase="passing",
        cry_count=game.cry_count,
        pile_left=len(game.pile),
        own=own,
        result=game.result,
        news=game.news,
        missed=() if viewer is None else game.players[viewer].missed_hands,
        result_showing=game.result_showing and not game.over,
        hands_left=game.rules.hands and game.rules.hands - game.hand + game.redeals,
        failed_bluff=game.failed_bluff,
        passes_left=left if (left := passes_left(game)) <= WARNING_PASSES else None,
    )
    match game.phase:
        case Over(ending=ending):
            return replace(
                seen, phase="over", cry_count=0, ending=ending, standings=standings(game)
            )
        case Picking(clock=clock):
            return _waiting(seen, [seat.player for seat in yet_to_pick(game)], clock)
        case Showdown(caller=caller, wait=wait):
            warned = not game.result_showing and (viewer is None or viewer != caller)
            since = wait.since if wait and warned else None
            return _with_caller(game, replace(seen, phase="showdown", wait=since), caller)
        case Cry(player=crier):
            seen = _with_caller(game, replace(seen, phase="cry"), crier)
            if game.rules.page:
                seen = replace(seen, slapped=on_page.on_the_pile(game))
            if game.rules.live:
                return replace(seen, cries=tuple(_cry(game, cry, viewer) for cry in game.cries))
            return _sealed(game, seen)


def _with_caller(game: Game, seen: View, caller: int | None) -> View:
    """The bot shows everyone's set, if that is why it calls."""
    if caller is not None:
        return seen
    sets = tuple((seat.player, set_in(seat.cards, game.rules.set_of)) for seat in game.seats)
    return replace(seen, bot_calls=True, shown=sets if all(cards for _, cards in sets) else ())


def _waiting(seen: View, players: list[int], clock: Clock) -> View:
    waiting = tuple([player for player in players if player not in clock.lapsed])
    seen = replace(seen, waiting=waiting, until=clock.until, overdue=clock.overdue_at is None)
    if seen.rules.passing.count:  # it waits for nobody, so nobody is overdue
        return replace(seen, until=clock.until - COUNT_GRACE, overdue=False)
    if not clock.postponed:
        return seen
    if seen.viewer is not None and seen.viewer in waiting:
        return replace(seen, until=clock.until_for(seen.viewer))
    until = last_deadline(clock, waiting)
    last = tuple(player for player in waiting if clock.until_for(player) == until)
    until_for = () if last == waiting else last
    return replace(seen, until=until, until_for=until_for, time_is_up=seen.viewer in players)


def _sealed(game: Game, seen: View) -> View:
    racer = game.racer(seen.viewer)
    crier = seen.viewer is not None and seen.viewer == game.cry.player
    if crier or (racer and racer.seal in ("open", "done")):
        seen = replace(seen, cries=(_cry(game, game.cry, seen.viewer),))
    if racer and racer.seal == "opening" and racer.wait:
        seen = replace(seen, wait=racer.wait.since)
    if game.veil is None or crier or (racer and racer.knows_bluff):
        return _waiting(seen, unopened(game), game.clock)
    # To know that a second cry was made is to know that this one is a call.
    seen = replace(seen, cry_count=game.cry_count - 1)
    return _waiting(seen, unaware(game), game.veil)


def _cry(game: Game, cry: Cry, viewer: int | None) -> CryView:
    racing = viewer is not None and viewer != cry.player and game.players[viewer].fate == "in"
    return CryView(
        number=cry.number,
        player=cry.player,
        word=cry.word,
        choices=choices(game, cry.number),
        racing=racing,
        at=cry.at if game.rules.page else None,
        stand_in=cry.stand_in,
    )


@lru_cache(maxsize=2048)  # the same for every viewer, and for most of a hand
def _players(players: tuple[Player, ...], rules: Rules) -> tuple[PlayerView, ...]:
    return tuple(_player(player, rules) for player in players)


def _player(player: Player, rules: Rules) -> PlayerView:
    drawn = weighed(player.drawn, rules)
    return PlayerView(
        computer=player.computer,
        away=player.away,
        left=player.left,
        out=player.fate in ("out", "splash"),
        stood_in=player.stood_in,
        losses=player.losses,
        drawn=drawn,
        kilos=sum(card.kilos for card in drawn),
    )


def _own(game: Game, viewer: int) -> OwnView | None:
    rules, ring = game.rules, game.ring
    if viewer not in ring:
        return None
    position = ring.index(viewer)
    seat = game.seats[position]
    racer = None if rules.live else game.racer(viewer)
    new = seat.received[-1] if seat.received else None
    return OwnView(
        cards=in_order(seat.cards, rules.set_of),
        new=new if new in seat.cards else None,
        pick=seat.pick,
        passes_to=ring[(position + direction(rules)) % len(ring)],
        has_set=bool(set_in(seat.cards, rules.set_of)),
        may_pick=may_pick(rules, seat),
        must_keep=must_keep(rules, seat),
        order=seat.order,
        targets=() if rules.live else kinds(rules.deck, rules.set_of, len(ring)),
        seal=racer.seal if racer else "done" if game.cries and not rules.live else None,
        received=seat.received,
        passed_for_me=seat.passed_for,
        bluffed=viewer in game.bluffers,
        whole_game_order=game.players[viewer].order is not None,
        false_start=racer is not None and racer.seal == "done" and made_false_start(game, racer),
    )
