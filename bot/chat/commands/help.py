"""/help and /privacy."""

from bot.chat.commands.rules import rules_command
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import help_screen, privacy_screen


async def help_command(request: Request, text: str) -> Reply:
    if text:
        return await rules_command(request, text)
    screen = help_screen(request.words, request.settings.polite, web=request.offers_web)
    return Reply(screen, Visibility.HERE)


async def privacy_command(request: Request, _: str) -> Reply:
    return Reply(privacy_screen(request.words, web=request.offers_web), Visibility.HERE)
