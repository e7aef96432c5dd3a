"""/help and /privacy."""

from bot.commands.rules import rules_command
from bot.requests.request import Reply, Request, Visibility
from bot.screens.menus import help_screen, privacy_screen


async def help_command(request: Request, text: str) -> Reply:
    if text:
        return await rules_command(request, text)
    return Reply(help_screen(request.words, request.settings.polite), Visibility.HERE)


async def privacy_command(request: Request, _: str) -> Reply:
    return Reply(privacy_screen(request.words), Visibility.HERE)
