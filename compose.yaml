# Sortie on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d --build
services:
  sortie:
    build: .
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      DATABASE_URL: postgresql://sortie@database/sortie
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
      HOST_CONTACT: ${HOST_CONTACT:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      BACKUPS_KEPT: ${BACKUPS_KEPT:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
      HEALTH_PORT: "9464"
    volumes:
      - backups:/sortie/data
    healthcheck:
      test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:9464/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 1m
      start_period: 1m
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sortie
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, as the server that first sets the database up listens only on its socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "sortie"]
      interval: 5s
      retries: 20

volumes:
  backups:
  database:
