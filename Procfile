web: env TRUSTED_PROXIES=${TRUSTED_PROXIES:-private} REDIS_URL="${REDIS_URL:?add a Redis that persists, as this kind of host erases its disk at each restart}" python -m bot run
