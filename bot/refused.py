"""A request that the bot turns down."""


class Refused(Exception):
    """Carries the locale message that tells the person why. Nothing has changed."""

    def __init__(self, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.details = details
