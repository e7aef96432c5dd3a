"""The Bot API's refusals."""


class Refusal(Exception):
    """Something that can happen to a sound bot."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class BadRequest(Refusal):
    def __init__(self, reason, **parameters):
        super().__init__(400, f"Bad Request: {reason}", **parameters)


class Malformed(BadRequest):
    """Something that only a faulty bot sends."""


class Forbidden(Refusal):
    def __init__(self, reason):
        super().__init__(403, f"Forbidden: {reason}")


class TooMany(Refusal):
    def __init__(self, seconds):
        super().__init__(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class FloodWait(TooMany):
    """From Telegram itself to the Bot API server, which waits out a short one."""

    def __init__(self, seconds):
        super().__init__(seconds)
        self.seconds = seconds
