"""The least that a bot on each library can do for a press: the baselines for CPU."""
