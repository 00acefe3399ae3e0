# Whist behind Caddy, which gets and renews the certificate. See docs/hosts/internet.md.
name: whist

services:
  whist:
    build: .
    restart: unless-stopped
    init: true
    environment:
      WHIST_PUBLIC_URL: https://${WHIST_DOMAIN:?Set WHIST_DOMAIN to a name such as whist.example.org}
      WHIST_PASSPHRASE: ${WHIST_PASSPHRASE:-}
      # Without a passphrase it does not start, unless .env says WHIST_ADMIT=anyone.
      WHIST_ADMIT: ${WHIST_ADMIT:-passphrase}
      # Caddy names the client. Publish no port here, or a client could name itself.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - games:/var/lib/whist
    cap_drop: [ALL]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      WHIST_DOMAIN: ${WHIST_DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      whist:
        condition: service_healthy

volumes:
  games:
  certificates:
