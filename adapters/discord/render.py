"""A screen as the fields of a Discord message."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ComponentType, MessageFlags
from msgspec import Struct

from adapters.contract import Rejected
from adapters.discord.markup import CommandIds, content
from adapters.screen import MAX_BUTTONS, MAX_ROW, Button, Role, Row, Screen

Json = dict[str, Any]

MAX_ROWS = 5
MAX_LABEL = 80
MAX_ALT_TEXT = 1024
PICTURE_NAME = "picture.png"
NO_EMBEDS = MessageFlags(suppress_embeds=True).value
EPHEMERAL = MessageFlags(ephemeral=True).value
SILENT = MessageFlags(suppress_notifications=True).value

# No two buttons of a message may share an id, so a repeated payload gets this and a number.
REPEAT = "\u2063"

STYLES: dict[Role, ButtonStyle] = {
    "plain": ButtonStyle.secondary,
    "card": ButtonStyle.secondary,
    "picked": ButtonStyle.success,
    "slap": ButtonStyle.danger,
    "bluff": ButtonStyle.primary,
    "word": ButtonStyle.secondary,
    "main": ButtonStyle.primary,
}


class Post(Struct, frozen=True):
    fields: Json
    picture: bytes | None = None


def new_message(
    screen: Screen, *, ephemeral: bool = False, command_ids: CommandIds | None = None, **extra: Any
) -> Post:
    flags = NO_EMBEDS | EPHEMERAL * ephemeral | SILENT * screen.silent
    return Post(
        _fields(screen, command_ids) | _attachments(screen) | extra | {"flags": flags},
        screen.picture,
    )


def replacement(
    screen: Screen, *, same_picture: bool, command_ids: CommandIds | None = None
) -> Post:
    if same_picture:
        return Post(_fields(screen, command_ids))
    return Post(_fields(screen, command_ids) | _attachments(screen), screen.picture)


def payload_of(custom_id: str) -> str:
    return custom_id.partition(REPEAT)[0]


def _fields(screen: Screen, command_ids: CommandIds | None) -> Json:
    taken: set[str] = set()
    return {
        "content": content(screen.lines, command_ids),
        "components": [
            {
                "type": ComponentType.action_row.value,
                "components": [_button(button, taken) for button in row],
            }
            for row in _packed(screen.buttons)
        ],
        "allowed_mentions": {"parse": []},
        "flags": NO_EMBEDS,
    }


def _attachments(screen: Screen) -> Json:
    picture = {"id": "0", "filename": PICTURE_NAME}
    if screen.alt_text:
        picture["description"] = screen.alt_text[:MAX_ALT_TEXT]
    return {"attachments": [picture] if screen.picture else []}


def _packed(rows: Sequence[Row]) -> list[Row]:
    """The rows as given where they fit, else filled up from the top."""
    packed = [row[at : at + MAX_ROW] for row in rows for at in range(0, len(row), MAX_ROW)]
    if len(packed) <= MAX_ROWS:
        return packed
    buttons = tuple(button for row in rows for button in row)
    if len(buttons) > MAX_BUTTONS:
        raise Rejected(f"a message holds {MAX_BUTTONS} buttons, not {len(buttons)}")
    return _packed([buttons])


def _button(button: Button, taken: set[str]) -> Json:
    fields = {"type": ComponentType.button.value, "label": button.label[:MAX_LABEL]}
    if button.url:
        return fields | {"style": ButtonStyle.link.value, "url": button.url}
    custom_id = button.payload
    if not custom_id or custom_id in taken:
        custom_id += f"{REPEAT}{len(taken)}"
    taken.add(custom_id)
    return fields | {"style": STYLES[button.role].value, "custom_id": custom_id}
