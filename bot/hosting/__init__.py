"""What an operator sets and sees: settings, logs, metrics, and the way from a proxy to the bot."""
