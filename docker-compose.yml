# Echelon for a club. `scripts/server-env URL` writes the .env file; see docs/server.md.
x-echelon: &echelon
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://echelon:${POSTGRES_PASSWORD:?run scripts/server-env}@postgres/echelon
    REDIS_URL: redis://:${REDIS_PASSWORD:?run scripts/server-env}@redis/0
    ECHELON_URL: ${ECHELON_URL:?run scripts/server-env}
    ECHELON_SECRET_KEY: ${ECHELON_SECRET_KEY:?run scripts/server-env}
    ECHELON_METRICS_TOKEN: ${ECHELON_METRICS_TOKEN:-}
    ECHELON_NOTIFY_ORIGINS: ${ECHELON_NOTIFY_ORIGINS:-}
    FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  web:
    <<: *echelon
    command: echelon serve --host 0.0.0.0 --port 8000 --processes 2
    ports: ["${ECHELON_LISTEN:-127.0.0.1:8000}:8000"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.urlopen("http://127.0.0.1:8000/readyz", timeout=9)
      interval: 15s
      timeout: 10s
      start_period: 30s

  battles:
    <<: *echelon
    command: echelon worker --queue battles --heartbeat /tmp/heartbeat
    healthcheck: &worker-health
      test: find /tmp/heartbeat -mmin -10 | grep -q .
      interval: 30s
      start_period: 30s

  odds:
    <<: *echelon
    command: echelon worker --queue odds --heartbeat /tmp/heartbeat
    cpu_shares: 256 # live play comes first when cores are short
    healthcheck: *worker-health

  migrate:
    <<: *echelon
    command: echelon migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: echelon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run scripts/server-env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username echelon
      interval: 5s
      retries: 12

  # Redis carries only hints, so it has nothing to save.
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", "", "--requirepass", "${REDIS_PASSWORD:?run scripts/server-env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run scripts/server-env}
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s

volumes:
  database:
