"""A refusal in a page's words."""

from bot.errors import UserError
from bot.text.words import words_in

# In a chat these point to a command or a button that the page does not have.
REWORDED = (
    "already-started",
    "chat-busy",
    "invite-wrong",
    "lobby-is-closed",
    "old-button",
    "refusal-game_over",
    "refusal-not_your_card",
    "refusal-old_hand",
    "rematch-for-players",
    "table-full",
    "table-gone",
    "table-unreadable",
    "too-many-tables",
    "under-way",
)
# Nothing is wrong with the socket's way in, so it may try again.
PASSING = (
    "page-busy",
    "page-no-hello",
    "page-paused",
    "page-restarting",
    "page-too-fast",
    "try-again",
)


def explain(error: UserError, language: str) -> str:
    words = words_in(language)
    if error.message in REWORDED:
        return words(f"page-refusal.{error.message}", **error.details)
    return words(error.message, **error.details)
