"""A chat in the terminal, for one person."""
