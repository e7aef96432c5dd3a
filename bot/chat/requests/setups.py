"""The games and options that a request may choose: those that its chat and this host allow."""

from bot.chat.requests.request import Request
from bot.errors import UserError
from bot.model.records import ChatSettings
from bot.text.game_options import default_setup, typed_setup
from core.options import Setup
from core.options.catalogue import WEB


def chat_setup(request: Request, settings: ChatSettings | None = None) -> Setup:
    """The chat's default. If that is for a page which is no longer served, it is played live."""
    setup = default_setup(settings or request.settings, request.chat_language)
    if setup.get("pace") == WEB and not request.offers_web:
        return typed_setup("live", setup)
    return setup


def chosen_setup(request: Request, text: str, base: Setup) -> Setup:
    return offered_setup(text, base, polite=request.settings.polite, web=request.offers_web)


def offered_setup(text: str, base: Setup, *, polite: bool = False, web: bool) -> Setup:
    """As `typed_setup`. Without `web`, whatever needs the page is refused for that reason."""
    try:
        setup = typed_setup(text, base, polite=polite, web=web)
    except UserError as error:
        option, other = str(error.details.get("option")), error.details.get("other")
        if not web and (option == "silent" or other == WEB):
            raise UserError("web-off") from None
        if other != WEB:
            raise
        if not base.get(option):
            raise UserError("web-no-talk", option=option) from None
        # The chat's default yields to what was typed.
        return offered_setup(text, typed_setup(f"{option}=off", base), polite=polite, web=web)
    if setup.get("pace") == WEB and not web:
        raise UserError("web-off")
    return setup
