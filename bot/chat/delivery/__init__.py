"""Plans the sends that bring each chat up to date, makes them, and returns their outcomes."""
