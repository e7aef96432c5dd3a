"""Web tables stopped at each moment that a page can show. The viewer is the first player."""

from msgspec.structs import replace

from adapters.events import Chat
from bot.model.table import WEB, Member, Table
from bot.text.game_options import typed_setup
from bot.web.showing import Showing
from bot.web.state import Viewer
from core.deal import PAGE_RESULT_TIME, begin_pass
from core.deck import in_order
from core.options import Setup
from tests.core.table import Table as Hands
from tests.core.table import cards

NAMES = (
    *("Ann", "Bruno", "Chloé", "Massimiliano Esposito", "Eva", "Fede", "Gaël"),
    *("Hugo", "Inés", "José María", "Kim", "Luca", "Mia"),
)
PLAYER, WATCHER, VISITOR = Viewer("player", "web:0"), Viewer("watcher"), Viewer("visitor")


def page_state(table, viewer, language, now):
    return Showing(table, now).view_for(viewer, language).state


def lobby(options, players=4, language="en"):
    members = [
        Member(f"{WEB}:{n}", name, n, language, Chat(WEB, str(n)), opened_page=True)
        for n, name in enumerate(NAMES[:players])
    ]
    return Table(
        id="table",
        setup=typed_setup(f"{options} web lang={language}", Setup("tappo")),
        host=members[0].key,
        expires=0,
        opened=True,
        members=members,
        invite="K7M2PQ9X",
        page_url="https://tappo.example/play",
        watch_code="code",
    )


class Moment(Hands):
    def __init__(self, options, players=4, language="en", **details):
        super().__init__(f"{options} web", players, **details)
        self._table = lobby(options, players, language)

    @property
    def table(self):
        self._table.game = self.game
        return self._table

    def in_sets(self):
        held = [card for seat in self.game.seats for card in seat.cards]
        return list(in_order(held, self.game.rules.set_of))

    def give_set(self, player):
        """And none to anyone else."""
        pack, size = self.in_sets(), self.game.rules.set_of.size
        others = [each for each in self.game.ring if each != player]
        hands = {each: pack[size + n :: len(others)] for n, each in enumerate(others)}
        return self._hold(hands | {player: pack[:size]})

    def give_everyone_a_set(self):
        pack, size = self.in_sets(), self.game.rules.set_of.size
        return self._hold({each: pack[n * size :][:size] for n, each in enumerate(self.game.ring)})

    def _hold(self, hands):
        seats = tuple(replace(seat, cards=tuple(hands[seat.player])) for seat in self.game.seats)
        self.game = replace(self.game, seats=seats)
        return self

    def passed(self):
        for player in self.game.ring:
            self.pick(player)
        return self

    def called(self, caller=1):
        self.give_set(caller).slap(caller)
        return self

    def answered(self, *players):
        cry = self.view().cries[-1]
        choice = cry.choices.index(0) if cry.choices else None
        for player in players:
            ms = max(self.now - cry.at, 300) + 37 + 11 * player
            self.slap(player, cry.at + ms - self.now, cry=cry.number, measured=ms, choice=choice)
        return self

    def lost_by(self, loser):
        ring = self.game.ring
        self.wait(max(0, self.game.dealt_at + 2_000 - self.now))
        caller = next(player for player in (*ring[1:], ring[0]) if player != loser)
        return self.called(caller).answered(*(p for p in ring if p not in (caller, loser)), loser)

    def scored(self):
        """A few hands in."""
        for loser in self.game.ring[1:4]:
            self.lost_by(loser)
        self.wait(PAGE_RESULT_TIME + 2_000)
        return self


def picking(options, players, language):
    moment = Moment(options, players, language).scored().passed()
    for player in moment.game.ring[::2]:
        moment.pick(player)
    moment.wait(3_000)
    return moment


def gathering(language):
    moment = Moment("merda", 4, language)
    moment.table.waiting_since, moment.table.members[2].opened_page = 1, False
    return moment


def bluffed(options, language):
    moment = Moment(options, 4, language).give_set(2)
    moment.bluff(1)
    return moment


def waiting(players, language):
    moment = Moment("porco", players, language).give_everyone_a_set()
    moment.game = begin_pass(moment.game)
    return moment


def drawing(options, pile, language, players=4):
    moment = Moment(options, players, language, pile=f"{pile} 2o 3o")
    for _ in cards(pile):
        moment.lost_by(3)
    return moment


def away(language):
    moment = Moment("porco", 4, language)
    while not moment.game.players[0].away:
        for player in moment.view().waiting:
            if player:
                moment.pick(player)
        moment.next_deadline()
    return moment


def out(language):
    moment = Moment("tappo", 5, language).lost_by(0)
    moment.wait(PAGE_RESULT_TIME + 3_000)
    return moment


def finished(options, players, language):
    moment = Moment(options, players, language)
    while not moment.game.over:
        moment.lost_by(moment.game.ring[-1])
    return moment


def moments(language):
    """By name: each moment, and who is looking."""

    def new(options, players=4):
        return Moment(options, players, language)

    return {
        "gathering": (gathering(language), PLAYER),
        "first-pass": (new("tappo"), PLAYER),
        "picking": (picking("merda", 5, language), PLAYER),
        "picking-13": (picking("spoons", 13, language), PLAYER),
        "first-pass-13": (new("merda", 13), PLAYER),
        "seven-cards": (new("ship").passed(), PLAYER),
        "turns": (new("porco turns ciuccio"), PLAYER),
        "set": (new("porco").give_set(0), PLAYER),
        "call": (new("tappo").called(), PLAYER),
        "race-13": (new("spoons", 13).scored().called().answered(4, 7, 0, 9, 11), PLAYER),
        "three-words": (new("burro").called(), PLAYER),
        "bluff": (bluffed("merda", language), PLAYER),
        "silent-call": (new("spoons silent").called(), PLAYER),
        "feint": (bluffed("merde silent", language), PLAYER),
        "wait-13": (waiting(13, language), PLAYER),
        "away": (away(language), PLAYER),
        "out": (out(language), PLAYER),
        "letters": (new("burro").lost_by(0).lost_by(0), PLAYER),
        "fooled": (bluffed("merde silent", language).answered(3), PLAYER),
        "card-drawn-13": (drawing("merda", "7u", language, 13), PLAYER),
        "flush": (drawing("merda flush=king", "7u Ab Ko", language), PLAYER),
        "splash": (drawing("merda pool=30", "Au Ab Ao", language), PLAYER),
        "standings": (finished("merda hands=5", 4, language), PLAYER),
        "standings-13": (finished("tappo", 13, language), PLAYER),
        "watching-feint": (bluffed("spoons silent", language), WATCHER),
        "watching": (picking("porco", 6, language), WATCHER),
        "watching-race-13": (new("merda", 13).scored().called().answered(4, 7, 0), WATCHER),
    }
