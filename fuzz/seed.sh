#!/usr/bin/env bash
# Usage: seed.sh JADESEAL CORPUS
# Writes each target's first inputs, with the key, password and message of src/lib.rs.
set -euo pipefail
program=$(realpath "$1")
mkdir -p "$2"/{files,certificates,pkcs7,doctor,streams,encoded,fields,curves,sm4,sm9}
corpus=$(realpath "$2")
checkout=$(realpath "$(dirname "$0")/..")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

count=0
keep() {
    count=$((count + 1))
    cat >"$corpus/$1/seed-$count"
}
shopt -s lastpipe
jadeseal() { "$program" "$@"; }
repeat() { head -c "$2" /dev/zero | tr '\0' "$1"; }

repeat 1 64 | jadeseal convert key --to pem -o key 2>/dev/null
echo password >password
echo '登录: pay 100 to account 0123456789' >message
locked=(--new-pass-file password --iterations 1)

# One key serves every link, since the `certificates` target signs each again with it.
ca=(--key key --id '')
jadeseal cert issue "${ca[@]}" --subject C=CN,O=银行,CN=Root --profile ca --path-length 2 -o root
jadeseal cert request "${ca[@]}" --subject O=Bank,CN=pay.bank.cn,emailAddress=a@bank.cn -o csr \
    --san DNS:*.pay.bank.cn --san email:b@bank.cn --san URI:https://a.bank.cn:8/ --san IP:10.1.2.3
jadeseal cert request "${ca[@]}" --subject O=Bank,CN=Sub -o sub.csr
der() { sed '/-----/d' "$1" | base64 -d; }
for rule in 'permitted;DNS:bank.cn,permitted;email:bank.cn,permitted;URI:.bank.cn' \
    'excluded;DNS:x.pay.bank.cn,excluded;email:c@bank.cn,permitted;IP:10.0.0.0/255.0.0.0' \
    'permitted;dirName:name,excluded;RID:1.2.3'; do
    printf '%s\n' basicConstraints=CA:true,pathlen:0 keyUsage=keyCertSign,cRLSign \
        extendedKeyUsage=critical,emailProtection certificatePolicies=1.2.3 \
        policyMappings=1.2.3:1.2.4 policyConstraints=requireExplicitPolicy:2 inhibitAnyPolicy=1 \
        "nameConstraints=$rule" '[name]' O=Bank >extensions
    openssl x509 -req -in sub.csr -CA root -CAkey key -sm3 -days 900 -extfile extensions -out sub 2>/dev/null
    for profile in encrypt sign; do
        jadeseal cert issue "${ca[@]}" --issuer sub --request csr --profile $profile -o $profile \
            --crl-url http://a.cn/1 --issuer-url http://a.cn/ca
        jadeseal cert crl "${ca[@]}" --issuer sub --days 999 encrypt -o crl
        for name in $profile crl sub root; do der "$name"; done | keep certificates
    done
done
printf '%s\n' '[ca]' database=index crlnumber=number '[full]' issuingDistributionPoint=@point \
    '[delta]' issuingDistributionPoint=@point 2.5.29.27=critical,DER:020101 \
    '[point]' fullname=URI:http://a.cn/1 indirectCRL=TRUE >config
: >index
echo 01 >number
theirs=(ca -config config -name ca -cert sub -keyfile key -md sm3)
openssl "${theirs[@]}" -revoke sign -crl_reason certificateHold 2>/dev/null
for kind in full delta; do
    openssl "${theirs[@]}" -gencrl -crldays 999 -crlexts $kind -out $kind 2>/dev/null
    sed -i s/certificateHold/removeFromCRL/ index
done
for name in sign full delta sub root; do der "$name"; done | keep certificates
jadeseal cert request "${ca[@]}" --subject CN=a --san email:张@bank.cn --challenge-file password --der |
    keep certificates
cat sign sub root crl csr | keep certificates
der csr | keep certificates
openssl crl2pkcs7 -in crl -certfile sign -certfile root -outform der | keep certificates
for name in 'C=CN,O=A\, B+OU=C,CN=#0c0141' /C=CN/CN=张三 DNS:a.cn IP:::1 2.999.1; do
    printf %s "$name" | keep certificates
done

for curve in sm2 p256 secp256k1; do
    jadeseal keygen --curve $curve -o $curve
    for form in pem der hex sec1; do jadeseal convert key $curve --to $form | keep files; done
    for form in pem der hex compressed; do jadeseal pubkey $curve --format $form | keep files; done
    openssl ec -in $curve -param_enc explicit -outform der 2>/dev/null | keep files
done
for cipher in aes sm4; do
    jadeseal convert key key --to der "${locked[@]}" --cipher $cipher | keep files
    jadeseal convert key key --to pkcs12 --cert root "${locked[@]}" --cipher $cipher | keep files
done
# Without a MAC, a changed store still reaches the readers inside it.
for scheme in NONE aes-128-cbc PBE-SHA1-3DES PBE-SHA1-RC2-40; do
    openssl pkcs12 -export -legacy -inkey key -in root -passout file:password -iter 1 -nomac \
        -keypbe $scheme -certpbe $scheme | keep files
done
{ openssl ecparam -name SM2; cat key sign sub; } | keep files
{ echo My key; jadeseal convert key key --to der | base64; } | iconv -t UTF-16 | keep files
der root | keep files
{ der key; der sign; der sub; } | keep files
repeat '\021' 32 | base64 | sed 's/=/\\u003d/' | keep files
for cipher in sm4-cbc des3; do openssl ec -in key -$cipher -passout file:password 2>/dev/null | keep files; done
jadeseal cert issue --key sm2 --subject CN=Other --profile encrypt -o other
jadeseal convert key key --encrypt-key sm2 --cert sign --cert other --to pkcs12 "${locked[@]}" | keep files
zeros() { repeat '\0' "$1"; }
# A token's structures hold each number at the end of 64 bytes.
fields() { head -c 64 >point; zeros 32; head -c 32 point; zeros 32; tail -c 32 point; }
token_key() { printf '\0\1\0\0'; jadeseal pubkey key --format der | tail -c 64 | fields; }
token_key | keep files
{ printf '\0\1\0\0'; zeros 32; repeat '\021' 32; } | keep files

# No command writes a CFCA file or signed-and-enveloped data, so OpenSSL puts them together.
hex() { od -An -v -tx1 | tr -d ' \n'; }
assemble() { printf '%s\n' 'asn1=SEQUENCE:top' "$@" >asn1; openssl asn1parse -genconf asn1 -noout -out -; }
gb=OID:1.2.156.10197.6.1.4.2
secret=$(printf 'password\0\0\0\1' | jadeseal hash | cut -c1-64)
echo "${secret:32}" >sm4.key
number=$(repeat '\021' 32 | jadeseal sm4 encrypt --mode cbc --key-file sm4.key --iv "${secret::32}" | hex)
assemble '[top]' v=INT:1 k=SEQUENCE:k c=SEQUENCE:c \
    '[k]' t=$gb.1 a=OID:1.2.156.10197.1.104 "n=FORMAT:HEX,OCT:$number" \
    '[c]' t=$gb.1 "c=FORMAT:HEX,OCT:$(der root | hex)" | keep files
wrapped=$(printf 'sixteen byte key' | tee sm4.key | jadeseal encrypt --key key --layout der | hex)
number=$(repeat '\021' 32 | jadeseal sm4 encrypt --mode ecb --key-file sm4.key | hex)
assemble '[top]' t=$gb.4 c=EXP:0,SEQUENCE:c '[c]' v=INT:1 r=SETWRAP,SEQUENCE:r h=SET e=SEQUENCE:e s=SET \
    '[r]' v=INT:1 p=IMP:0,OCT:id a=SEQWRAP,OID:1.2.156.10197.1.301.3 "k=FORMAT:HEX,OCT:$wrapped" \
    '[e]' t=$gb.1 a=SEQWRAP,OID:1.2.156.10197.1.104 "d=IMP:0,FORMAT:HEX,OCT:$number" | keep pkcs7

