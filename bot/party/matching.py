"""Makes a party and its latest table agree. No I/O, and each step is safe to repeat.

The table knows who sits and how a game ended. The party knows who belongs, and the links.
"""

from msgspec.structs import replace

from bot.clock import DAY
from bot.model.points import count_once, points_of
from bot.model.records import chat_key
from bot.model.table import Member, Table
from bot.party.record import MOST_PEOPLE, MOST_REMOVED, Party, Removal
from bot.store.event_limits import id_digest
from bot.table import seats
from bot.table.commit import KEPT_WHEN_OVER
from bot.table.invites import Invitation
from bot.table.member_names import give_name, own_name
from core.games import GAMES

_KEPT_WHILE_PLAYING = 50 * DAY  # for a game over days; a person's index lasts a little longer
_IDLE_PERSON_KEPT = 30 * DAY
_TABLES_KEPT = 10


def learn_from(party: Party, table: Table, now: int) -> None:
    """Bring the party up to date with `table`, which is or now becomes its latest."""
    is_new, was = table.id != party.table, party.stage
    if is_new:
        begin_table(party, table)
    party.stage = "over" if table.over else "game" if table.game else "lobby"
    party.seats = GAMES[table.setup.game].max_players
    party.free_seats = max(0, party.seats - len(table.seated) - table.computers)
    if table.invite and not party.invitation:
        party.invitation = Invitation(table.invite, table.invite_links, table.invite_bots)
    party.watch_code = party.watch_code or table.watch_code
    _learn_removals(party, table)
    if is_new or was != "over":  # once it is over, its seats tell nothing new
        _learn_people(party, table, now, is_new=is_new)
    if table.host == party.host:
        party.locked = table.locked
    if is_new or party.stage != was:
        party.ends = now + _KEPT_WHILE_PLAYING
        if table.over:
            _learn_end(party, table, table.ended or now)
    _drop_idle(party, now)


def begin_table(party: Party, table: Table) -> None:
    party.table = table.id
    if table.owner:
        return
    # The first table, or /new in a group, where whoever typed it is the host from now on.
    if table.host != party.host:
        party.invitation, party.watch_code, party.short_code_ends = None, "", 0
        party.closed = party.invite_on_screens = False
    party.host, party.locked, party.last_game = table.host, table.locked, ""
    party.group = chat_key(table.home) if table.home else ""
    # A group's admins say who is in it, so one host cannot keep a member out of all its tables.
    party.removed = {who: removal for who, removal in party.removed.items() if not removal.in_group}
    party.removed.pop(id_digest(table.host), None)  # a member, even if they came by the invite


def count_points(party: Party, table: Table) -> None:
    if (points := points_of(table)) and count_once(party.counted, table, _TABLES_KEPT):
        party.games += 1
        for key in points.keys() & party.people.keys():
            party.people[key].points += points[key]


def tell_table(party: Party, table: Table, now: int) -> None:
    """Bring an open table up to date with its party."""
    for member in table.people:
        if not table.over and _must_get_up(party, table, member):
            seats.get_up(table, member.key, now, kicked=party.is_removed(member.key))
    if table.watch_code and party.watch_code:
        table.watch_code = party.watch_code
    if table.game or table.closed:
        return
    if party.invitation:
        party.invitation.put_on(table)
    if table.host != party.host and table.member(party.host):
        table.host, table.locked = party.host, party.locked
    table.earlier_games = party.games
    for member in table.people:
        if person := party.people.get(member.key):
            member.points = person.points
            if member.guest and (name := own_name(person.member)) != own_name(member):
                give_name(table, member, name)


def mark_ready(party: Party, last_game: Table) -> None:
    """So that those who read its standings in a DM hear of the next lobby."""
    for member in last_game.people:
        member.ready = party.stage == "lobby" and party.is_seated(member.key)
        member.left_party = member.key not in party.staying


def _must_get_up(party: Party, table: Table, member: Member) -> bool:
    if (person := party.people.get(member.key)) is None:
        return party.is_removed(member.key)
    same_seat = (person.table, person.member.number) == (table.id, member.number)
    return same_seat and (person.left or (person.sitting_out and table.game is None))


def _learn_removals(party: Party, table: Table) -> None:
    for digest in table.kicked:
        if digest not in party.removed:
            party.removed[digest] = Removal()
            party.remove(next((key for key in party.people if id_digest(key) == digest), ""))


def _learn_people(party: Party, table: Table, now: int, *, is_new: bool) -> None:
    for key, person in party.people.items():
        if person.table == table.id and not table.member(key):
            person.table = ""
            # A game starts without someone whom the bot cannot DM, which is no wish to leave.
            if not (person.left or person.sitting_out or (table.game and not person.member.dm)):
                party.leave(key)
    for member in table.people:
        if not party.is_removed(member.key):
            _learn_seat(party, table, replace(member), now)
    # Earlier releases kept the line in the table.
    for member in table.queue if is_new else ():
        party.add(replace(member), now)
        party.join_line(member.key)
    if party.host not in party.staying:
        party.host = next(iter(party.staying), "")


def _learn_seat(party: Party, table: Table, member: Member, now: int) -> None:
    person = party.people.get(member.key)
    if person is None or (person.table, person.member.number) != (table.id, member.number):
        person = party.add(member, now)
        person.table, person.has_sat = table.id, True
        party.leave_line(member.key)
    elif not (member.guest or person.left):
        person.member = seats.carried_over(member)


def _learn_end(party: Party, table: Table, ended: int) -> None:
    party.ends = ended + KEPT_WHEN_OVER
    if table.game:
        party.last_game, party.last_game_on_page = table.id, table.on_page
        count_points(party, table)
    for person in party.people.values():
        person.sitting_out = False
        if person.table == table.id:
            person.active_at = max(person.active_at, ended)


def _drop_idle(party: Party, now: int) -> None:
    """A group's party may never end, so it keeps only its latest people."""
    idle = [
        (not person.left, max(person.active_at, person.here_until), key)
        for key, person in party.people.items()
        if person.table != party.table and key not in party.line
    ]
    for stays, seen, key in sorted(idle):
        makes_way = not (stays and party.people[key].member.remote)
        if now - seen > _IDLE_PERSON_KEPT or (makes_way and len(party.people) > MOST_PEOPLE):
            party.forget(key)
    # Nobody comes in by the invite past `MOST_REMOVED`, so only a group can get this far.
    party.removed = dict(list(party.removed.items())[-2 * MOST_REMOVED :])
