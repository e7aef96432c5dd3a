"""The actions that only a chat has. The page always shows the hand, and has no talk."""

from bot.errors import UserError
from bot.model.records import Preferences
from bot.model.table import Member, Table
from bot.table.actions import Action
from bot.table.playing import play
from core import commands
from core.secrecy import view


class ShowHand(Action[Member], frozen=True):
    """Send a player their hand again or, before the game, their own copy of the lobby."""

    def change(self, table: Table) -> Member:
        player = table.player(self.by.key)
        if table.over or player is None:
            raise UserError("refusal-game_over" if table.over else "onlooker")
        member = table.members[player]
        if table.game is None and not member.remote:
            raise UserError("not-started")
        play(table, commands.Return(self.by.at, player))
        if table.game and view(table.game, player).own is None:
            raise UserError("refusal-not_playing")
        member.asked += 1
        return member


class Speak(Action[None], frozen=True):
    """A player's message in the group, which may be a move under `talk` or `questions`."""

    message: str  # its id
    asks: bool
    reply_to: str | None

    def change(self, table: Table) -> None:
        if (player := table.player(self.by.key)) is not None:
            play(table, commands.Speak(self.by.at, player, self.message, self.asks, self.reply_to))


class FollowPreferences(Action[None], frozen=True):
    """Copy a person's new settings to their seat."""

    preferences: Preferences

    def change(self, table: Table) -> None:
        if member := table.member(self.by.key):
            member.language = self.preferences.language or member.language
            member.pictures = self.preferences.pictures
            member.quiet_hours = self.preferences.quiet_hours
            member.ask_zone &= self.preferences.needs_zone
