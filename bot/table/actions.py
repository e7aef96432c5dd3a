"""Everything that a person can ask of a table, from a chat or from the page.

An action is a value. `prepare` fills in what it needs from the store and the platforms, and `apply`
then changes the table with no I/O, inside a commit, which may run it more than once.
"""

from typing import Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from adapters.abilities import Abilities
from bot.errors import UserError
from bot.model.table import Member, Table
from bot.table import permissions, seats, setups
from bot.table.actor import (
    Actor,
    abilities_in,
    is_admin,
    note_actor,
    require_in_group,
    require_not_muted,
)
from bot.table.invites import Invitation, new_invitation
from bot.table.lookup import add_to_index, require_room, settings_of
from bot.table.playing import play
from bot.table.services import Services
from core import commands
from core.options import Setup
from core.options.catalogue import WEB
from core.outcomes import Event, Refusal

T = TypeVar("T")


class Action(Struct, Generic[T], frozen=True):
    by: Actor

    async def prepare(self, services: Services, table: Table) -> Self:
        """`table` is a recent copy. Where preparing is costly, ask `permit` first."""
        return self

    def permit(self, table: Table) -> None:
        """Raise `UserError` if this person may not do it."""

    def change(self, table: Table) -> T:
        raise NotImplementedError


def apply(table: Table, action: Action[T]) -> T:
    """Change the table, or raise `UserError`: the commit then discards this copy of it."""
    action.permit(table)
    result = action.change(table)
    if action.by.on_page and not table.on_page:
        raise UserError("page-keeps-pace")
    note_actor(table, action.by)
    return result


class Play(Action[tuple[Event, ...] | Refusal], frozen=True):
    """A move. Its refusal is returned, not raised, as it may still have changed the table."""

    move: commands.Move

    def permit(self, table: Table) -> None:
        if permissions.require_player(table, self.by) != self.move.player:
            raise UserError("onlooker")

    def change(self, table: Table) -> tuple[Event, ...] | Refusal:
        if table.night:
            table.members[self.move.player].moved = True
        outcome = play(table, self.move)
        if isinstance(outcome, Refusal):
            # Even a press that is out of date shows that the player is back.
            play(table, commands.Return(self.by.at, self.move.player))
        return outcome


class Sit(Action[None], frozen=True):
    member: Member
    seat_token: str = ""  # one that they have been sent already

    async def prepare(self, services: Services, table: Table) -> Self:
        self.permit(table)
        seats.require_page(table, services.page_url)
        await require_in_group(services, self.by, table, remote=self.member.remote)
        await require_room(services, self.by.key, table.id)
        await add_to_index(services, self.by.key, table.id)
        return self

    def permit(self, table: Table) -> None:
        seats.check_newcomer(table, self.by.key, remote=self.member.remote)

    def change(self, table: Table) -> None:
        member = replace(self.member)
        seats.sit(table, member, self.seat_token)
        member.opened_page = self.by.on_page


class OpenPage(Action[None], frozen=True):
    """A player has the page open, which gives them their seat back from the computer."""

    def is_news(self, table: Table) -> bool:
        if (player := table.player(self.by.key)) is None or table.over:
            return False
        away = table.game is not None and table.game.players[player].away
        return away or not table.members[player].opened_page

    def change(self, table: Table) -> None:
        if self.is_news(table) and (player := table.player(self.by.key)) is not None:
            table.members[player].opened_page = True
            play(table, commands.Return(self.by.at, player))


class SetLanguage(Action[None], frozen=True):
    language: str

    def change(self, table: Table) -> None:
        if member := table.member(self.by.key):
            member.language = self.language
            if table.on_page and table.home is None and table.people == [member]:
                setups.set_language(table, self.language)  # the calls are for nobody else


class Leave(Action[Table], frozen=True):
    def change(self, table: Table) -> Table:
        if table.over:
            raise UserError("refusal-game_over")
        seats.get_up(table, self.by.key, self.by.at)
        return table


class _ByHostOrAdmin(Action[T], frozen=True, kw_only=True):
    admin: bool = False

    async def prepare(self, services: Services, table: Table) -> Self:
        admin = not self.by.hosts(table) and await is_admin(services, self.by, table.home)
        return replace(self, admin=admin)


class Kick(_ByHostOrAdmin[str], frozen=True):
    """Returns the name of whoever had this `Member.number`."""

    number: int

    def permit(self, table: Table) -> None:
        permissions.require_host_or_admin(table, self.by, admin=self.admin)

    def change(self, table: Table) -> str:
        member = next((m for m in table.people if m.number == self.number), None)
        if member is None or table.over:
            raise UserError("old-button")
        seats.get_up(table, member.key, self.by.at, kicked=True)
        return member.name