jadeseal cert wrap-key --key key --to key | keep pkcs7
jadeseal encrypt --key key --bare sm4.key -o wrapped
{
    printf '\1\0\0\0\1\4\0\0\0\1\0\0'
    { zeros 32; repeat '\021' 32; } | jadeseal sm4 encrypt --mode ecb --no-pad --key-file sm4.key
    token_key
    fields <wrapped
    tail -c 48 wrapped | head -c 32
    printf '\020\0\0\0'
    tail -c 16 wrapped
} | keep pkcs7
cfca=$({ jadeseal pubkey key --format der | tail -c 64; repeat '\021' 32; } | jadeseal encrypt --key key --bare | hex)
assemble '[top]' v=INT:1 "k=FORMAT:HEX,OCT:$cfca" | tee delivery | keep pkcs7
{ repeat 0 80; base64 -w 64 delivery | tr '\n' ,; } | keep pkcs7
nonce=000102030405060708090a0b
data=$(jadeseal sm4 encrypt --mode gcm --key-file sm4.key --iv $nonce message | hex)
assemble '[top]' t=$gb.3 c=EXP:0,SEQUENCE:c '[c]' v=INT:1 r=SETWRAP,SEQUENCE:r e=SEQUENCE:e \
    '[r]' v=INT:1 p=IMP:0,OCT:id a=SEQWRAP,OID:1.2.156.10197.1.301.3 "k=FORMAT:HEX,OCT:$wrapped" \
    '[e]' t=$gb.1 a=SEQUENCE:a "d=IMP:0,FORMAT:HEX,OCT:$data" \
    '[a]' o=OID:1.2.156.10197.1.104.8 p=SEQUENCE:p '[p]' n=FORMAT:HEX,OCT:$nonce l=INT:16 | keep pkcs7
jadeseal cert issue --key p256 --subject CN=T --profile time-stamp -o tsa
printf '%s\n' '[tsa]' serial=serial signer_digest=sha256 default_policy=2.999.1 digests=sm3 >config
for hash in sm3 sha256; do
    jadeseal timestamp request message --hash $hash | tee query | keep pkcs7
    openssl ts -reply -config config -section tsa -inkey p256 -signer tsa -queryfile query 2>/dev/null | keep pkcs7
done
for options in '' --attributes '--oids pkcs --detached' '--oids pkcs --attributes --pem'; do
    read -ra options <<<"$options"
    jadeseal pkcs7 sign --key key --cert sign "${options[@]}" message | tee signed | keep pkcs7
    { printf p0; cat signed; } | keep doctor
done
for command in 'sign message' 'cert request --subject CN=a' 'cert issue --subject CN=a' \
    'pkcs7 sign --cert sign --attributes message'; do
    read -ra command <<<"$command"
    jadeseal "${command[@]}" --key key --prepare -o pending >/dev/null
    der pending | keep pkcs7
done
{ printf e0; jadeseal pkcs7 encrypt --to encrypt message; } | keep doctor
for oids in gb pkcs; do jadeseal pkcs7 encrypt --to encrypt --oids $oids message | keep pkcs7; done
jadeseal cert issue --key p256 --subject CN=P -o p256.cer
openssl cms -sign -binary -stream -keyid -in message -inkey p256 -signer p256.cer -outform der | keep pkcs7

public=$(jadeseal pubkey key --format hex)
for body in '{"b":["\u5143",{}],"a":1.0,"sign":null}' 'b=%E5%85%83+1&a=&sign=x'; do
    printf 'v0%s~~%s~~%s' "$public" "$(jadeseal sign --key key --encoding base64 message | sed 's/=/%3D/g')" "$body" |
        keep doctor
done
for encoding in binary hex base64; do
    for form in der raw; do
        jadeseal sign --key key --format $form --encoding $encoding message | tee signature | keep files
        { printf 'v0%s~~' "$public"; cat signature; printf '~~'; cat message; } | keep doctor
        { printf 'v1%s~~' "$public"; cat signature; printf '~~%s~~abcd' "$(hex <message)"; } | keep doctor
    done
    for layout in der c1c3c2 c1c2c3; do
        jadeseal encrypt --key key --layout $layout --encoding $encoding message | tee ciphertext | keep files
        { printf d7; cat ciphertext; } | keep doctor
    done
    iv=000102030405060708090a0b0c0d0e0f
    for mode in 1cbc 3ctr 6gcm; do
        printf 's%s%s~~%s~~~~' "${mode::1}" "$(hex <sm4.key)" $iv |
            cat - <(jadeseal sm4 encrypt --mode "${mode:1}" --key-file sm4.key --iv $iv --encoding $encoding message) |
            keep doctor
    done
done

jadeseal seal --key sm2 --key key message | keep streams
jadeseal seal --pass-file password --iterations 1 message | keep streams
printf '%s\r\n' '{"order":[7.0,{}],"message":"登录\u001b","id":"me"}' '' '{"message_hex":"0x00:ff"}' |
    tee records | keep streams
tr -d '\n' <records | keep streams
jadeseal sign-batch --key key records 2>/dev/null | keep streams
iconv -f UTF-8 -t UTF-16 records | keep streams
cp message $'a\\\nb'
{ jadeseal hash message a*b; openssl dgst -sm3 message; } | keep streams

for text in h7{00ff,0xAb\,,'0a:\r\n'} b7{QUJD,'QU\\u002BD','ab-_\\n','"nr+/" \\\n'}; do
    { printf %s "${text::2}"; for _ in {1..30}; do printf %b "${text:2}"; done; } | keep encoded
done

for byte in '\0' '\001' '\200' '\377'; do
    repeat $byte 73 | keep fields
    repeat $byte 98 | keep curves
done
for size in 60 100 200 400 800 1600 3200 4000; do
    for _ in {1..12}; do head -c $size /dev/urandom | keep sm4; done
    head -c 73 /dev/urandom | keep fields
    head -c 98 /dev/urandom | keep curves
done

mkdir -p "$corpus/split"
for share in "$checkout"/crates/api/tests/api/shares/*.pem; do
    keep split <"$share"
    der "$share" | keep split
done
# The model's messages and shares, which are its only long strings of hex.
grep -oE '[0-9a-f]{108,}' "$checkout/vectors/sm2-split.json" | tr a-f A-F | while read -r digits; do
    basenc --base16 -d <<<"$digits" | keep split
done
for protocol in 0 1 2 3 4; do printf '%b' "\\00$protocol\\001\\000\\100\\001x" | keep split; done

repeat 1 64 >number
for role in sign encrypt; do
    for format in pem der raw asn1; do
        jadeseal sm9 keygen --role $role --format $format | keep sm9
        jadeseal sm9 pubkey number --role $role --format $format | keep sm9
        jadeseal sm9 issue --key number --role $role --id user --format $format | keep sm9
    done
    jadeseal sm9 issue --key number --role $role --id user --format der "${locked[@]}" | keep sm9
done
jadeseal sm9 issue --key number --role sign --id user -o sm9-signer
jadeseal sm9 pubkey number --role encrypt -o sm9-public
for form in der raw; do
    jadeseal sm9 sign --key sm9-signer --format $form message | keep sm9
    for cipher in xor sm4-ecb sm4-cbc sm4-ofb sm4-cfb; do
        jadeseal sm9 encrypt --key sm9-public --id user --layout $form --cipher $cipher message | keep sm9
    done
done
repeat '\377' 384 | keep sm9
