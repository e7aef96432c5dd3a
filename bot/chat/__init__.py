"""Tables in a chat: commands and presses come in, and messages go out."""
