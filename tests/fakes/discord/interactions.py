"""Commands and presses, from their event to the end of their token."""

import asyncio
import secrets
import time
from dataclasses import dataclass, field
from itertools import chain

from tests.fakes.discord import forms, world
from tests.fakes.discord.refusals import invalid, refusal
from tests.fakes.discord.world import LOADING, Channel, Posted
from tests.fakes.platform import Receipt, User

TOKEN_LIFETIME = 15 * 60_000
COMMAND, PRESS, AUTOCOMPLETE = 2, 3, 4
STRING, USER = 3, 6
REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE, CHOICES = 4, 5, 6, 7, 8
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


@dataclass(eq=False)
class Suggestions(Receipt):
    choices: dict[str, str] = field(default_factory=dict)  # what each shows, and what it sends


@dataclass(eq=False)
class Interaction:
    id: str
    token: str
    user: User
    channel: Channel
    at: int
    pressed: Posted | None
    receipt: Receipt = field(default_factory=Receipt)
    original: Posted | None = None
    follow_ups: list[Posted] = field(default_factory=list)
    deadline: float | None = None  # in real time, from its first copy
    reached: list = field(default_factory=list)  # the sockets that each copy went to
    hindered: bool = False  # by an injected fault

    @property
    def kind(self):
        if isinstance(self.receipt, Suggestions):
            return AUTOCOMPLETE
        return PRESS if self.pressed else COMMAND

    @property
    def owed(self):
        """Whether a bot that heard it is still there to acknowledge it."""
        return not self.receipt.acknowledged and any(c.open for c in chain(*self.reached))

    @property
    def neglected(self):
        """By a bot that had all of the 3 s. A later copy leaves only the rest of them."""
        return not self.hindered and any(c.open for c in self.reached[0])

    @property
    def thinking(self):
        return bool(self.original and self.original.flags & LOADING and not self.original.deleted)


class Interactions:
    def __init__(self, discord):
        self.by_token = {}
        self.waiting = {}  # those that can still be acknowledged, with their timers
        self._discord = discord
        self._messages = discord.messages
        self.routes = {
            "POST /interactions/{interaction_id}/{interaction_token}/callback": self._callback,
            f"POST {WEBHOOK}": self._follow_up,
        }
        for target in ("@original", "{message_id}"):
            self.routes |= {
                f"GET {WEBHOOK}/messages/{target}": lambda c: world.message_json(self._target(c)),
                f"PATCH {WEBHOOK}/messages/{target}": self._edit,
                f"DELETE {WEBHOOK}/messages/{target}": self._delete,
            }

    def command(self, user, channel, line, about):
        name, *words = line.split()
        command = self._discord.commands.get(name.removeprefix("/").partition("@")[0].lower())
        context = 1 if channel.owner else 0
        if command is None or context not in (command.get("contexts") or (0, 1)):
            raise ValueError(f"{name} is not a registered command there")
        data = {"id": command["id"], "name": command["name"], "type": 1}
        data["options"] = _options(command, words, about)
        if about:
            data["resolved"] = {"users": {str(about.id): world.user_json(about)}}
        return self._begin(user, channel, None, data)

    def autocomplete(self, user, channel, name, focused, values):
        command = self._discord.commands[name]
        options = {option["name"]: option for option in command["options"]}
        if not options[focused].get("autocomplete"):
            raise ValueError(f"/{name} does not autocomplete {focused}")
        filled = [
            {"name": option, "type": options[option]["type"], "value": value}
            | ({"focused": True} if option == focused else {})
            for option, value in values.items()
        ]
        data = {"id": command["id"], "name": name, "type": 1, "options": filled}
        return self._begin(user, channel, None, data, Suggestions())

    def press(self, user, message, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        return self._begin(user, message.place, message, data)

    def _begin(self, user, channel, pressed, data, receipt=None):
        discord = self._discord
        if channel.guild and channel.guild.timeouts.get(user, 0) > discord.now():
            raise ValueError("someone who is timed out can use nothing in that server")
        token = f"interaction-token-{secrets.token_urlsafe(24)}"
        interaction = Interaction(
            str(discord.snowflake()),
            token,
            user,
            channel,
            discord.now(),
            pressed,
            receipt or Receipt(),
        )
        self.by_token[token] = interaction
        event = _event_json(interaction, data)
        discord.each_copy(lambda: self._deliver(interaction, event))
        return interaction.receipt

    def _deliver(self, interaction, event):
        discord = self._discord
        if interaction.deadline is None:
            interaction.deadline = time.monotonic() + discord.acknowledge_within
            self.waiting[interaction] = asyncio.get_running_loop().call_later(
                discord.acknowledge_within, self._expire, interaction
            )
        guild = interaction.channel.guild
        interaction.reached.append(discord.gateway.dispatch("INTERACTION_CREATE", event, guild))

    def _expire(self, interaction):
        del self.waiting[interaction]
        if interaction.neglected:
            kind = "press" if interaction.pressed else "command"
            self._discord.violations.append(f"a {kind} was not acknowledged in time")

    def _callback(self, call):
        interaction = self.by_token.get(call.path["interaction_token"])
        if interaction is None or interaction.id != call.path["interaction_id"]:
            raise refusal(10062)
        if interaction.receipt.acknowledged:
            raise refusal(40060)
        if interaction not in self.waiting or time.monotonic() > interaction.deadline:
            raise refusal(10062)
        kind, body = call.body.get("type"), call.body.get("data") or {}
        if (kind == CHOICES) != (interaction.kind == AUTOCOMPLETE):
            raise invalid("type", "BASE_TYPE_CHOICES", "Value is not a valid response here.")
        if kind == CHOICES:
            forms.check_choices(body)
            original = None
            interaction.receipt.choices = {c["name"]: c["value"] for c in body["choices"]}
        elif kind in (REPLY, DEFER_REPLY):
            original = self._draft(interaction, body)
        elif kind in (DEFER_UPDATE, UPDATE) and interaction.pressed:
            original = interaction.pressed
        else:
            raise invalid("type", "BASE_TYPE_CHOICES", "Value is not a valid response here.")
        if kind == UPDATE and original.deleted:
            raise refusal(10008)
        if kind in (REPLY, UPDATE):
            self._write(interaction, original, body, call.files)
        interaction.original, interaction.receipt.acknowledged = original, True
        self.waiting.pop(interaction).cancel()
        if call.query.get("with_response") not in ("1", "true"):
            return None
        resource = {"type": kind}
        if kind in (REPLY, UPDATE):
            resource["message"] = world.message_json(original)
        summary = {"id": interaction.id, "type": interaction.kind}
        return {"interaction": summary, "resource": resource}

    def _follow_up(self, call):
        interaction = self._acknowledged(call)
        # The first takes a deferred reply's place, and so its visibility, whatever it asks for.
        deferred = interaction.thinking
        message = interaction.original if deferred else self._draft(interaction, call.body)
        self._write(interaction, message, call.body, call.files)
        interaction.follow_ups.append(message)
        return world.message_json(message)

    def _edit(self, call):
        interaction, message = self._acknowledged(call), self._target(call)
        self._write(interaction, message, call.body, call.files)
        return world.message_json(message)

    def _delete(self, call):
        self._messages.delete(self._target(call))

    def _acknowledged(self, call):
        interaction = self.by_token.get(call.path["webhook_token"])
        if call.path["webhook_id"] != world.APPLICATION_ID:
            raise refusal(10015)
        if interaction is None or self._discord.now() - interaction.at >= TOKEN_LIFETIME:
            raise refusal(50027)
        if not interaction.receipt.acknowledged or interaction.kind == AUTOCOMPLETE:
            raise refusal(10015)
        return interaction

    def _target(self, call):
        interaction = self._acknowledged(call)
        wanted = call.path.get("message_id", str(interaction.original.id))
        for message in (interaction.original, *interaction.follow_ups):
            if str(message.id) == wanted and not message.deleted:
                return message
        raise refusal(10008)

    def _draft(self, interaction, body):
        return self._messages.draft(interaction.channel, body.get("flags") or 0, interaction.user)

    def _write(self, interaction, message, body, files):
        """The receipt shows the first message that the interaction gave rise to."""
        self._messages.write(message, body, files)
        receipt = interaction.receipt
        if message is not interaction.pressed and receipt.message in (None, message):
            receipt.message, receipt.text = message, message.text


def _options(command, words, about):
    """The first string option takes the words before any `key=value`, and the next the rest."""
    options = command.get("options") or []
    strings = [option["name"] for option in options if option["type"] == STRING]
    people = [option["name"] for option in options if option["type"] == USER]
    if (words and not strings) or (about and not people):
        raise ValueError(f"/{command['name']} has no option for that")
    cut = next((i for i, word in enumerate(words) if "=" in word and len(strings) > 1), len(words))
    filled = [
        {"name": name, "type": STRING, "value": " ".join(part)}
        for name, part in zip(strings, (words[:cut], words[cut:]), strict=False)
        if part
    ]
    if about:
        filled.append({"name": people[0], "type": USER, "value": str(about.id)})
    return filled


def _event_json(interaction, data):
    user, channel, guild = interaction.user, interaction.channel, interaction.channel.guild
    event = world.where_json(channel) | {
        "id": interaction.id,
        "token": interaction.token,
        "type": interaction.kind,
        "version": 1,
        "application_id": world.APPLICATION_ID,
        "data": data,
        "channel": world.channel_json(channel),
        "context": 0 if guild else 1,
        "locale": world.locale(user.language),
        "app_permissions": str(world.EVERYONE & ~channel.denied_bits),
        "attachment_size_limit": 10 * 1024 * 1024,
        "entitlements": [],
        "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
    }
    if interaction.pressed:
        event["message"] = world.message_json(interaction.pressed)
    if not guild:
        return event | {"user": world.user_json(user)}
    permissions = world.EVERYONE | (world.MANAGE_GUILD if user in channel.admins else 0)
    allow, deny = channel.overwrite(user)
    member = world.member_json(user, guild) | {"permissions": str(permissions & ~deny | allow)}
    return event | {"member": member, "guild_locale": world.locale(guild.language)}
