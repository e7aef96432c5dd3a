"""What people read. A screen is made from a view and the table's names, never from the game."""
