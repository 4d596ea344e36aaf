#!/usr/bin/env bash
# Usage: certificates.sh PROGRAM FOLDER
# Makes a CA, and for a server and a client one certificate for TLS 1.3 and a pair for TLCP.
set -euo pipefail
jadeseal=$(realpath "$1")
mkdir -p "$2"
cd "$2"

"$jadeseal" keygen --force -o ca.key
"$jadeseal" cert issue --key ca.key --subject 'C=CN,CN=Example CA' --profile ca --days 3650 -o ca.pem

issue() {
    "$jadeseal" keygen --force -o "$1.key"
    "$jadeseal" cert issue --key ca.key --issuer ca.pem --subject-key "$1.key" --profile "$2" \
        --subject "C=CN,CN=${1%-*}" --san DNS:localhost --san IP:127.0.0.1 -o "$1.pem"
}

for side in server client; do
    issue $side tls-$side
    issue $side-sign tlcp-$side-sign
    issue $side-enc tlcp-$side-encrypt
done
