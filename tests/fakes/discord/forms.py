"""The rules of Discord's documentation for messages and commands."""

import re

from tests.fakes.discord.refusals import invalid, refusal

LINK_STYLE = 5
TYPED = {3, 4, 10}  # the options that take a string or a number
MAX_UPLOAD = 10 * 1024 * 1024
LOCALES = {
    *("id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl"),
    *("no", "pl", "pt-BR", "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi"),
    *("th", "zh-CN", "ja", "zh-TW", "ko"),
}


def check_message(body, files):
    _length("content", body.get("content") or "", 0, 2000)
    _length("nonce", str(body.get("nonce", "")), 0, 25)
    if any(len(file) > MAX_UPLOAD for file in files.values()):
        raise refusal(40005)
    for a, attachment in enumerate(body.get("attachments") or []):
        _length(f"attachments.{a}.description", attachment.get("description") or "", 0, 1024)
    rows = body.get("components") or []
    _length("components", rows, 0, 5)
    taken = set()
    for r, row in enumerate(rows):
        _length(f"components.{r}.components", row.get("components", []), 1, 5)
        for b, button in enumerate(row["components"]):
            _check_button(f"components.{r}.components.{b}", button, taken)


def check_commands(commands):
    _length("commands", commands, 0, 100)
    _unique("name", commands)
    for c, command in enumerate(commands):
        _check_named(str(c), command)
        options = command.get("options") or []
        _length(f"{c}.options", options, 0, 25)
        _unique(f"{c}.options", options)
        for o, option in enumerate(options):
            _check_named(f"{c}.options.{o}", option)
            if option.get("autocomplete") and (option["type"] not in TYPED or "choices" in option):
                path = f"{c}.options.{o}.autocomplete"
                raise invalid(path, "APPLICATION_COMMAND_OPTION_INVALID", "Cannot autocomplete")


def check_choices(body):
    if not isinstance(body.get("choices"), list):
        raise invalid("data.choices", "BASE_TYPE_REQUIRED", "This field is required")
    _length("data.choices", body["choices"], 0, 25)
    for c, choice in enumerate(body["choices"]):
        _length(f"data.choices.{c}.name", choice.get("name", "").strip(), 1, 100)
        _length(f"data.choices.{c}.value", choice.get("value", ""), 1, 100)


def _check_button(path, button, taken):
    if not button.get("emoji"):
        _length(f"{path}.label", (button.get("label") or "").strip(), 1, 80)
    if button.get("style") == LINK_STYLE:
        if "custom_id" in button or not re.match(r"(https?|discord)://", button.get("url", "")):
            raise invalid(f"{path}.url", "URL_TYPE_INVALID_URL", "Not a well formed URL.")
        return
    custom_id = button.get("custom_id", "")
    _length(f"{path}.custom_id", custom_id, 1, 100)
    if custom_id in taken:
        raise invalid(
            f"{path}.custom_id",
            "COMPONENT_CUSTOM_ID_DUPLICATED",
            "Component custom id cannot be duplicated",
        )
    taken.add(custom_id)


def _check_named(path, named):
    name = named.get("name", "")
    if not re.fullmatch(r"[-\w']{1,32}", name) or name != name.lower():
        raise invalid(f"{path}.name", "APPLICATION_COMMAND_INVALID_NAME", "Command name is invalid")
    _length(f"{path}.description", named.get("description", ""), 1, 100)
    for locale, text in (named.get("description_localizations") or {}).items():
        where = f"{path}.description_localizations.{locale}"
        if locale not in LOCALES:
            raise invalid(where, "ENUM_TYPE_COERCE", f'Value "{locale}" is not a valid enum value.')
        _length(where, text, 1, 100)


def _unique(path, items):
    if len({item.get("name") for item in items}) < len(items):
        raise invalid(path, "APPLICATION_COMMANDS_DUPLICATE_NAME", "Names must be unique")


def _length(path, value, least, most):
    if least and not least <= len(value) <= most:
        raise invalid(
            path, "BASE_TYPE_BAD_LENGTH", f"Must be between {least} and {most} in length."
        )
    if len(value) > most:
        raise invalid(path, "BASE_TYPE_MAX_LENGTH", f"Must be {most} or fewer in length.")
