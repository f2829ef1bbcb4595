# WORKSPACE=/path/to/project DEEPSEEK_API_KEY=... docker compose up
# See docs/compose.md.
name: trisoul

# A name with no value is taken from the user's environment, if it is set there.
x-proxies: &proxies { HTTPS_PROXY, HTTP_PROXY, NO_PROXY, https_proxy, http_proxy, no_proxy }

x-image: &image
  image: ${COMPOSE_PROJECT_NAME}-app
  pull_policy: never
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-environment: &environment
  NATS_URL: nats://nats:3084
  BUS_SECRETS: /data/bus
  ALIVE_FILE: /tmp/alive

x-homes: &homes
  TRISOUL_HOME: /data/home
  AGENT_HOME: /home/agent

x-service: &service
  <<: *image
  restart: unless-stopped
  environment: *environment
  volumes: ["bus-secrets:/data/bus:ro"]
  depends_on:
    nats: { condition: service_healthy }
  healthcheck:
    # In `dsh` this runs as root, and the base image's PATH may hold a folder that anyone can write.
    test: ["CMD-SHELL", '[ -n "$$(/usr/bin/find "$$ALIVE_FILE" -newermt ''20 seconds ago'')" ]']
    interval: 5s
    start_period: 60s

services:
  secrets:
    <<: *image
    # All the others wait for this one, so it builds the image that they share.
    build:
      context: .
      dockerfile: deploy/Dockerfile
      args: { <<: *proxies, BASE_IMAGE: "${BASE_IMAGE:-node:24-trixie-slim}" }
    command: [secrets]
    restart: "no"
    environment: { BUS_SECRETS: /data/bus, DATABASE_SECRETS: /data/database }
    # It mounts the data volumes too, which gives them to the user that NATS and Postgres run as.
    volumes:
      - bus-secrets:/data/bus
      - database-secrets:/data/database
      - nats:/data/nats
      - postgres:/data/postgres

  # Gives the agent's volumes to the workspace's owner, with the way to the bus.
  workspace:
    <<: *image
    command: [workspace]
    restart: "no"
    user: root
    cap_add: [CHOWN, DAC_OVERRIDE, SETGID, SETUID]
    network_mode: none
    environment: { <<: [*environment, *homes] }
    volumes:
      - bus-secrets:/data/bus:ro
      - home:/data/home
      - agent-home:/home/agent
      - &workspace ${WORKSPACE:-./workspace}:/workspace
    depends_on:
      secrets: { condition: service_completed_successfully }

  nats:
    image: nats:2.10-alpine
    user: "1000:1000"
    command: [nats-server, --config, /data/bus/nats.conf, --store_dir, /data/nats, --port, "3084", --http_port, "8222"]
    restart: unless-stopped
    ports: ["127.0.0.1:3084:3084"]
    volumes: ["bus-secrets:/data/bus:ro", "nats:/data/nats"]
    depends_on:
      secrets: { condition: service_completed_successfully }
    healthcheck:
      # Docker gives its own proxy settings to every container, and BusyBox's wget does not read NO_PROXY.
      test: [CMD, wget, -q, -Y, "off", --spider, "http://127.0.0.1:8222/healthz"]
      interval: 2s
      retries: 30

  postgres:
    image: postgres:17
    user: "1000:1000"
    restart: unless-stopped
    environment: { POSTGRES_PASSWORD_FILE: /data/database/password, PGDATA: /data/postgres/17 }
    volumes: ["database-secrets:/data/database:ro", "postgres:/data/postgres"]
    depends_on:
      secrets: { condition: service_completed_successfully }
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, postgres]
      interval: 2s
      retries: 30

  soul-runner: { <<: *service, command: [serve, soul-runner] }
  voter: { <<: *service, command: [serve, voter] }
  guard: { <<: *service, command: [serve, guard] }
  pruner: { <<: *service, command: [serve, pruner] }
  canvas: { <<: *service, command: [serve, canvas] }
  surgeon: { <<: *service, command: [serve, surgeon] }

  memory:
    <<: *service
    command: [serve, memory]
    environment:
      <<: *environment
      DATABASE_URL: postgres://postgres@postgres:5432/postgres
      DATABASE_SECRETS: /data/database
    volumes: ["bus-secrets:/data/bus:ro", "database-secrets:/data/database:ro"]
    depends_on:
      nats: { condition: service_healthy }
      postgres: { condition: service_healthy }

  dsh:
    <<: *service
    command: [host]
    # Root only turns into the workspace's owner, and passes signals on. DSH and the agent have no capability.
    user: root
    cap_add: [KILL, SETFCAP, SETGID, SETUID]
    # A view needs namespaces, mounts and a /proc of its own. By default Docker forbids each of them.
    security_opt:
      - no-new-privileges:true
      - seccomp=./deploy/seccomp.json
      - apparmor=${APPARMOR_PROFILE:-unconfined}
      - systempaths=unconfined
    environment:
      <<: [*homes, *proxies]
      NATS_URL: nats://nats:3084
      ALIVE_FILE: /tmp/alive
      TRISOUL_COMPILE_CACHE: /data/home/run/compiled
      DEEPSEEK_API_KEY: ${DEEPSEEK_API_KEY:-}
      DEEPSEEK_BASE_URL: ${DEEPSEEK_BASE_URL:-}
      FORWARD_HOST: 0.0.0.0
      DSH_PORT: "3080"
      PAGE_PORT: "3081"
      MEMORY_PORT: "3082"
      PRUNER_PORT: "3083"
    ports: ["127.0.0.1:3081:3081", "127.0.0.1:3082:3082", "127.0.0.1:3083:3083"]
    volumes:
      - home:/data/home
      - agent-home:/home/agent
      - *workspace
    depends_on:
      nats: { condition: service_healthy }
      workspace: { condition: service_completed_successfully }

volumes: { bus-secrets: {}, database-secrets: {}, nats: {}, postgres: {}, home: {}, agent-home: {} }
