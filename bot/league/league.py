"""A league as it is stored, and the rules of its seasons."""

from datetime import UTC, datetime, timedelta
from typing import ClassVar

from msgspec import Struct, field

from adapters.events import Chat
from bot.clock import SECOND
from bot.model.document import Document
from bot.model.records import DEFAULT_LANGUAGE, Listener
from bot.store.records import LEAGUE_LIFE

BEST_GAMES, SEASONS_KEPT = 10, 12
_MOST_ENTRANTS = 2000


class Entrant(Struct, omit_defaults=True):
    name: str = ""
    games: int = 0
    best: list[float] = []  # what their best games gave them


class Row(Struct, frozen=True):
    person: str
    name: str
    place: int  # shared by those who are level
    points: float
    games: int


class PastSeason(Struct):
    began: int
    champions: list[Row]


class League(Document, kw_only=True):
    kind: ClassVar[str] = "league"

    used_at: int
    off: bool = False
    began: int = 0  # this season's first game; 0 until there is one
    entrants: dict[str, Entrant] = field(default_factory=dict)
    past: list[PastSeason] = field(default_factory=list)  # latest first
    counted: list[str] = field(default_factory=list)  # the latest tables, so that none counts twice
    # A group's:
    home: Chat | None = None  # where it last played
    language: str = DEFAULT_LANGUAGE
    # That of people who play by invite:
    parties: list[str] = field(default_factory=list)  # the latest
    host: str = ""  # of its last game, who acts as its admin
    dms: dict[str, Listener] = field(default_factory=dict)  # of this season's entrants
    # Who has yet to hear of the last champion, by person, or under "" for the group:
    to_tell: dict[str, Listener] = field(default_factory=dict)
    tell_at: int = 0
    tries: int = 0

    @property
    def ends(self) -> int | None:
        """When the month of this season's first game does, in UTC."""
        if not self.began:
            return None
        day = datetime.fromtimestamp(self.began // SECOND, UTC)
        later = day.replace(day=1) + timedelta(days=31)
        return int(datetime(later.year, later.month, 1, tzinfo=UTC).timestamp()) * SECOND

    @property
    def champions(self) -> list[Row]:
        return [row for season in self.past for row in season.champions]

    def wake_at(self) -> int | None:
        return min(filter(None, (self.ends, self.tell_at if self.to_tell else 0)), default=None)

    def kept_until(self) -> int:
        return self.used_at + LEAGUE_LIFE

    def forget(self, person: str) -> None:
        for by_person in (self.entrants, self.dms, self.to_tell):
            by_person.pop(person, None)
        for season in self.past:
            season.champions = [row for row in season.champions if row.person != person]
        if self.host == person:
            self.host = ""

    def rows(self) -> list[Row]:
        """Best first. Points are compared as they are shown, to a tenth."""
        points = {key: round(sum(entrant.best), 1) for key, entrant in self.entrants.items()}
        rows: list[Row] = []
        for place, key in enumerate(sorted(points, key=lambda key: -points[key]), start=1):
            level = rows and rows[-1].points == points[key]
            name, games = self.entrants[key].name, self.entrants[key].games
            rows.append(Row(key, name, rows[-1].place if level else place, points[key], games))
        return rows

    def add(self, person: str, name: str, points: float, now: int) -> None:
        if person not in self.entrants and len(self.entrants) >= _MOST_ENTRANTS:
            del self.entrants[self.rows()[-1].person]
        entrant = self.entrants.setdefault(person, Entrant())
        entrant.name, entrant.games = name, entrant.games + 1
        entrant.best = sorted([*entrant.best, points], reverse=True)[:BEST_GAMES]
        self.began = self.began or now

    def catch_up(self, now: int) -> None:
        if self.ends and self.ends <= now:
            self.end_season(now)

    def end_season(self, now: int) -> None:
        if champions := [row for row in self.rows() if row.place == 1 and row.points]:
            self.past = [PastSeason(self.began, champions), *self.past][:SEASONS_KEPT]
            readers = {"": Listener(self.home, self.language)} if self.home else self.dms
            self.to_tell, self.tell_at, self.tries = {} if self.off else readers, now, 0
        self.began, self.entrants, self.dms = 0, {}, {}