class Stop(_ByHostOrAdmin[Table], frozen=True):
    def permit(self, table: Table) -> None:
        permissions.require_may_stop(table, self.by, admin=self.admin)

    def change(self, table: Table) -> Table:
        if table.over:
            raise UserError("refusal-game_over")
        if table.game:
            play(table, commands.Stop(self.by.at))
        else:
            table.closed = "stopped"
        return table


class Lock(Action[None], frozen=True):
    locked: bool

    def permit(self, table: Table) -> None:
        permissions.require_lobby_member(table, self.by)
        if not self.by.hosts(table):
            raise UserError("host-locks")

    def change(self, table: Table) -> None:
        table.locked = self.locked


class _SetUp(Action[T], frozen=True):
    def permit(self, table: Table) -> None:
        permissions.require_may_set_up(table, self.by)


class AddComputer(_SetUp[None], frozen=True):
    def change(self, table: Table) -> None:
        seats.require_seat(table)
        setups.set_computers(table, table.computers + 1)


class RemoveComputer(_SetUp[None], frozen=True):
    def change(self, table: Table) -> None:
        setups.set_computers(table, max(0, table.computers - 1))


class ShowPanel(_SetUp[None], frozen=True):
    """Turn a chat's lobby to its house rules or the list of games, or back."""

    shown: bool
    games: bool = False

    def change(self, table: Table) -> None:
        table.panel, table.lists_games = self.shown, self.games


class Switch(_SetUp[Setup], frozen=True):
    """Change the game or its options, as typed after /new. Returns what they now are."""

    text: str
    web: bool = False
    polite: bool = False
    admin: bool = False
    abilities: Abilities | None = None
    invitation: Invitation | None = None

    async def prepare(self, services: Services, table: Table) -> Self:
        self.permit(table)
        web = bool(services.page_url and table.page_url)
        polite = (await settings_of(services, table.home)).polite
        setup = setups.offered_setup(
            self.text, table.setup, self.by.language, polite=polite, web=web
        )
        switch, to_page = replace(self, web=web, polite=polite), setup.get("pace") == WEB
        if setups.types_forfeit(setup, table.setup):
            await require_not_muted(services, self.by, table.group)
            switch = replace(switch, admin=await is_admin(services, self.by, table.home))
        # These rely on the bot's rights in the group, which may have changed since it last asked.
        if self.text.startswith(("talk", "questions")) or (table.on_page and not to_page):
            switch = replace(switch, abilities=await abilities_in(services, self.by, table.home))
        if to_page and not table.invite:  # for its page to show
            switch = replace(switch, invitation=await new_invitation(services, table.id))
        return switch

    def change(self, table: Table) -> Setup:
        was_live = table.live
        setups.set_polite(table, self.polite)
        setup = setups.offered_setup(
            self.text, table.setup, self.by.language, polite=self.polite, web=self.web
        )
        setups.choose_setup(table, setup, admin=self.admin)
        setups.learn_abilities(table, self.abilities)
        setups.check_setup(table)
        table.lists_games = False
        if table.live != was_live:
            table.expires = self.by.at + seats.lobby_life(table)
        if self.invitation and not table.invite:
            self.invitation.put_on(table)
        return setup


class Go(Action[UserError | None], frozen=True):
    """Start the game. With `fill`, computers take the seats that it needs.

    With too few players the lobby offers computers instead, and the reason is returned.
    """

    fill: bool = False
    polite: bool = False
    abilities: Abilities | None = None
    now: int = 0  # after preparing, which can be slow, so that it costs the players no time

    async def prepare(self, services: Services, table: Table) -> Self:
        self.permit(table)
        seats.require_page(table, services.page_url)
        abilities = await abilities_in(services, self.by, table.home, ask=not table.on_page)
        polite = (await settings_of(services, table.home)).polite
        if self.fill or not seats.missing_players(table):
            await services.admission.start_game(table)
        return replace(self, polite=polite, abilities=abilities, now=services.clock.now())

    def permit(self, table: Table) -> None:
        permissions.require_may_start(table, self.by)

    def change(self, table: Table) -> UserError | None:
        if table.seated and (missing := seats.missing_players(table)):
            if not self.fill:
                table.offers_computers, table.panel = True, False
                return seats.too_few(table)
            setups.set_computers(table, table.computers + missing)
        if table.host != self.by.key and all(m.key != table.host for m in table.seated):
            seats.hand_over(table, self.by.at)  # the game starts without its host
        setups.set_polite(table, self.polite)
        setups.learn_abilities(table, self.abilities)
        table.repaid = self.now
        seats.begin(table, self.now)
        return None
