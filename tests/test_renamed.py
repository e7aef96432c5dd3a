"""Old names work, and warn."""

import importlib
import inspect
import pkgutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from bot.app import App
from bot.clock import VirtualClock
from bot.delivery import plan, sender
from bot.errors import UserError
from bot.model.table import Table
from bot.requests.request import Reply, Visibility
from bot.screens.menus import text_screen
from bot.store.connection import open_memory
from core.options import Setup
from tappo_renamed import ATTRIBUTES, MODULES, NAMES

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.filterwarnings("ignore:.* has been renamed to :DeprecationWarning")


def rows(table):
    return [(place, old, new) for place, names in table.items() for old, new in names.items()]


def renamed_to(new):
    return pytest.warns(DeprecationWarning, match=rf"has been renamed to \S*{new}$")


def python(program, *options):
    command = [sys.executable, *options, "-c", program]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(("old", "new"), MODULES.items())
def test_an_old_module_imports_with_a_warning_and_has_the_new_ones_names(old, new, monkeypatch):
    monkeypatch.delitem(sys.modules, old, raising=False)
    with renamed_to(new):
        module = importlib.import_module(old)
    names = [name for name in vars(importlib.import_module(new)) if not name.startswith("_")]
    assert [name for name in names if not hasattr(module, name)] == []


@pytest.mark.parametrize(("module", "old", "new"), rows(NAMES))
def test_an_old_name_is_the_new_object_unless_its_parameters_were_renamed(module, old, new):
    place = new if ":" in new else f"{MODULES.get(module, module)}:{new}"
    with renamed_to(place.replace(":", ".")):
        found = pkgutil.resolve_name(f"{module}:{old}")
    target = pkgutil.resolve_name(place)
    if found is not target:
        assert found.__qualname__ == target.__qualname__
        assert inspect.signature(found) != inspect.signature(target)


@pytest.mark.parametrize(("path", "old", "new"), rows(ATTRIBUTES))
def test_an_old_attribute_reads_and_writes_the_new_one(path, old, new):
    kind = pkgutil.resolve_name(path)
    holder = type("Holder", (), {old: vars(kind)[old], new: "before"})()
    with renamed_to(new):
        assert getattr(holder, old) == "before"
    with renamed_to(new):
        setattr(holder, old, "after")
    assert getattr(holder, new) == "after"
    assert hasattr(kind, new) or new in inspect.getsource(kind)


async def test_a_program_written_with_the_old_names_changes_a_table():
    from bot.commands.finding import tables_of
    from bot.refused import Refused
    from bot.tables.croupier import Croupier

    async with open_memory() as redis:
        app = App(redis, [], VirtualClock(0))
        croupier = app.house.croupier
        await croupier.lay(Table(id="abcdefghij", setup=Setup("tappo"), host="", expires=1))
        await croupier.change("abcdefghij", lambda table: table.canvas("ann") and table.touch())
        assert list((await croupier.read("abcdefghij")).canvases) == ["ann"]
        assert await tables_of(house=app.house, key="ann") == []
        await app.work.drain(60)
    assert isinstance(croupier, Croupier)
    assert Refused is UserError


def test_a_class_takes_its_old_parameters_and_makes_the_new_class():
    from bot.commands import visit

    screen = text_screen("Hello")
    reply = visit.Reply(screen, manner=visit.Manner.HERE)
    assert reply == Reply(screen, Visibility.HERE)
    assert reply.manner == Visibility.HERE
    assert list(inspect.signature(visit.Reply).parameters)[:3] == ["screen", "manner", "opens"]
    assert isinstance(None, visit.Reply | None)

    class Special(visit.Reply): ...

    assert issubclass(Special, visit.Reply)
    assert issubclass(Special, Reply)


def test_a_patch_by_an_old_name_reaches_the_new_one_and_is_undone(monkeypatch):
    seconds, send = sender.SEND_SECONDS, plan.Send
    monkeypatch.setattr("bot.drawing.courier.SEND_SECONDS", 0.3)
    monkeypatch.setattr("bot.drawing.plan.Stroke", dict)
    assert (sender.SEND_SECONDS, plan.Send) == (0.3, dict)
    monkeypatch.undo()
    assert (sender.SEND_SECONDS, plan.Send) == (seconds, send)


def test_a_mock_of_a_method_through_an_old_class_is_undone():
    post = sender.Sender.post
    with mock.patch("bot.drawing.courier.Courier.post") as mocked:
        assert sender.Sender.post is mocked
    assert sender.Sender.post is post


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from bot.work import Leisure  # noqa: F401
    with pytest.raises(ImportError):
        import bot.drawing.easel  # noqa: F401


@pytest.mark.parametrize(
    "program",
    [
        "import bot.drawing.plan; bot.drawing.plan.Stroke",
        "from bot.drawing.plan import Stroke",
        "from bot.drawing import plan; plan.Stroke",
        "from bot.drawing.plan import *; Stroke",
        "import core, bot; bot.drawing.plan.Stroke",
    ],
)
def test_each_form_of_import_works_in_a_new_process_and_warns_at_the_programs_line(program):
    done = python(program)
    assert done.returncode == 0, done.stderr
    warning = "bot.drawing.plan.Stroke has been renamed to bot.delivery.plan.Send"
    assert f"<string>:1: DeprecationWarning: {warning}" in done.stderr


def test_importing_a_package_loads_nothing_else_of_ours():
    done = python("import sys, core; print(*[m for m in sys.modules if 'bot' in m or 'core' in m])")
    assert done.stdout == "core\n"
