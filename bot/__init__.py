"""Joins the games to the chats."""

__version__ = "0.2.0"
