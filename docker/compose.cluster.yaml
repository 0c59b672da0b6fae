# HAProxy, two servers and PostgreSQL. KEYS_FILE names a file of `name key` lines that user 10001 can
# read, and POSTGRES_PASSWORD is the database's. Add TLS before publishing the port beyond loopback.
name: twelvedeep-cluster

x-server: &server
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    TWELVEDEEP_DB: postgresql://twelvedeep@postgres/twelvedeep
    TWELVEDEEP_KEYS: /run/secrets/keys
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to a password for the database}
  secrets: [keys]
  depends_on:
    postgres:
      condition: service_healthy
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped

services:
  proxy:
    image: haproxy:2.6
    environment:
      TWELVEDEEP_PROXY_BIND: ":8080"
      TWELVEDEEP_PROXY_FIRST: first:8080
      TWELVEDEEP_PROXY_SECOND: second:8080
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    ports: ["127.0.0.1:8080:8080"]
    depends_on: [first, second]
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

  first: *server
  second: *server

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: twelvedeep
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to a password for the database}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, twelvedeep]
      interval: 2s
      retries: 30
    restart: unless-stopped

secrets:
  keys:
    file: ${KEYS_FILE:?set KEYS_FILE to the path of a file of access keys}

volumes:
  games:
