"""The games. Pure: no I/O, clock, global random, language or platform."""
