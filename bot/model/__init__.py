"""What is stored, as plain data. It knows nothing of screens or of Redis."""
