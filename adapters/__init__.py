"""The chats. One folder a platform, all behind `adapters.contract`. They know no game."""

import tappo_renamed  # noqa: F401 - keeps old names working
