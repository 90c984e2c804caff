# docker compose up -d                                                   plain HTTP, on port 8015
# FIFTEEN_DOMAIN=race.example.com docker compose --profile https up -d   HTTPS, through Caddy
# Settings go in a file called .env beside this one, a password in 'single quotes'.
# See docs/hosting.md.
name: fifteen

services:
  fifteen:
    build:
      context: .
      dockerfile: server/Dockerfile
    # FIFTEEN_HOST and FIFTEEN_PORT say where it is published. Behind Caddy, only to this machine.
    ports:
      - "${FIFTEEN_HOST:-${FIFTEEN_DOMAIN:+127.0.0.1}}:${FIFTEEN_PORT:-8015}:8015"
    volumes:
      - ${FIFTEEN_DATA:-data}:/data
    environment:
      FIFTEEN_DATABASE: ${FIFTEEN_DATABASE:-}
      FIFTEEN_NODE_URL: ${FIFTEEN_NODE_URL:-}
      FIFTEEN_PASSWORD: ${FIFTEEN_PASSWORD:-}
      FIFTEEN_ADMIN_PASSWORD: ${FIFTEEN_ADMIN_PASSWORD:-}
      FIFTEEN_PUBLIC_URL: ${FIFTEEN_PUBLIC_URL:-${FIFTEEN_DOMAIN:+https://${FIFTEEN_DOMAIN}}}
      # Docker gives Caddy an address in one of the private ranges.
      FIFTEEN_TRUSTED_PROXIES: ${FIFTEEN_TRUSTED_PROXIES:-${FIFTEEN_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7}} ${FIFTEEN_CDN_RANGES:-}
      FIFTEEN_ROOMS_PER_MINUTE: ${FIFTEEN_ROOMS_PER_MINUTE:-}
      FIFTEEN_SOCKETS_PER_ADDRESS: ${FIFTEEN_SOCKETS_PER_ADDRESS:-}
      FIFTEEN_MAX_ROOMS: ${FIFTEEN_MAX_ROOMS:-}
      FIFTEEN_MAX_SOCKETS: ${FIFTEEN_MAX_SOCKETS:-}
      FIFTEEN_ROOM_IDLE_SECONDS: ${FIFTEEN_ROOM_IDLE_SECONDS:-}
      FIFTEEN_KEEP_DAYS: ${FIFTEEN_KEEP_DAYS:-}
      JAVA_OPTS: ${JAVA_OPTS:-}
    restart: unless-stopped
    mem_limit: ${FIFTEEN_MEMORY:-512m}
    read_only: true
    # The server unpacks SQLite's native library into /data. Commands run beside it use /tmp.
    tmpfs:
      - /tmp:exec,mode=1777,size=32m
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &bounded-log
      driver: local

  caddy:
    profiles: [https]
    image: caddy:2.11.2-alpine
    depends_on: [fifteen]
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./server/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      FIFTEEN_DOMAIN: ${FIFTEEN_DOMAIN:-localhost}
      FIFTEEN_CDN_RANGES: ${FIFTEEN_CDN_RANGES:-}
    restart: unless-stopped
    mem_limit: 512m
    logging: *bounded-log

networks:
  default:
    # Without it Docker relays IPv6 visitors, and all of them arrive from one address.
    enable_ipv6: ${FIFTEEN_IPV6:-false}

volumes:
  data:
  certificates:
