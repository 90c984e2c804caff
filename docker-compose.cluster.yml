# Two nodes, PostgreSQL and Caddy: plain HTTP on port 80, or HTTPS if FIFTEEN_DOMAIN is set.
# It takes the settings of docker-compose.yml, and needs FIFTEEN_DATABASE_PASSWORD.
# See docs/cluster.md.
name: fifteen-cluster

services:
  node1: &node
    extends: { file: docker-compose.yml, service: fifteen }
    depends_on:
      postgres: { condition: service_healthy }
    ports: !reset []
    volumes: ["node1:/data"]
    environment: &node-settings
      FIFTEEN_NODE_URL: http://node1:8015
      FIFTEEN_DATABASE: postgresql://fifteen:${FIFTEEN_DATABASE_PASSWORD:-}@postgres/fifteen
      # Docker gives Caddy and the nodes addresses in one of the private ranges.
      FIFTEEN_TRUSTED_PROXIES: ${FIFTEEN_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7} ${FIFTEEN_CDN_RANGES:-}

  node2:
    <<: *node
    volumes: ["node2:/data"]
    environment:
      <<: *node-settings
      FIFTEEN_NODE_URL: http://node2:8015

  postgres:
    image: postgres:15.14-bookworm
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: fifteen
      POSTGRES_PASSWORD: ${FIFTEEN_DATABASE_PASSWORD:?set it in .env, in letters and digits}
    healthcheck:
      # Over TCP, which stays closed while a new database is being set up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fifteen]
      interval: 5s
      start_period: 1m
    restart: unless-stopped
    mem_limit: 1g
    user: postgres
    read_only: true
    tmpfs: ["/tmp:mode=1777", "/var/run/postgresql:mode=1777"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

  caddy:
    extends: { file: docker-compose.yml, service: caddy }
    profiles: !reset []
    depends_on: !reset []
    volumes: ["./server/Caddyfile.cluster:/etc/caddy/Caddyfile:ro"]
    environment:
      FIFTEEN_SITE: ${FIFTEEN_DOMAIN:-:80}
      FIFTEEN_NODES: node1:8015 node2:8015

networks:
  default:
    enable_ipv6: ${FIFTEEN_IPV6:-false}

volumes:
  node1:
  node2:
  postgres:
  certificates:
