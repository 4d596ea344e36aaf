import { convert, type FileOptions, type Protection } from "../../src/doctor/index.js";
import { readCertificate, readCertificates, readCredential, writePkcs12 } from "../../src/pki/index.js";
import { encodeUtf8 } from "../../src/utf8.js";
import { blaming, passwordIn, saved } from "./decode.js";
import type { Given } from "./given.js";
import type { Hints } from "./keys.js";

export interface Source extends Hints {
  saved: Given;
  password: Given;
}

export interface Converted {
  bytes: Uint8Array;
  warnings: string[];
}

interface Lock extends Pick<Protection, "cipher"> {
  password?: Given;
  certificates?: Given;
}

function converting(
  source: Source,
  work: (file: Uint8Array | string, options: FileOptions) => Uint8Array,
): Converted {
  const warnings: string[] = [];
  const onWarning = (message: string): void => void warnings.push(message);
  const options = {
    password: passwordIn(source.password),
    curve: source.curve,
    role: source.role,
    onWarning,
  };
  return { bytes: blaming(source.saved, () => work(saved(source.saved), options)), warnings };
}

export const convertPrivateKey = (
  source: Source,
  to: convert.PrivateKeyOptions["to"] | "encrypted" | "pkcs12",
  { password, cipher, certificates }: Lock,
): Converted =>
  converting(source, (file, options) => {
    const newPassword = password && passwordIn(password);
    if (to !== "pkcs12") {
      return convert.privateKey(file, {
        ...options,
        to: to === "encrypted" ? "pem" : to,
        newPassword,
        cipher,
      });
    }
    const found = readCredential(file, options);
    const chain = certificates
      ? blaming(certificates, () => readCertificates(saved(certificates)))
      : found.certificates;
    if (!chain.length) throw new Error("it holds no certificate, and PKCS#12 needs the key's");
    const store = { certificates: chain, newPassword: newPassword ?? "", cipher };
    return blaming(certificates ?? source.saved, () => writePkcs12(found.key, store));
  });

export const convertPublicKey = (source: Source, to: convert.PublicKeyOptions["to"]): Converted =>
  converting(source, (file, options) => convert.publicKey(file, { ...options, to }));

export const convertCertificate = (source: Source, to: "pem" | "der"): Converted =>
  converting(source, (file, options) => {
    if (to === "der") return readCertificate(file, options).der;
    const blocks = readCertificates(file, options).map(({ pem }) => pem);
    return encodeUtf8(blocks.join(""));
  });

export const convertSignature = (given: Given, to: "der" | "raw", repair: boolean): Converted => ({
  bytes: blaming(given, () => convert.signature(saved(given), { to, repair })),
  warnings: [],
});

export const convertCiphertext = (given: Given, options: convert.CiphertextOptions): Converted => ({
  bytes: blaming(given, () => convert.ciphertext(saved(given), options)),
  warnings: [],
});
