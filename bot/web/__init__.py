"""The web table: its page, and the socket behind it."""
