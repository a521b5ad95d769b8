# A server, two workers and PostgreSQL. Not built or run by this project's tests.
name: bedside

x-bedside: &bedside
  build: .
  init: true
  restart: unless-stopped
  depends_on:
    postgres: {condition: service_healthy}
  volumes: ["data:/data"]
  environment:
    BEDSIDE_DATABASE_URL: postgresql://bedside:${POSTGRES_PASSWORD:?make one with openssl rand -hex 24}@postgres/bedside
    BEDSIDE_SECRET_KEY: ${BEDSIDE_SECRET_KEY:?make one with openssl rand -hex 24}
    BEDSIDE_MODEL: ${BEDSIDE_MODEL:-}
    BEDSIDE_MODEL_URL: ${BEDSIDE_MODEL_URL:-}
    BEDSIDE_MODEL_KEY: ${BEDSIDE_MODEL_KEY:-}
    # Set it to true if your agents are on a private network.
    BEDSIDE_ALLOW_PRIVATE_ADDRESSES: ${BEDSIDE_ALLOW_PRIVATE_ADDRESSES:-}

services:
  server:
    <<: *bedside
    command: [serve, --host, 0.0.0.0, --no-worker]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 60s

  worker:
    <<: *bedside
    command: [worker]
    deploy: {replicas: 2}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: bedside
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, bedside]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
