// Key files as people save them, made by OpenSSL. The core and the package must agree on each.

import { openssl, save } from "./programs.mjs";
import { seeded } from "./support.mjs";

export const text = (line, input) => openssl(line, input).toString();
export const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
export const hex = (digits) => Buffer.from(digits, "hex");
export const armour = (label, der) =>
  `-----BEGIN ${label}-----\n${der.toString("base64")}\n-----END ${label}-----\n`;
export const unarmoured = (pem) => Buffer.from(pem.replace(/-.*-/g, ""), "base64");
export const utf16 = (content) => Buffer.from(`\ufeff${content}`, "utf16le");
const edited = (der, from, to) => hex(der.toString("hex").replace(from, to));
/** DER of up to 65,535 bytes. */
export function tagged(tag, ...parts) {
  const { length } = bytes(...parts);
  const header = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return bytes([tag, ...header], ...parts);
}

const pointOf = (key) => openssl("pkey -pubout -outform DER", key).subarray(-65).toString("hex");

function keyFrom(digits) {
  const fields = `0201010420${digits}a00a06082a811ccf5501822d`;
  const point = pointOf(text("pkey -inform DER", hex(`3031${fields}`)));
  return text("pkey -inform DER", hex(`3077${fields}a144034200${point}`));
}

/** It starts with a zero digit, which some writers drop. */
export const number = `0${seeded("key", 32).toString("hex").slice(1)}`;
export const pem = keyFrom(number);
export const point = pointOf(pem);

export const other = keyFrom(seeded("other", 32).toString("hex"));
const [der, sec1, spki] = [unarmoured(pem), text("ec", pem), text("pkey -pubout", pem)];
export const p256 = text("genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256");
export const rsa = text("genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:512");
Object.entries({ key: pem, ca: other, rsa, p256 }).forEach(([name, key]) => save(`${name}.key`, key));
const [ca, rsaCa, p256Ca] = ["ca", "rsa", "p256"].map((name) => {
  const certificate = text(`req -x509 -key ${name}.key -subj /CN=${name}`);
  save(`${name}.pem`, certificate);
  return certificate;
});
export const [leaf, rsaLeaf] = ["ca", "rsa"].map((issuer) =>
  text(`req -x509 -key key.key -subj /CN=leaf -CA ${issuer}.pem -CAkey ${issuer}.key`),
);
const request = text("req -new -key key.key -subj /CN=leaf");
const ZEROS = "00".repeat(32);
const compressed = `0${2 + (parseInt(point.at(-1), 16) % 2)}${point.slice(2, 66)}`;
const version2 = (outer) => tagged(0x30, hex("020101"), der.subarray(6), tagged(0x81, hex(`00${outer}`)));

/** Each holds the private key. */
export const PRIVATE = {
  "PKCS#8": pem,
  DER: der,
  "DER and a line end": bytes(der, "\n"),
  "DER and CRLF": bytes(der, "\r\n"),
  "DER and a token's zeros": bytes(der, Buffer.alloc(100)),
  SEC1: sec1,
  "SEC1 without its public key": openssl("ec -outform DER -no_public", pem),
  "short SEC1 and a line end": bytes(openssl("ec -outform DER -no_public", pem), "\n"),
  "explicit parameters": text("ec -conv_form compressed -param_enc explicit", pem),
  "a block of parameters first": text("ecparam -name SM2") + sec1,
  "a block of explicit parameters first": text("ecparam -name SM2 -param_enc explicit") + sec1,
  "OpenSSL's dump beside it": text("pkey -text", pem),
  "a title above PEM": `0 我的密钥\n${pem}`,
  "a title in GBK above PEM": bytes(hex("cbbdd4bf0a"), pem),
  "a ruled title above PEM": `------- signing key -------\n${pem}`,
  "a sixth dash": pem.replaceAll("-----", "------").replace(/-(-----END)|(KEY-----)-/g, "$1$2"),
  "a title above base64": `Signing key, 2026:\n${der.toString("base64")}\n`,
  "one word above base64": `key\n${der.toString("base64")}\n`,
  "a title above hex": `private key\r\n${number}\r\n`,
  "a Chinese title above hex": `私钥：\n\n${number}\n`,
  "a title above hex, with CR alone": `private key\r${number}\r`,
  "a byte-order mark and CRLF": `\ufeff${pem.replaceAll("\n", "\r\n")}`,
  "UTF-16": utf16(pem),
  "big-endian UTF-16": utf16(pem).swap16(),
  "hex in UTF-16": utf16(`${number}\r\n`),
  "a JSON string": JSON.stringify(pem),
  "one line": pem.replaceAll("\n", " "),
  "a word processor's spaces": pem.replaceAll("\n", "\u00a0\u2003\n\u3000\u200b\u200f"),
  "URL-safe base64": der.toString("base64url"),
  "DER in hex": der.toString("hex"),
  "a number": number,
  "a number without its leading zero": number.slice(1),
  "a number in base64": hex(number).toString("base64"),
  "a number in URL-safe base64": hex(`00${number}`).toString("base64url"),
  "a JSON string with an escaped digit": JSON.stringify(pem).replace("MIG", "\\u004dIG"),
  "a number in base64 as Gson escapes it": hex(number).toString("base64").replace("=", "\\u003d"),
  "base64 as PHP escapes it": JSON.stringify(der.toString("base64")).replaceAll("/", "\\/"),
  "PKCS#8 version 2": edited(der, "020100", "020101"),
  "PKCS#8 version 2 with its public key": version2(point),
  "an SKF structure, in base64": hex(`00010000${ZEROS}${number}`).toString("base64"),
  "an SDF structure whose number comes first": hex(`00010000${number}${ZEROS}`),
  "an SDF structure": hex(`00010000${ZEROS}${number}`),
  "an early SDF structure, in hex": `00000100${number}`,
  "Java's sign byte": `00${number}`,
  "0x and capitals": `\ufeff0x${number.toUpperCase()}\n`,
  colons: number.match(/../g).join(":"),
  "a C array": number.replace(/../g, "0x$&, "),
  "its certificate after it": pem + leaf,
  "its public key before it": spki + pem,
  "its request beside it": request + pem,
  "another's certificate before it": ca + pem,
  "an RSA certificate after it": pem + rsaCa,
  "an RSA certificate before it": rsaCa + pem,
  "a P-256 certificate beside it": p256Ca + pem,
  "the same key twice": pem + pem,
  "the same key in two forms": pem + sec1,
};

/** Each holds the public key alone. */
export const PUBLIC = {
  SubjectPublicKeyInfo: spki,
  "DER and a line end": bytes(unarmoured(spki), "\n"),
  "a title above base64": `公钥\n${unarmoured(spki).toString("base64")}`,
  "the same key twice": spki + spki,
  "an RSA certificate beside it": spki + rsaCa,
  "a point": point,
  "a point without 04": point.slice(2),
  "x and y on two lines": `${point.slice(2, 66)}\n${point.slice(66)}\n`,
  "an SKF structure": hex(`00010000${ZEROS}${point.slice(2, 66)}${ZEROS}${point.slice(66)}`),
  "an early SDF structure, in base64": hex(`00010000${point.slice(2)}`).toString("base64"),
  "two certificates in DER": bytes(unarmoured(leaf), unarmoured(ca)),
  "a compressed point": compressed,
  "a point in base64": hex(point).toString("base64"),
  "a compressed point in base64": hex(compressed).toString("base64"),
  "a title above a point": `public key:\n${point}`,
  "a certificate": leaf,
  "a certificate in DER and a line end": bytes(unarmoured(leaf), "\r\n"),
  "a certificate twice": leaf + leaf,
  "a chain": leaf + ca,
  "a chain from the root": ca + leaf,
  "a chain under RSA": rsaLeaf + rsaCa,
  "a certificate and its request": leaf + request,
};

/** Neither kind of key is read from these. Each has what the package says of it as a private key. */
export const REFUSED = {
  nothing: ["", /no SM2 key/],
  zero: ["00".repeat(32), /out of range/],
  "n - 1": ["fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54122", /out of range/],
  "a placeholder": ["YOUR_PRIVATE_KEY_GOES_HERE_REPLACE_THIS_KEY", /words/],
  "a path": ["/home/zhangsan/jadeseal/config/sm2_2024/kes", /words/],
  "a path that looks random": ["opt/JDK_21/x86_64-linux-gnu/HSM2/KMS-v3/ZK0", /words/],
  "an SKF structure without y": [hex(`00010000${ZEROS}${point.slice(2, 66)}${ZEROS}${ZEROS}`), /public key/],
  "half a number": [number.slice(32), /no SM2 key/],
  "55 digits": [number.slice(9), /no SM2 key/],
  "65 digits": [`1${number}`, /./],
  "a mistyped digit": [`${number.slice(1)}!`, /not PEM, hex or base64/],
  "a point whose first line is mistyped": [`${point.slice(2, 65)}O\n${point.slice(66)}`, /no SM2 key/],
  "groups that lost zeros": [number.match(/../g).join(":").replace(/\b0/g, ""), /whole bytes/],
  "cut PEM": [pem.slice(0, 100), /END/],
  "cut DER": [der.subarray(0, 100), /./],
  "DER and more": [bytes(der, "more"), /./],
  "two keys": [pem + other, /several/],
  "another's public key inside": [edited(der, point, pointOf(other)), /another's public key/],
  "another's public key in version 2": [version2(pointOf(other)), /another's public key/],
  "PKCS#8 version 3": [edited(der, "020100", "020102"), /no SM2 key/],
  "an unknown version": [edited(der, "0201010420", "0201020420"), /no SM2 key/],
  "a curve that only starts like SM2's": [
    armour("PUBLIC KEY", edited(unarmoured(spki), /^30593013(.{18})0608(.{16})/, "305a3014$10609$207")),
    /another algorithm or curve/,
  ],
  "an RSA key": [rsa, /another algorithm or curve/],
  "an RSA key beside it": [rsa + pem, /another algorithm or curve/],
  "an Ed25519 key": [text("genpkey -algorithm ed25519"), /another algorithm or curve/],
  "an RSA certificate": [rsaCa, /another algorithm or curve/],
  "two unrelated certificates": [rsaLeaf + ca, /public key|several/],
  "a chain whose leaf is damaged": [leaf.replace(/\n.{64}\n-|\n.{64}\n(?=.*\n-)/, "\n") + ca, /no SM2 key/],
  "a request": [request, /no SM2 key/],
  "a point off the curve": [`04${"11".repeat(64)}`, /public key/],
  "a DEK-Info header": [text("ec -aes128 -passout pass:12345", pem), /encrypted/],
  "a password": [text("pkcs8 -topk8 -passout pass:x", pem), /encrypted/],
};

/** Private keys that the package has always read, though the core does not. */
export const PACKAGE_ONLY = {
  "the number's own bytes": hex(number),
  "UTF-16 without a byte-order mark": utf16(pem).subarray(2),
  "Latin-1 spaces": Buffer.from(pem.replaceAll("\n", "\xa0\n"), "latin1"),
  "another's public key beside it": pem + text("pkey -pubout", other),
};
