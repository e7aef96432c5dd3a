import subprocess
import sys

import pytest

PROGRAM = """
import resource, sys
from bot.hosting.open_files import allow_more_open_files
resource.setrlimit(resource.RLIMIT_NOFILE, (int(sys.argv[1]), 512))
allow_more_open_files()
print(*resource.getrlimit(resource.RLIMIT_NOFILE))
"""


@pytest.mark.parametrize("allowed", ["64", "512"])
def test_it_takes_what_the_system_grants(allowed):
    assert subprocess.check_output([sys.executable, "-c", PROGRAM, allowed]).split() == [b"512"] * 2
