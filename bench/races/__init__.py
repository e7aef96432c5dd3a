"""Whether the slowest player loses, and what a cheat gains."""
