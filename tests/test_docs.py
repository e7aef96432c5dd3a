"""What the docs show is true."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from bot.clock import MINUTE
from bot.hosting.settings import Settings
from bot.text.game_options import typed_setup
from bot.text.words import LANGUAGES, words_in
from bot.web import limits
from core.games import GAMES
from core.options import Setup

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def example(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_example_game_plays_with_a_preset_and_locale_lines_alone(tmp_path):
    for package in ("adapters", "bot", "core", "locale"):
        shutil.copytree(ROOT / package, tmp_path / package)
    games = tmp_path / "core/games.py"
    preset = example("docs/architecture.md", "python")
    games.write_text(games.read_text().replace("_PRESETS = (\n", f"_PRESETS = (\n{preset},"))
    for words in tmp_path.glob("locale/*/games.ftl"):
        with words.open("a", encoding="utf-8") as file:
            file.write(example("docs/architecture.md", "ftl"))

    played = subprocess.run(
        [sys.executable, "-m", "bot", "play", "jenny", "hands=2", "lang=en"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout

    assert "to the right" in played
    assert "3 spoons to grab" in played
    assert "now spells J." in played
    assert "🏁" in played


def test_each_language_has_a_guide_whose_commands_work():
    guides = [page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md")]
    for language in set(LANGUAGES) - {"en"}:
        (guide,) = (text for text in guides if f"`/language {language}`" in text and "/new" in text)
        typed = re.findall(r"`/new ([^`]+)`", guide)
        base = Setup(words_in(language)("default-game"))
        assert {typed_setup(text, base, web=True).game for text in typed} == set(GAMES), language


def test_every_setting_is_in_the_hosting_guide_and_the_example_file():
    for page in ("docs/hosting.md", ".env.example"):
        text = (ROOT / page).read_text(encoding="utf-8")
        assert [name for name in Settings.model_fields if name.upper() not in text] == []


def test_the_pages_limits_are_the_stated_ones():
    stated = (
        f"| {limits.SOCKETS_A_SEAT} a seat",
        f"| {limits.WATCHERS_A_TABLE} a table",
        f"| {limits.MOST_SOCKETS:,} a process",
        f"| {limits.LONGEST_MESSAGE:,} characters",
        f"| {limits.MESSAGES_A_SECOND} a second, after a burst of {limits.MESSAGES_AT_ONCE} |",
        f"| {limits.ACTIONS_A_MINUTE} a minute, and {limits.MOST_WAITING_ACTIONS} unanswered",
        f"who it is | {limits.HELLO_SECONDS} s",
        f"| {limits.MOST_UNSENT} unsent messages, or {limits.PONG_SECONDS} s",
        f"| {limits.TABLES_OPENED} in {limits.TABLES_WINDOW // MINUTE} minutes",
        f"its game | {limits.OPEN_AFTER_THE_END // MINUTE} minutes",
    )
    text = (ROOT / "docs/web.md").read_text(encoding="utf-8")
    assert [limit for limit in stated if limit not in text] == []


def test_links_between_pages_lead_somewhere():
    links = [
        (page, *target.partition("#")[::2])
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8"))
    ]
    assert links
    for page, path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), f"{page.name} links to {path}"
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]
            assert anchor in slugs, f"{page.name} links to #{anchor}"
