# Caddy in front of two replicas and a private Redis. docs/operations.md has the rest.
#
#   docker compose up -d                                    http://localhost:8080
#   HANGMAND_PORT=9000 docker compose up -d                 another port
#   HANGMAND_DOMAIN=games.example.org docker compose up -d  HTTPS, on ports 80 and 443
name: hangmand

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates, where the default fills the disk

services:
  caddy:
    <<: *confined
    extends:
      file: deploy/compose/ports.yml
      service: http${HANGMAND_DOMAIN:+s}
    image: caddy:2-alpine
    # Without the second, it could not read the Caddyfile of a clone made under umask 077.
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE]
    environment:
      SITE: ${HANGMAND_DOMAIN:-:80}
    volumes:
      - ./deploy/compose/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy-data:/data
    tmpfs: [/config]
    networks: [outside, replicas]
    depends_on:
      hangmand:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 5s

  hangmand:
    <<: *confined
    build:
      context: .
      args:
        VERSION: ${HANGMAND_VERSION:-}
    deploy:
      replicas: 2
    environment:
      HANGMAND_REDIS: redis://redis
      # Docker picks its networks from these, and only Caddy can reach the replicas.
      HANGMAND_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
      HANGMAND_PUBLIC_URL: ${HANGMAND_PUBLIC_URL:-${HANGMAND_DOMAIN:+https://${HANGMAND_DOMAIN:-}/}}
      HANGMAND_NO_PUBLIC_ROOMS: ${HANGMAND_NO_PUBLIC_ROOMS:-}
      HANGMAND_LOG_FORMAT: ${HANGMAND_LOG_FORMAT:-}
      HANGMAND_ADMIN: :9090 # it has no password, so it is not published
    networks: [replicas, back]
    healthcheck:
      interval: 5s
    depends_on:
      redis:
        condition: service_healthy

  redis:
    <<: *confined
    image: redis:7.4-alpine
    user: redis
    command:
      [redis-server, --appendonly, "yes", --appendfsync, always, --save, "", --protected-mode, "no",
       --maxmemory, "${REDIS_MAXMEMORY:-512mb}", --maxmemory-policy, noeviction]
    volumes:
      - redis-data:/data
    networks: [back]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 1m # a large append-only file takes time to load

networks:
  # Without IPv6 here, Docker relays IPv6 visitors from one address of its own, and they share its limits.
  outside:
    enable_ipv6: ${HANGMAND_IPV6:-true}
    ipam:
      config:
        - subnet: ${HANGMAND_IPV6_SUBNET:-fd3c:91a7:5e42::/64} # Docker before 27 picks none by itself
  # Before Docker 28, the local network can reach even the unpublished ports on a network that is not internal.
  replicas:
    internal: true
  back:
    internal: true

volumes:
  caddy-data:
  redis-data:
