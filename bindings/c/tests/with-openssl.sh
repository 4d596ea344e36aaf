#!/usr/bin/env bash
# Usage: with-openssl.sh PROGRAM FOLDER
# Runs the C tests in FOLDER on files that OpenSSL made, and has OpenSSL check those that they write.
set -euo pipefail
trap 'echo "$0:$LINENO failed" >&2' ERR
program=$(realpath "$1")
rm -rf "$2" && mkdir -p "$2"
cp "$(dirname "$0")/../../../crates/seal/tests/samples/1-keys.sealed" "$2"
"$(dirname "$0")/../../../crates/token/stand-ins/make-device" pkcs11 "$2/token"
cp "$(dirname "$0")/../../../crates/api/tests/api/shares/client.pem" "$2/client.share"
cd "$2"

# shows WORDS ARGUMENT...: what OpenSSL prints has these words, whatever its exit status.
shows() {
    local output
    output=$(openssl "${@:2}" 2>&1) || true
    [[ $output == *"$1"* ]] || { echo "no \"$1\" from openssl ${*:2}: $output" >&2 && exit 1; }
}

printf 'pay 100 to Li Lei' >order
openssl genpkey -algorithm SM2 -out sm2.key
openssl req -new -key sm2.key -sm3 -utf8 -subj /C=CN/CN=商户 \
    -addext subjectAltName=DNS:pay.example,IP:192.0.2.1 -out openssl.csr
openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out p256.key
openssl req -x509 -key p256.key -subj /CN=OpenSSL -out openssl.pem
openssl cms -sign -binary -nodetach -in order -signer openssl.pem -inkey p256.key -outform DER -out openssl.p7s
store=(pkcs12 -export -in openssl.pem -inkey p256.key -passout pass:word)
openssl "${store[@]}" -out openssl.pfx
openssl "${store[@]}" -nomac -out openssl-no-mac.pfx
openssl "${store[@]}" -iter 65536 -keypbe NONE -certpbe NONE -macalg sha512 -out openssl-costly.pfx
openssl req -x509 -key p256.key -subj /CN=Clock -addext extendedKeyUsage=critical,timeStamping -out tsa.pem
printf '%s\n' '[tsa]' serial=serial signer_digest=sha256 default_policy=2.999.1 digests=sha256 >tsa.cnf
echo 1266 >serial
openssl ts -query -data order -sha256 -cert -out openssl.tsq 2>log
openssl ts -reply -config tsa.cnf -section tsa -inkey p256.key -signer tsa.pem -queryfile openssl.tsq -out openssl.tsr 2>log

"$program"

path=(verify -attime 1735862400 -CAfile root.pem -untrusted branch.pem -crl_check -CRLfile branch.crl)
shows 'issued.pem: OK' "${path[@]}" issued.pem
shows 'certificate revoked' "${path[@]}" revoked.pem
shows 'Key Compromise' crl -in branch.crl -noout -text
shows 'CA:TRUE, pathlen:0' x509 -in branch.pem -noout -text
for words in 'TLS Web Server Authentication' 'Code Signing' '  URI:http://ca.example/crl' \
    'CA Issuers - URI:http://ca.example/ca' 'OCSP - URI:http://ca.example/ocsp'; do
    shows "$words" x509 -in server.pem -noout -text
done
shows 'Algorithm: sm3' ts -query -in own.tsq -text
shows 'OID: 2.999.2' ts -query -in own.tsq -text
shows 'verify OK' req -in own.csr -noout -verify
shows 'email:pay@bank.example' req -in own.csr -noout -text
shows 'AES-256-CBC, Iteration 9' pkcs12 -in own.pfx -passin pass:word -info -noout
shows 'Verification successful' cms -verify -noverify -binary -inform PEM -in own.p7s -content order
shows 'eContent: <ABSENT>' cms -cmsout -print -inform PEM -in own.p7s
shows 'Jan  1 00:00:00 2025' cms -cmsout -print -inform PEM -in own.p7s
openssl pkcs12 -in receiving.pfx -passin pass:word -nodes -out receiving.pem
openssl cms -decrypt -binary -inform DER -in own.p7m -inkey receiving.pem | cmp - order
