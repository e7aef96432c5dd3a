"""A game night of 30, at each of its stages."""

from msgspec.structs import replace

from adapters.events import Chat
from bot.clock import DAY
from bot.model.table import WEB, Member
from bot.night import actions, rounds
from bot.night.record import GameNight, Schedule
from bot.text.words import words_in
from bot.web.state import Viewer
from bot.web.state.night import NightStates
from tests.page.moments import NAMES, lobby

HOST, GUEST = Viewer("waiting", f"{WEB}:0"), Viewer("waiting", f"{WEB}:29")


def night_at(stage, language):
    table = lobby("merda hands=5", language=language)
    night = GameNight(
        id="night23456",
        setup=table.setup,
        schedule=Schedule(3, DAY, "Europe/Rome"),
        host=HOST.key,
        seed=b"",
        expires=2 * DAY,
        page_url=table.page_url,
        watch_code="code",
        invite="K7M2PQ9XWWab",
    )
    for n in range(30):
        member = Member(f"{WEB}:{n}", NAMES[n % len(NAMES)], dm=Chat(WEB, str(n)))
        actions.add_entrant(night, member, 0)
    if stage != "sign-up":
        rounds.draw_round(night)
        for n, entrant in enumerate(night.entrants):
            entrant.points, entrant.last_round = 20 - (n - 3) % 30 * 2 / 3, 1
        night.entrants[-1].status = "missed"
    return replace(night, ending="played") if stage == "over" else night


def night_state(stage, viewer, language, table=0):
    night = night_at(stage, language)
    states = NightStates(night, words_in(language), night.page_url)
    return states.for_viewer(viewer, night.entrant(viewer.key), table, holds_invite=True)
