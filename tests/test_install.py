"""Installed away from the checkout, `tappo` has its page and its languages."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.text.words import LANGUAGES

ROOT = Path(__file__).parents[1]
PIP = (sys.executable, "-m", "pip")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")


def run(*command, cwd, **environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**inherited, "PYTHONUTF8": "1", **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT, cwd=folder)
    return next(folder.glob("tappo-*.whl"))


def git_url(folder):
    if not shutil.which("git"):
        pytest.skip("needs git on PATH")
    repository = folder / "repository"
    shutil.copytree(
        ROOT, repository, ignore=shutil.ignore_patterns(".*", "__pycache__", "venv", "node_modules")
    )
    shutil.copy(ROOT / ".gitignore", repository)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@localhost")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run(*git, *arguments, cwd=repository, GIT_CONFIG_GLOBAL=os.devnull)
    return f"git+{repository.as_uri()}"


def page_files(root):
    static = root / "bot" / "web" / "static"
    files = {path.relative_to(static): path.read_bytes() for path in static.rglob("*.*")}
    assert Path("index.html") in files
    return files


def locale_files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.glob("*/*.ftl")}


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


def vocabulary(language):
    """The words of a language's messages, without their keys, comments or placeholders."""
    text = "\n".join(path.read_text("utf-8") for path in (ROOT / "locale" / language).glob("*.ftl"))
    return words(re.sub(r"(?m)^#.*|^[\w-]+ *=|\{[^{}\n]*\}", "", text))


@pytest.mark.parametrize(("source", "language"), [(wheel, "de"), (git_url, "it")])
def test_an_installed_copy_has_every_language_and_plays(source, language, tmp_path):
    site = tmp_path / "site"
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, source(tmp_path), cwd=tmp_path)
    away = {"cwd": tmp_path, "PYTHONPATH": str(site)}

    show = "import adapters, bot, core; print(adapters.__file__, bot.__file__, core.__file__)"
    assert run(sys.executable, "-c", show, **away).count(str(site)) == 3

    assert page_files(site) == page_files(ROOT)
    assert locale_files(site / "bot" / "_locale") == locale_files(ROOT / "locale")

    name, version = run(site / "bin" / "tappo", "--version", **away).split()
    assert (site / f"{name}-{version}.dist-info").is_dir()

    play = ("play", "tappo", "--watch", "hands=1", f"lang={language}")
    output = run(site / "bin" / "tappo", *play, **away)
    assert "🏁" in output
    known = {other: len(words(output) & vocabulary(other)) for other in LANGUAGES}
    assert known.pop(language) > max(known.values()), output


def test_what_goes_into_the_docker_image_holds_the_page(tmp_path):
    """No Docker engine is needed: this copies what `.dockerignore` lets `COPY . .` see."""
    assert "\nCOPY . .\n" in (ROOT / "Dockerfile").read_text()
    first, *rules = re.findall(r"(?m)^[^#\n].*", (ROOT / ".dockerignore").read_text())
    assert first == "*"
    left_out = [rule.removeprefix("**/") for rule in rules if not rule.startswith("!")]
    assert not any("/" in pattern for pattern in left_out)
    for name in (rule[1:] for rule in rules if rule.startswith("!")):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns(*left_out))
        else:
            shutil.copy(ROOT / name, tmp_path)

    assert page_files(tmp_path) == page_files(ROOT)
    load = "from bot.web import files, state; files.page_routes(state.page_words); print(files)"
    assert str(tmp_path) in run(sys.executable, "-c", load, cwd=tmp_path, PYTHONPATH="")


def test_the_procfile_does_not_start_a_bot_whose_games_would_be_erased():
    line = (ROOT / "Procfile").read_text().removeprefix("web:")
    ended = subprocess.run(["/bin/sh", "-c", line], env={}, capture_output=True, text=True)
    assert ended.returncode and "REDIS_URL: add a Redis that persists" in ended.stderr
