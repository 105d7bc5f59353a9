# `docker compose up` prints the link that signs you in. See docs/hosting.md.
name: highdie

services:
  app:
    build: .
    command: ["highdie", "serve", "--no-browser", "--workers", "${HIGHDIE_WORKERS:-2}"]
    environment:
      DATABASE_URL: postgres://highdie@%2Fvar%2Frun%2Fpostgresql/highdie
      HIGHDIE_PUBLIC_URL: ${HIGHDIE_PUBLIC_URL:-}
      HIGHDIE_TRUSTED_PROXIES: ${HIGHDIE_TRUSTED_PROXIES:-}
    ports:
      - "${HIGHDIE_LISTEN:-8000}:8000"
    volumes:
      - data:/data
      - socket:/var/run/postgresql
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    image: postgres:17
    # With no network, only the app can reach it, by its socket. So there is no password to keep.
    network_mode: none
    environment:
      POSTGRES_USER: highdie
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    healthcheck:
      # Over TCP, since the server that runs briefly at the first start answers on the socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "highdie"]
      interval: 3s
      timeout: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  data:
  database:
  socket:
