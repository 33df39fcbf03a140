# What Caddy publishes. docker-compose.yml picks https when HANGMAND_DOMAIN is set.
services:
  http:
    ports:
      - ${HANGMAND_PORT:-8080}:80
  https:
    ports:
      - 80:80 # for certificates, and the redirect
      - 443:443
