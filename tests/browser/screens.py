"""Every screen of the page, with the party that its table would have."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.clock import MINUTE
from bot.model.table import WEB, Member
from bot.party.record import Party
from bot.table.invites import Invitation
from bot.text.games import cry_word, game_title
from bot.text.words import words_in
from bot.web import protocol
from bot.web.state import Viewer, front_state
from bot.web.state.night import NightScreen, NightState
from bot.web.state.party import PartyState, party_state
from core.games import GAMES
from tests.browser.night_screens import GUEST, HOST, night_state
from tests.browser.shown import state_of
from tests.page.moments import PLAYER, VISITOR, WATCHER, Moment, finished, lobby, moments, picking

LATECOMER = Viewer("watcher", f"{WEB}:late")


class Screen(NamedTuple):
    state: protocol.State
    party: PartyState | None = None
    presses: tuple[str, ...] = ()  # the controls that lead to it
    night: NightState | None = None


def screen_of(table, viewer=PLAYER, language="en", now=0, games=0):
    """`games` have given points so far."""
    party, words = _party_at(table, now, games), words_in(language)
    shown = party_state(party, viewer, words, table.page_url, now, holds_invite=True)
    return Screen(state_of(table, viewer, language, now), shown)


def every_screen(language):
    """By name, and in an order: a page that has heard of a party or a night does not forget it."""

    def at(table, viewer=PLAYER, *presses, now=0, games=0):
        return screen_of(table, viewer, language, now, games)._replace(presses=presses)

    def during(name, moment, viewer, *presses, games=0):
        return at(replace(moment.table, id=name), viewer, *presses, now=moment.now, games=games)

    def at_night(stage, viewer, *presses):
        state = protocol.State(NightScreen(language))
        return Screen(state, presses=presses, night=night_state(stage, viewer, language))

    def at_nights_table(viewer):
        state = state_of(replace(playing.table, id="night"), viewer, language, playing.now)
        return Screen(state, night=night_state("round", viewer, language, table=1))

    words, front = words_in(language), protocol.State(front_state(language))
    closed = replace(lobby("merda", 1, language), closed="expired")
    small, full = lobby("merda", 2, language), lobby("spoons silent bots=4", 9, language)
    titled = max(GAMES, key=lambda game: len(game_title(words, game)))
    called = max(GAMES, key=lambda game: max(map(len, cry_word(words, game).split())))
    playing, over = picking("porco", 6, language), finished("merda hands=5", 4, language)
    games = moments(language) | {
        "longest-call": (Moment(called, 4, language).called(), PLAYER),
        "longest-call-lost": (Moment(called, 4, language).lost_by(0), PLAYER),
        "longest-title": (Moment(titled, 4, language).called(), PLAYER),
        "latecomer": (playing, LATECOMER),
        "invited-late": (playing, VISITOR),
    }
    crowd, _ = games["standings-13"]
    return {
        "front": Screen(front),
        "front-ship": Screen(front, presses=("label[data-game=ship]",)),
        "front-rules": Screen(front, presses=("label[data-game=dorminhoco]", "#how-to-play")),
        "front-night": Screen(front, presses=("#night-offer summary",)),
        "notice": Screen(state_of(closed, PLAYER, language)),
        "lobby": at(small),
        "house-rules": at(small, PLAYER, "summary"),
        "lobby-13": at(replace(full, id="full"), games=2),
        "lobby-closed": at(closed),
        "invited": at(lobby(called, 3, language), VISITOR),
        "television-lobby": at(full, WATCHER, games=2),
        **{name: during(name, *seen) for name, seen in games.items()},
        "menu": during("menu", playing, PLAYER, "#open-menu"),
        "leaving": during("menu", playing, PLAYER, "#open-menu", "#leave"),
        "running-score": during("running-score", over, PLAYER, games=3),
        "television-standings": during("television-standings", crowd, WATCHER, games=3),
        "night-invited": at_night("sign-up", VISITOR),
        "night-sign-up": at_night("sign-up", HOST),
        "night-menu": at_night("sign-up", HOST, "#open-menu"),
        "night-television-sign-up": at_night("sign-up", WATCHER),
        "night-table": at_nights_table(PLAYER),
        "night-television": at_nights_table(WATCHER),
        "night-missed": at_night("round", GUEST),
        "night-over": at_night("over", GUEST),
    }


def _party_at(table, now, games):
    party = Party(
        id="party",
        invitation=Invitation("K7M2PQ9XWW", (), ()),
        short_code="WM2WM9",
        short_code_ends=now + MINUTE,
        watch_code="code",
        table=table.id,
        stage="over" if table.closed else "lobby",
        seats=13,
        free_seats=13 - len(table.members),
        games=games,
    )
    if table.game:
        party.stage = "over" if table.game.over else "game"
    for n, member in enumerate(table.members):
        person = party.add(member, now)
        person.table, person.here_until, person.points = table.id, now + MINUTE, 2.5 * n
    if party.stage == "game":
        party.add(Member(LATECOMER.key, "Zoé", 0, table.language), now + MINUTE)
        party.join_line(LATECOMER.key)
    return party
