"""Changes to a table, the single commit that stores them, and the work that follows it."""
