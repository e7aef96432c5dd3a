"""Joins the games to the chats."""

import tappo_renamed  # noqa: F401 - keeps old names working
