# Put the tokens in .env, then: docker compose up -d
services:
  tappo:
    build: .
    env_file: .env
    environment:
      REDIS_URL: redis://redis:6379
      PORT: "8080"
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

volumes:
  games:
