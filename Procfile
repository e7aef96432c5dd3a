web: env TRUSTED_PROXIES=${TRUSTED_PROXIES:-private} python -m bot run
