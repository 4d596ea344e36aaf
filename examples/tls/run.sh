#!/usr/bin/env bash
# Usage: run.sh JADESEAL MODULE TONGSUO_PREFIX NGINX FOLDER
# Starts nginx with RFC 8998 and a TLCP server on loopback, fetches a page from each, and stops them.
# STAY=SECONDS keeps them up that long. NGINX_PORT and TLCP_PORT move them from 8443 and 8444.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
module=$(realpath "$2") tongsuo=$(realpath "$3") nginx=$(realpath "$4")
nginx_port=${NGINX_PORT:-8443} tlcp_port=${TLCP_PORT:-8444}
"$here/certificates.sh" "$1" "$5"
cd "$5"

# These two variables are all that the programs below know of Tongsuo and Jadeseal.
export LD_LIBRARY_PATH=$tongsuo/lib OPENSSL_CONF=$PWD/openssl.cnf
sed "s|^module = .*|module = $module\ntrace = 1|" "$here/../../bindings/openssl/jadeseal.cnf" >openssl.cnf
sed "s/:8443 /:$nginx_port /" "$here/nginx.conf" >nginx.conf
mkdir -p pages
echo 'Hello from Tongsuo, over TLCP' >pages/index.txt

servers=()
trap 'kill "${servers[@]}" 2>/dev/null; wait' EXIT
"$nginx" -p "$PWD" -c nginx.conf -e stderr 2>nginx.log &
servers+=($!)
env -C pages "$tongsuo/bin/openssl" s_server -accept "127.0.0.1:$tlcp_port" -WWW -quiet -enable_ntls -ntls \
    -sign_cert ../server-sign.pem -sign_key ../server-sign.key \
    -enc_cert ../server-enc.pem -enc_key ../server-enc.key 2>tlcp.log &
servers+=($!)

# Usage: fetch LOG PORT OPTION...
fetch() {
    for _ in {1..100}; do
        if (: <>"/dev/tcp/127.0.0.1/$2") 2>/dev/null; then break; else sleep 0.1; fi
    done
    printf 'GET /index.txt HTTP/1.0\r\n\r\n' |
        timeout 30 "$tongsuo/bin/openssl" s_client -connect "127.0.0.1:$2" -quiet -CAfile ca.pem \
            -verify_return_error -verify_hostname localhost "${@:3}" 2>client.log | tail -n 1 ||
        { cat "$1" client.log >&2 && exit 1; }
    echo "  The server's provider ran: $(sed -n 's/^jadeseal ran //p' "$1" | sort -u | xargs)"
}

fetch nginx.log "$nginx_port" -ciphersuites TLS_SM4_GCM_SM3 -groups curveSM2
fetch tlcp.log "$tlcp_port" -enable_ntls -ntls -cipher ECC-SM2-SM4-GCM-SM3
echo "The files are in $5."
sleep "${STAY:-0}"
