# `docker compose up -d` needs nothing else. docs/hosting/ covers HTTPS, settings, backups and upgrades.
name: karavan

services:
  karavan:
    build: .
    restart: unless-stopped
    init: true
    ports:
      - "${PUBLISH:-8000}:8000"
    environment:
      KARAVAN_DATABASE_URL: postgresql://karavan@/karavan?host=/run/postgresql
      KARAVAN_BACKUP_FOLDER: /backups
      # Caddy alone. Visitors to the published port can appear to come from the network's gateway.
      KARAVAN_TRUSTED_PROXIES: ${KARAVAN_TRUSTED_PROXIES:-10.213.87.10}
      # These come from .env, if they are there.
      KARAVAN_PUBLIC_URL:
      KARAVAN_BASE_PATH:
      KARAVAN_ROOM_PASSWORD:
      KARAVAN_KEEP_DAYS:
      KARAVAN_BACKUP_HOURS:
      KARAVAN_BACKUP_KEEP:
      KARAVAN_NTFY_URL:
      KARAVAN_PUSH_HOSTS:
      KARAVAN_BOT_DELAY:
      KARAVAN_LOG_LEVEL:
      KARAVAN_METRICS:
      KARAVAN_METRICS_TOKEN:
      KARAVAN_PING_SECONDS:
      KARAVAN_RATE_LIMITS:
      KARAVAN_MAX_ROOMS:
      KARAVAN_MAX_CLUBS:
      KARAVAN_MAX_SOCKETS:
      KARAVAN_SOCKETS_PER_ADDRESS:
      KARAVAN_ROOMS_PER_HOUR:
      KARAVAN_REQUESTS_PER_SECOND:
      KARAVAN_ACTIONS_PER_SECOND:
      KARAVAN_WRONG_GUESSES:
    volumes:
      - database-socket:/run/postgresql
      # A folder and not a volume, so that `down -v` leaves it.
      - &backups ./backups:/backups:z
    depends_on:
      database:
        condition: service_healthy
      backup-folder:
        condition: service_completed_successfully
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging: &bounded-logs
      # Podman has no `local` driver.
      driver: json-file
      options:
        max-size: 20m
        max-file: "5"

  # Gives the folder, and backups that were copied into it, to Karavan's user. Then it exits.
  backup-folder:
    build: .
    user: "0:0"
    # A file system that has no owners refuses, and that must not keep the games from starting.
    command: [sh, -c, "chown -fh 10001:10001 /backups /backups/*; true"]
    volumes:
      - *backups
    network_mode: none
    read_only: true
    cap_drop:
      - ALL
    cap_add:
      - CHOWN
      - DAC_OVERRIDE
    logging: *bounded-logs

  database:
    # Another major version cannot read this one's files. docs/hosting/backups.md says how to move.
    image: docker.io/library/postgres:17
    restart: unless-stopped
    # The only way in is the socket that it shares with Karavan, so there is no password to set or leak.
    network_mode: none
    environment:
      # Named, since from version 18 the image's own default is outside the volume.
      PGDATA: /var/lib/postgresql/data
      POSTGRES_USER: karavan
      POSTGRES_DB: karavan
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data
      - database-socket:/var/run/postgresql
    healthcheck:
      # Over loopback, since the passing server that sets up a new database answers on the socket too.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=karavan]
      interval: 15s
      start_period: 2m
    logging: *bounded-logs

  caddy:
    profiles: [https]
    image: docker.io/library/caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
      # For HTTP/3, which Caddy offers to browsers.
      - "443:443/udp"
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    networks:
      default:
        ipv4_address: 10.213.87.10
    depends_on:
      - karavan
    logging: *bounded-logs

networks:
  default:
    ipam:
      config:
        # Fixed, so that Caddy's address is known. It lies outside the ranges that Docker hands out itself.
        - subnet: 10.213.87.0/28
          ip_range: 10.213.87.0/29
          gateway: 10.213.87.1

volumes:
  database:
  database-socket:
  certificates:
