"""What a Telegram client gives a Mini App as proof of who opened it."""

import hashlib
import hmac
import json
import time
from urllib.parse import quote, urlencode


def signed_init_data(token, user, at=None):
    who = {"id": int(user.id), "first_name": user.name, "language_code": user.language}
    fields = {
        "auth_date": str(int(at or time.time())),
        "signature": "x",
        "user": json.dumps(who, separators=(",", ":")),
    }
    signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    fields["hash"] = hmac.digest(secret, signed.encode(), hashlib.sha256).hex()
    return urlencode(fields, quote_via=quote)
