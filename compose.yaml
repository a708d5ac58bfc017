# Three nodes behind nginx, on PostgreSQL and Redis. See docs/deployment.md.

x-node: &node
  build: .
  init: true
  restart: unless-stopped
  # Calls under way get 20 seconds, and their reactions follow.
  stop_grace_period: 45s
  environment:
    TUTTI_DATABASE_URL: postgres://postgres/tutti
    PGUSER: tutti
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    TUTTI_REDIS_URL: redis://redis
    # Left unset, the nodes share a key that the first makes in the data volume.
    TUTTI_SECRET_KEY: ${TUTTI_SECRET_KEY:-}
    # Docker gives nginx an address in one of these ranges. The nodes publish no port, so all comes through it.
    TUTTI_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  # The check itself is the image's.
  healthcheck:
    interval: 5s
  volumes:
    - data:/data/tutti
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  tutti-1: *node
  tutti-2: *node
  tutti-3: *node

  nginx:
    image: nginx:1.28
    restart: unless-stopped
    ports:
      - 127.0.0.1:4870:8080
    volumes:
      - ./docs/nginx-cluster.conf:/etc/nginx/conf.d/default.conf:ro
    # nginx looks the nodes' addresses up once, so it restarts when Compose replaces them.
    depends_on:
      tutti-1: &replaceable
        condition: service_healthy
        restart: true
      tutti-2: *replaceable
      tutti-3: *replaceable

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tutti
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the socket already answers while the database is being set up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tutti]
      interval: 2s
      retries: 30

  redis:
    image: redis:7.4
    restart: unless-stopped
    # It holds nothing that PostgreSQL does not.
    command: [redis-server, --save, ""]

volumes:
  data:
  postgres:
