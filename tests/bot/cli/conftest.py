import sys

import pytest
import structlog

from bot.cli.main import main
from tests.bot.cli.process import Finished


@pytest.fixture
def tappo_here(monkeypatch, capsys):
    """Runs a command that ends by itself in the test's process, which saves seconds of imports."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    logging = structlog.get_config()

    def run(line):
        monkeypatch.setattr(sys, "argv", ["tappo", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return Finished(ended.value.code or 0, *capsys.readouterr())

    yield run
    structlog.configure(**logging)
