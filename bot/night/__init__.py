"""A game night: rounds of short games at many tables, and one ladder."""
