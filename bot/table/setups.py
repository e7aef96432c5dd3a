"""The games and options that a table may have: those that its people, group and host allow."""

from collections.abc import Collection

from msgspec.structs import replace

from adapters.abilities import Abilities, Lack
from bot.errors import UserError
from bot.model.records import ChatSettings
from bot.model.table import Table
from bot.text.game_options import options_error, typed_setup
from bot.text.games import RUDE_GAMES, game_emoji
from bot.text.words import words_in
from core.options import Problem, Setup, player_range, rules_for
from core.options.catalogue import PAGE_ONLY, WEB
from core.options.forfeit import own_forfeit


def offered_setup(
    text: str, base: Setup, language: str, *, polite: bool = False, web: bool
) -> Setup:
    """As `typed_setup`. Without `web`, whatever needs the page is refused for that reason."""
    try:
        setup = typed_setup(text, base, polite=polite, web=web, language=language)
    except UserError as error:
        option, other = str(error.details.get("option")), error.details.get("other")
        if not web and (option in PAGE_ONLY or other == WEB):
            raise UserError("web-off") from None
        if other != WEB:
            raise
        if not base.get(option):
            raise UserError("web-no-talk", option=option) from None
        # The chat's default yields to what was typed.
        base = typed_setup(f"{option}=off", base)
        return offered_setup(text, base, language, polite=polite, web=web)
    if setup.get("pace") == WEB and not web:
        raise UserError("web-off")
    return setup


def types_forfeit(setup: Setup, base: Setup) -> bool:
    """Whether going from `base` to `setup` brings in a forfeit in somebody's own words."""
    return own_forfeit(setup) not in ("", own_forfeit(base))


def require_may_type_forfeit(*, polite: bool, admin: bool) -> None:
    if polite and not admin:
        raise UserError("polite-forfeit")


def choose_setup(table: Table, setup: Setup, *, admin: bool) -> None:
    if types_forfeit(setup, table.setup):
        require_may_type_forfeit(polite=table.polite, admin=admin)
        table.admins_forfeit = admin
    table.setup = setup


def set_polite(table: Table, polite: bool) -> None:
    """A forfeit that a player typed before the chat turned polite gives way to a drawn one."""
    table.polite = polite
    if polite and not table.admins_forfeit and own_forfeit(table.setup):
        table.setup = typed_setup("forfeit", table.setup)


def follow_settings(table: Table, settings: ChatSettings) -> None:
    """A game keeps the messages that it began with, since a race may be waiting for one."""
    set_polite(table, settings.polite)
    if table.game is None:
        table.quiet = settings.quiet


def set_computers(table: Table, computers: int) -> None:
    table.setup = typed_setup(f"bots={computers}", table.setup)


def set_language(table: Table, language: str) -> None:
    table.setup = typed_setup(f"lang={language}", table.setup)


def check_setup(table: Table) -> None:
    """Refuse what this table could not play, however many more sat down."""
    setup = table.setup
    if table.polite and setup.game in RUDE_GAMES:
        raise UserError("polite-mode")
    if table.on_page and not table.page_url:
        raise UserError("web-off")
    if not table.on_page and (guests := [m.name for m in table.seated if m.guest]):
        raise UserError("web-has-guests", names=", ".join(guests[:3]))
    people = max(len(table.seated), bool(table.host))  # a host is about to sit
    players = max(people + table.computers, player_range(setup)[0])
    if isinstance(problem := rules_for(setup, players), Problem):
        raise options_error(problem)
    shut = ", ".join([member.name for member in table.seated if member.whispered][:3])
    if shut and not table.live:
        raise UserError("async-needs-dms", names=shut)
    if shut and table.quiet and not table.on_page:
        raise UserError("quiet-needs-dms", names=shut)
    if option := chat_option(setup):
        if table.home is None or any(member.remote for member in table.members):
            raise UserError("needs-group", option=option)
        require_message_access(setup, table.abilities)


def require_message_access(setup: Setup, can: Abilities) -> None:
    option = chat_option(setup)
    if option and not (can.reads_messages if option == "questions" else can.sees_messages):
        lack = "message_content" if "message_content" in can.lacks else "admin"
        raise UserError("cannot-listen", option=option, lack=lack)


def require_right_to_post(lacks: Collection[Lack]) -> None:
    if "connect" in lacks:
        raise UserError("lack-connect")
    if "view" in lacks or "send" in lacks:
        raise UserError("lack-send")


def learn_abilities(table: Table, abilities: Abilities | None) -> None:
    if abilities is None:
        return
    table.abilities = replace(abilities, emoji=None, anonymous=())
    unnamed = [f"{table.home.platform}:{id}" for id in abilities.anonymous if table.home]
    for member in table.members:
        member.anonymous = abilities.sees_reactions and member.key in unnamed
    wanted = game_emoji(words_in(table.language), table.setup.game)
    allowed = (wanted,) if abilities.emoji is None else abilities.emoji
    # If the bot cannot see reactions, offering an emoji to tap would mislead.
    usable = abilities.sees_reactions and allowed and "react" not in abilities.lacks
    table.emoji = (wanted if wanted in allowed else allowed[0]) if usable else None


def chat_option(setup: Setup) -> str | None:
    """The house rule, if any, that is played by talking in the group."""
    return next((name for name in ("talk", "questions") if setup.get(name)), None)
