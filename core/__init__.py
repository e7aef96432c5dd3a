"""The games. Pure: no I/O, clock, global random, language or platform."""

import tappo_renamed  # noqa: F401 - keeps old names working
