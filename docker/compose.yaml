# One server, with its games in a volume. KEYS_FILE names a file of `name key` lines that user 10001
# can read. Put a proxy with TLS in front before publishing the port beyond loopback.
name: twelvedeep

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: twelvedeep
    environment:
      TWELVEDEEP_KEYS: /run/secrets/keys
    secrets: [keys]
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["games:/data"]
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

secrets:
  keys:
    file: ${KEYS_FILE:?set KEYS_FILE to the path of a file of access keys}

volumes:
  games:
