#!/usr/bin/env bash
# Usage: demo.sh PROGRAM FOLDER
# Makes a key, then signs, verifies, encrypts and decrypts order.json, leaving the files in FOLDER.
set -euo pipefail
program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
mkdir -p "$2"
cp "$(dirname "$0")/order.json" "$2"
cd "$2"

jadeseal() {
    printf '\n$ jadeseal %s\n' "$*"
    "$program" "$@"
}

jadeseal keygen --force -o key.pem
jadeseal pubkey key.pem -o public.pem
cat public.pem
jadeseal sign --key key.pem order.json --encoding base64 -o order.sig
cat order.sig
jadeseal verify --key public.pem --sig order.sig order.json
jadeseal encrypt --key public.pem order.json -o order.enc
jadeseal decrypt --key key.pem order.enc -o decrypted.json
cmp order.json decrypted.json
cat decrypted.json
jadeseal speed --seconds 0.3 sm2-keygen sm2-sign sm2-verify sm2-encrypt sm2-decrypt sm3
printf '\nThe files are in %s.\n' "$2"
