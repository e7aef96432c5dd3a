"""The chats. One folder a platform, all behind `adapters.contract`. They know no game."""
