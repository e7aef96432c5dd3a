"""One key of each kind that Redis has, to follow from one store to another."""

_DAY = 86_400_000
_BYTES = bytes(range(256))

EVERY_KIND = {
    "table": _BYTES,
    "days left": 3,
    "wake": [(b"b", 5), (b"a", 1_798_723_574_123)],
    "heard": {b"clock": b"1 5 "},
    "outages": [b"new", b"old"],
    "set": {b"x", b"y"},
    "records": [b"%d" % number for number in range(40)],
    "record's life": -1,
}


async def fill(redis):
    await redis.set("tappo:lease:telegram", "a process that is gone", px=_DAY)
    await redis.hset("tappo:{pulse}:heard", "clock", "1 5 ")
    await redis.lpush("tappo:{pulse}:outages", "old", "new")
    await redis.sadd("tappo:set", "x", "y")
    for number in range(40):
        await redis.set(f"tappo:record:person:{number}", number)
    await redis.eval(
        "redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])"
        " redis.call('ZADD', KEYS[2], '1798723574123', 'a', '5', 'b')",
        *(2, "tappo:{3}:table:a", "tappo:{3}:wake", _BYTES, 3 * _DAY),
    )


async def contents(redis):
    return {
        "table": await redis.get("tappo:{3}:table:a"),
        "days left": round(await redis.pttl("tappo:{3}:table:a") / _DAY),
        "wake": await redis.zrange("tappo:{3}:wake", 0, -1, withscores=True),
        "heard": await redis.hgetall("tappo:{pulse}:heard"),
        "outages": await redis.lrange("tappo:{pulse}:outages", 0, -1),
        "set": await redis.smembers("tappo:set"),
        "records": [await redis.get(f"tappo:record:person:{number}") for number in range(40)],
        "record's life": await redis.pttl("tappo:record:person:0"),
    }
