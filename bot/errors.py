"""The error for a request that the bot turns down."""


class UserError(Exception):
    """Carries the locale message that tells the person why. Nothing has changed."""

    def __init__(self, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.details = details
