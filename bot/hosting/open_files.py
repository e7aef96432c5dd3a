"""Each page's socket is an open file, and many systems allow a program 1,024 unless it asks."""

import contextlib
import sys

_WANTED = 10_240  # the most that macOS grants


def allow_more_open_files() -> None:
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _WANTED if most == resource.RLIM_INFINITY else min(_WANTED, most)
    if 0 <= allowed < wanted:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
