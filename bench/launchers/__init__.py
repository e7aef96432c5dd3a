"""Ways to start `tappo run` with one thing counted, timed or replaced."""
