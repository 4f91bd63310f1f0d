# Put CONSOLE_SECRET, POSTGRES_PASSWORD and any other setting in .env, then: docker compose up
services:
  console:
    build: .
    restart: unless-stopped
    # Longer than the console takes to finish the requests in hand.
    stop_grace_period: 30s
    ports: ["127.0.0.1:3000:3000"]
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      DATABASE_URL: postgresql://console@database/console
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      CONSOLE_SECRET: ${CONSOLE_SECRET:?Set CONSOLE_SECRET in .env}
    volumes: ["console:/data"]
    depends_on:
      database: { condition: service_healthy }

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: console
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=console"]
      interval: 2s
      retries: 30

volumes:
  console:
  database:
