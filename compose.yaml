# Put the tokens in .env, then: docker compose up -d
services:
  tappo:
    build: .
    env_file: .env
    environment:
      REDIS_URL: redis://redis:6379
      PORT: "8080"
      # Only this machine and the containers beside it can reach that port.
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-private}
    ports:
      - "127.0.0.1:8080:8080"
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 15s

  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes --maxmemory-policy noeviction
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

  # For the web table. Put WEB_URL in .env, then: docker compose --profile https up -d
  https:
    profiles: [https]
    image: caddy:2-alpine
    environment:
      WEB_URL: ${WEB_URL:-localhost}
    command:
      - sh
      - -c
      - sh /caddyfile tappo:8080 >/etc/caddy/Caddyfile && exec caddy run --config /etc/caddy/Caddyfile
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./scripts/caddyfile:/caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  games:
  certificates:
