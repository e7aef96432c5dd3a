"""Redis, the only state: its keys, its formats and its atomic steps."""
