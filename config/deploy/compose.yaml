# Put ONTDEK_URL and POSTGRES_PASSWORD (letters and digits) in a file .env beside this one, then:
#   docker compose up --detach --build
# Other settings of docs/admins/install.md, such as the mail server and the time zone, go in that file too.
name: ontdek

x-ontdek: &ontdek
  build:
    context: ../..
    dockerfile: config/deploy/Dockerfile
  restart: unless-stopped
  init: true
  env_file: [{ path: .env, required: false }] # Needs Compose 2.24.
  environment:
    ONTDEK_URL: ${ONTDEK_URL:?such as https://ontdek.example.org}
    ONTDEK_DATABASE_URL: postgresql://ontdek:${POSTGRES_PASSWORD:?choose one}@postgresql/ontdek
    ONTDEK_REDIS_URL: redis://redis/0
    ONTDEK_PROXIES: 172.30.57.0/24
  depends_on:
    postgresql:
      condition: service_healthy
    redis:
      condition: service_started

x-web: &web
  <<: *ontdek
  healthcheck:
    test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
    start_period: 60s

services:
  web1: *web
  web2: *web
  worker:
    <<: *ontdek
    command: [worker]
  postgresql:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ontdek
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ontdek]
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # It holds nothing that matters.
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      ONTDEK_URL: ${ONTDEK_URL:?such as https://ontdek.example.org}
      ONTDEK_UPSTREAMS: web1:8000 web2:8000
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.57.0/24 }]

volumes:
  database:
  certificates:
