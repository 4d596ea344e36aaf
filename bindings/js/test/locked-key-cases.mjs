// The key of key-cases.mjs under a password. The core and the package must agree on each.

import { createCipheriv, pbkdf2Sync } from "node:crypto";

import {
  armour,
  bytes,
  hex,
  leaf,
  other,
  p256,
  pem,
  rsa,
  tagged,
  text,
  unarmoured,
  utf16,
} from "./key-cases.mjs";
import { cli, openssl, save } from "./programs.mjs";
import { seeded } from "./support.mjs";

export const PASSWORD = "口令-word";
const PASS = `-passout pass:${PASSWORD}`;

const pkcs8 = (options, key = pem) => text(`pkcs8 -topk8 ${options} ${PASS}`, key);
const legacy = (cipher, key = pem) => text(`ec -${cipher} ${PASS}`, key);
const identifier = (oid, ...parameters) => tagged(0x30, tagged(6, hex(oid)), ...parameters);

const [salt, iv] = [seeded("salt", 16), seeded("iv", 16)];
const secret = pbkdf2Sync(PASSWORD, salt, 5, 16, "sm3");
const byNode = (mode, start) => {
  const cipher = createCipheriv(`sm4-${mode}`, secret, start);
  return bytes(cipher.update(unarmoured(pem)), cipher.final());
};
save("secret", secret.toString("hex"));
/** OpenSSL 3.0 has no SM4-GCM. */
const byGcm = cli(
  `sm4 encrypt --mode gcm --key-file secret --iv ${iv.toString("hex", 0, 12)}`,
  unarmoured(pem),
);

/** GM/T 0091, whose default function is HMAC-SM3. OpenSSL does not write it. */
function national(cipher, data) {
  const derivation = identifier("2a811ccf550604010501", tagged(0x30, tagged(4, salt), hex("020105")));
  const scheme = identifier("2a811ccf550604010502", tagged(0x30, derivation, cipher));
  return armour("ENCRYPTED PRIVATE KEY", tagged(0x30, scheme, tagged(4, data)));
}

const each = (prefix, options, write) =>
  Object.fromEntries(options.map((option) => [`${prefix} ${option}`, [write(option)]]));
const dek = legacy("sm4");

/** Each is a file, and then its key if that is another. */
export const LOCKED = {
  ...each("PBES2 with", ["aes128", "aes192", "aes256", "sm4"], (cipher) => pkcs8(`-v2 ${cipher}`)),
  ...each("PBES2 over", ["SHA1", "SHA224", "SHA384", "SHA512"], (hash) => pkcs8(`-v2prf hmacWith${hash}`)),
  ...each("DEK-Info with", ["aes128", "aes192", "aes256", "des3", "sm4"], legacy),
  "PKCS#12's Triple DES": [pkcs8("-v1 PBE-SHA1-3DES")],
  "PBES2 in DER": [unarmoured(pkcs8("-v2 sm4"))],
  "PBES2 over SHA-1, in base64": [unarmoured(pkcs8("-v2prf hmacWithSHA1")).toString("base64")],
  "GM/T 0091 with CBC": [national(identifier("2a811ccf55016802", tagged(4, iv)), byNode("cbc", iv))],
  "GM/T 0091 with ECB": [national(identifier("2a811ccf55016801"), byNode("ecb", null))],
  "GM/T 0091 with GCM": [
    national(
      identifier("2a811ccf55016808", tagged(0x30, tagged(4, iv.subarray(0, 12)), hex("020110"))),
      byGcm,
    ),
  ],
  "DEK-Info on P-256": [legacy("aes128", p256), p256],
  "DEK-Info with CRLF, in UTF-16": [utf16(dek.replaceAll("\n", "\r\n"))],
  "DEK-Info in a JSON string": [JSON.stringify(dek)],
  "DEK-Info on one line": [dek.replaceAll("\n", " ")],
  "DEK-Info below a title in GBK": [bytes(hex("cbbdd4bf0a"), dek)],
  "DEK-Info between parameters and a certificate": [text("ecparam -name SM2") + dek + leaf],
  "DEK-Info twice": [dek + dek],
};

save("leaf.pem", leaf);
const store = (options) => openssl(`pkcs12 -export -in leaf.pem -inkey key.key ${options} ${PASS}`);

/** These hold certificates too, and are for `jadeseal/pki` alone. */
export const STORES = {
  "PKCS#12": store("-macalg sha256"),
  "PKCS#12 with SM4, in base64": store("-keypbe SM4-CBC -certpbe SM4-CBC -macalg sm3").toString("base64"),
};

/** The password is right. Each has what the package says of it. */
export const UNOPENED = {
  scrypt: [pkcs8("-scrypt"), /scrypt/],
  "DEK-Info with Camellia": [legacy("camellia128"), /CAMELLIA/],
  "DEK-Info on RSA": [text(`rsa -traditional -aes128 ${PASS}`, rsa), /RSA/],
  "DEK-Info with a line lost": [dek.replace(/\n[^\n:]{64}\n/, "\nAAAA\n"), /encrypted key/],
  "two keys under DEK-Info": [dek + legacy("sm4", other), /several/],
  "two keys under PBES2": [pkcs8("-v2 sm4") + pkcs8("-v2 sm4", other), /several/],
};
