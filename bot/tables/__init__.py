"""A table from lobby to standings, and the one loop through which it changes."""
