"""Joins the games to the chats."""
