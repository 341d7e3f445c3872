name: learnmem

x-app: &app
  build: {context: .., dockerfile: deploy/Dockerfile}
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: [{path: .env, required: false}]
  environment:
    LEARNMEM_PUBLIC_URL: https://${LEARNMEM_DOMAIN:?Set it in deploy/.env}
    LEARNMEM_DATABASE_URL: postgresql://learnmem:${POSTGRES_PASSWORD:?Set it in deploy/.env}@db/learnmem
    LEARNMEM_BROKER_URL: redis://redis/0
    LEARNMEM_JOURNAL: /backups/journal.jsonl
    LEARNMEM_ALLOWED_HOSTS: web
    LEARNMEM_TRUSTED_PROXIES: "*" # web publishes no port, so only these containers reach it
  volumes: ["data:/data", "backups:/backups"]
  depends_on:
    db: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  web:
    <<: *app
    command: [learnmem, serve, --host, 0.0.0.0, --port, "8000"]
    stop_grace_period: 20s
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 15s
      start_period: 2m

  worker:
    <<: *app
    command: [learnmem, worker, --no-beat]

  beat:
    <<: *app
    command: [learnmem, beat]

  db:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    # Its errors would otherwise quote the statement or the row, and so a learner's words.
    command: [postgres, -c, max_connections=200, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: learnmem
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["db:/var/lib/postgresql"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, learnmem]
      interval: 5s
      retries: 24

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --save, ""] # it only carries wake-ups
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      LEARNMEM_DOMAIN: ${LEARNMEM_DOMAIN}
      LEARNMEM_UPSTREAM: web:8000
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on: [web]

volumes:
  data:
  backups:
  db:
  certificates:
