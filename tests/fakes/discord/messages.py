"""Posting, editing and deleting: what the channel and the interaction routes share."""

from tests.fakes.discord import forms, markdown, world
from tests.fakes.discord.refusals import invalid, refusal
from tests.fakes.discord.world import EPHEMERAL, LOADING, SILENT, Posted
from tests.fakes.platform import Button


class Messages:
    def __init__(self, discord):
        self._discord = discord
        self._by_id = {}

    def find(self, message_id):
        message = self._by_id.get(message_id)
        if message is None or message.deleted:
            raise refusal(10008)
        return message

    def draft(self, channel, flags, viewer=None):
        """A message that nobody sees until `write` fills it in."""
        message = Posted(self._discord.snowflake(), channel, "", self._discord.now())
        message.flags = flags | LOADING
        message.only_for = viewer if flags & EPHEMERAL else None
        message.silent = bool(flags & SILENT)
        return message

    def write(self, message, body, files):
        """Apply the fields that a request gives, and keep the others."""
        forms.check_message(body, files)
        content = body.get("content", message.content) or ""
        components = body.get("components", message.components) or []
        picture = _picture(message, body, files)
        if not (content.strip() or components or picture or body.get("embeds")):
            raise refusal(50006)
        for name, command_id in markdown.COMMAND.findall(content):
            if self._discord.commands.get(name, {}).get("id") != command_id:
                self._discord.violations.append(f"clicking /{name} finds no command of that id")
        if picture is not message.picture:
            message.alt_text = next(
                (a.get("description") for a in body.get("attachments") or []), None
            )
        message.content, message.components, message.picture = content, components, picture
        message.text, message.marked_up = markdown.read(content.strip(), self._discord.now())
        message.pings = markdown.pings(content, body.get("allowed_mentions"))
        message.buttons = [
            Button(button.get("label", ""), button.get("custom_id"), button.get("url"))
            for row in components
            for button in row["components"]
        ]
        message.flags |= (body.get("flags") or 0) & world.SUPPRESS_EMBEDS
        is_new = message.flags & LOADING
        if is_new:
            message.flags &= ~LOADING
            self.keep(message)
        else:
            message.edits += 1
        self._echo("MESSAGE_CREATE" if is_new else "MESSAGE_UPDATE", message)
        for watcher in list(self._discord.watchers):
            watcher(message)
        return message

    def keep(self, message):
        self._by_id[str(message.id)] = message
        message.place.messages.append(message)

    def delete(self, message):
        message.deleted = True
        if not message.only_for:
            data = {"id": str(message.id)} | world.where_json(message.place)
            self._discord.emit("MESSAGE_DELETE", data, message.place)

    def _echo(self, name, message):
        """A bot hears of its own messages too."""
        if not message.only_for:
            data = world.message_json(message) | world.where_json(message.place)
            self._discord.gateway.dispatch(name, data, message.place.guild)


def _picture(message, body, files):
    kept = message.picture
    if body.get("attachments") is not None:
        listed = [str(attachment["id"]) for attachment in body["attachments"]]
        for index, given in enumerate(listed):
            if f"files[{given}]" not in files and given != str(message.id):
                raise invalid(f"attachments.{index}", "ATTACHMENT_NOT_FOUND", "Not found")
        kept = kept if str(message.id) in listed else None
    return kept or next(iter(files.values()), None)
