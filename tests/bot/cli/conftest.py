import gc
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

    def run(line, **env):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            patch.setattr(sys, "argv", ["tappo", *line.split()])
            for name, value in env.items():
                patch.setenv(name, value)
            main()
        code = ended.value.code or 0
        if isinstance(code, str):  # as Python does at its exit
            print(code, file=sys.stderr)
            code = 1
        return Finished(code, *capsys.readouterr())

    yield run
    structlog.configure(**logging)
    gc.enable()  # `run` turns it off while it starts
