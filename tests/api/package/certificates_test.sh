#!/usr/bin/env bash
# Usage: unshare --map-root-user --mount certificates_test.sh PROGRAM
#
# Hides this system's certificates, and checks that the bot trusts one in each place where another
# system keeps them, and not one that is nowhere.

# shellcheck source=tests/api/package/common.sh
source "$(dirname "$0")/common.sh"
unset SSL_CERT_DIR SSL_CERT_FILE

openssl req -x509 -newkey ed25519 -nodes -subj /O=Test -addext subjectAltName=IP:127.0.0.1 \
  -keyout key.pem -out certificate.pem 2>/dev/null
# A web server: a bot that trusts it gets as far as being refused a WebSocket.
exec 3< <(exec openssl s_server -accept 127.0.0.1:0 -www -key key.pem -cert certificate.pem 2>/dev/null)
trap 'kill $!; rm -rf "$scratch"' EXIT
address=$(sed -n '/^ACCEPT /{s///p;q}' <&3)

verdict() {
  timeout 60 "$1" --url "wss://$address" 2>&1 || true
}

# The mount hides /etc only from this namespace, which must not be the one of our caller.
[[ $(readlink /proc/$$/ns/mnt) != "$(readlink /proc/$PPID/ns/mnt)" ]]
mount -t tmpfs none /etc
[[ $(verdict "$1") == *"certificate that fails the check"* ]]
for bundle in /etc/ssl/certs/ca-certificates.crt /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem \
  /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/cert.pem; do
  install -D certificate.pem "$bundle"
  [[ $(verdict "$1") == *"refused a WebSocket"* ]]
  echo "trusts $bundle"
  rm "$bundle"
done
