"""Discord's error replies."""

ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10014: (400, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40003: (400, "You are opening direct messages too fast"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50033: (400, "Invalid Recipient(s)"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation."),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160005: (403, "Thread is locked"),
    200000: (400, "Message was blocked by automatic moderation"),
}
MALFORMED = {10014, 40005, 50005, 50006, 50035, 50109, 50240}  # only a faulty bot earns these


class Refusal(Exception):
    def __init__(self, status, body, headers=None):
        self.status, self.body, self.headers = status, body, headers or {}


def refusal(code, **details):
    status, message = ERRORS[code]
    return Refusal(status, {"message": message, "code": code, **details})


def plain_refusal(status, reason):
    return Refusal(status, {"message": f"{status}: {reason}", "code": 0})


def invalid(path, code, message):
    """An invalid form body, with the fault nested under its field as Discord does."""
    errors = {"_errors": [{"code": code, "message": message}]}
    for field in reversed(path.split(".")):
        errors = {field: errors}
    return refusal(50035, errors=errors)


def rate_limited(seconds, everywhere=False):
    headers = {
        "Retry-After": str(int(seconds) + 1),
        "X-RateLimit-Scope": "global" if everywhere else "user",
    }
    if everywhere:
        headers["X-RateLimit-Global"] = "true"
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return Refusal(429, body, headers)
