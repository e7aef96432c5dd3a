"""What happens when more is asked of the bot than it can do at once."""
