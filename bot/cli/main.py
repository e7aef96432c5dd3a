"""The `tappo` command. Each subcommand imports what it needs, so that the others start quickly."""

import asyncio
import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from adapters.contract import BadCredentials
from bot import __version__
from bot.errors import UserError
from bot.hosting.settings import SettingError, load_settings

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_Words = Annotated[
    list[str] | None,
    typer.Argument(metavar="[GAME] [OPTIONS]", help="As after /new: merda jokers hands=3"),
]


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Say which release this is.")] = False,
) -> None:
    """Pass-and-slap card games for Discord and Telegram groups.

    With no command: `run` if a token is set, otherwise `play`.
    """
    if version:
        print(f"tappo {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    settings = load_settings()
    if settings.tokens:
        run()
    else:
        from bot.cli.terminal import system_words
        from bot.hosting.overlooked import overlooked_settings

        for advice in overlooked_settings(settings):
            print(advice, file=sys.stderr)
        print(system_words()("terminal-no-token"), end="\n\n")
        play()


@app.command()
def run() -> None:
    """Serve every platform that has a token."""
    gc.disable()  # until `preload`
    from bot.cli.serving import new_event_loop, serve

    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve(load_settings()))


@app.command()
def play(
    words: _Words = None,
    watch: Annotated[bool, typer.Option("--watch", help="Let the computers play alone.")] = False,
) -> None:
    """Play in the terminal against computer players. No token is needed."""
    from bot.cli.terminal import play_in_terminal

    asyncio.run(play_in_terminal(_typed(words or []), watch=watch))


@app.command()
def web(
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network in, by a QR code.")
    ] = False,
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="By default PORT, or the first free one from 8080."),
    ] = None,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen on this address of the machine.")
    ] = None,
) -> None:
    """Play in a browser, against computers or friends. No token is needed."""
    gc.disable()  # until `preload`
    from bot.cli.serving import new_event_loop
    from bot.cli.web import serve_page

    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve_page(load_settings(), lan=lan, port=port, host=host))


@app.command()
def simulate(
    words: Annotated[list[str], typer.Argument(metavar="GAME [OPTIONS]")],
    players: Annotated[int, typer.Option(help="Seats at the table.")] = 4,
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    json: Annotated[bool, typer.Option("--json", help="One JSON line a game.")] = False,
) -> None:
    """Play computer-only games on a virtual clock: how long and how fair a rule set is."""
    from bot.cli.simulating import MAX_SEED_DIGITS, print_simulation

    if abs(seed) >= 10**MAX_SEED_DIGITS:
        raise typer.BadParameter(f"at most {MAX_SEED_DIGITS:,} digits", param_hint="'--seed'")
    print_simulation(_typed(words), players=players, games=games, seed=seed, as_json=json)


@app.command()
def doctor() -> None:
    """Check settings, Redis, tokens and rights, and print the invite links."""
    from bot.cli.serving import diagnose

    raise typer.Exit(0 if asyncio.run(diagnose(load_settings())) else 1)


@app.command()
def adopt() -> None:
    """Give the store to this bot, when it replaces the one that used it."""
    from bot.cli.serving import adopt_store

    asyncio.run(adopt_store(load_settings()))


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    web: Annotated[bool, typer.Option("--web", help="Save the games of `tappo web`.")] = False,
) -> None:
    """Save every game, record and setting in a file. The bot may be running."""
    from bot.cli.backups import back_up

    asyncio.run(back_up(load_settings(), file.absolute(), web=web))


@app.command()
def restore(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Put a backup into an empty store, of any kind. Stop the bot first."""
    from bot.cli.backups import restore_backup

    asyncio.run(restore_backup(load_settings(), file.absolute()))


def _typed(words: list[str]) -> str:
    """A line for each argument: the shell has taken the quotes that would end a forfeit."""
    return "\n".join(words)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8")  # cards are emoji, whatever the pipe's locale
    try:
        app(prog_name="tappo")
    except (SettingError, BadCredentials) as error:
        sys.exit(str(error))
    except UserError as error:
        from bot.cli.terminal import system_words

        print(system_words()(error.message, **error.details), file=sys.stderr)
        sys.exit(2)
