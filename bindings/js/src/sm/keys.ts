import { asBytes, asData, type Bytes, type Data, limited, type Output } from "../bytes.js";
import { demand } from "../errors.js";
import { findKey } from "../formats/keyfile.js";
import { readSignature, type SignatureOptions as EncodingOptions } from "../formats/signature.js";
import { absorb } from "../hashing.js";
import {
  makeSecret,
  PrivateKeyBase,
  PublicKeyBase,
  readPoint,
  readSecret,
  type Secret,
  secretOf,
} from "../keys.js";
import { arrange, type Layout, open } from "./ciphertext.js";
import { engine, SM2 } from "./engine.js";

export interface SignatureOptions extends EncodingOptions {
  /** The signer ID, by default `1234567812345678`. OpenSSL 3.0's default is the empty one. */
  id?: Data;
}

/** @internal */
export function signerId(id: Data = "1234567812345678"): Uint8Array {
  const bytes = asData(id, "the ID");
  demand(bytes.length < 8192, "the limit for an ID is 8191 bytes");
  return bytes;
}

/** Each instance's memory, and the prepared table that its slot now holds. */
const placed = new WeakMap<object, Output>();

export class PublicKey extends PublicKeyBase {
  #table: Output | undefined;
  /** A hash that has absorbed the default ID's Z. */
  #afterZ: Output | undefined;

  /** Reads a point, a key file or a certificate, as bytes, PEM, hex or base64. */
  static from(saved: Data): PublicKey {
    return new PublicKey(SM2, readPoint(SM2, saved));
  }

  /** The same key with an 87 KiB table, which makes verifying and encrypting several times faster. */
  prepare(): PublicKey {
    const prepared = new PublicKey(SM2, this.toBytes());
    placed.delete(engine.exports());
    [prepared.#table] = engine.call("prepare", [this.toBytes()]);
    return prepared;
  }

  /** The hash of the ID, the curve and this key. A signature's digest is SM3 of Z and the message. */
  z(id?: Data): Output {
    return engine.call("z", [this.toBytes(), signerId(id)])[0];
  }

  /** @internal */
  digest(message: Data, id?: Data): Output {
    const start = (): Output => absorb(engine, new Uint8Array(), this.z(id), 0);
    return absorb(engine, id === undefined ? (this.#afterZ ??= start()) : start(), message, 1);
  }

  /** Whether this key signed the message. Throws if the signature is malformed. */
  verify(message: Data, signature: Bytes, options?: SignatureOptions): boolean {
    return this.verifyDigest(this.digest(message, options?.id), signature, options);
  }

  verifyDigest(digest: Bytes, signature: Bytes, options?: EncodingOptions): boolean {
    return (
      this.call("verify", asBytes(digest, "the digest", [32]), readSignature(signature, options))[0] === 1
    );
  }

  /** Encrypts a message, which must not be empty. The layout is `c1c3c2` unless another is named. */
  encrypt(message: Data, options?: { layout?: Layout }): Output {
    const bytes = limited(asData(message, "the message"));
    demand(bytes.length, "SM2 cannot encrypt an empty message");
    return arrange(this.call("encrypt", bytes), options?.layout ?? "c1c3c2");
  }

  /** @internal */
  call(name: string, ...inputs: Uint8Array[]): Output {
    const exports = engine.exports();
    if (this.#table && placed.get(exports) !== this.#table) {
      engine.memory().set(this.#table, exports.slot());
      placed.set(exports, this.#table);
    }
    return engine.call(name, [this.toBytes(), ...inputs], this.#table ? 1 : 0)[0];
  }
}

export class PrivateKey extends PrivateKeyBase {
  readonly publicKey: PublicKey;

  /** @internal */
  constructor(secret: Secret) {
    super(SM2, secret);
    this.publicKey = new PublicKey(SM2, secret[2]);
  }

  static generate(): PrivateKey {
    return new PrivateKey(makeSecret(SM2));
  }

  /** Reads a number, PKCS#8 or SEC1, as bytes, PEM, hex or base64. */
  static from(saved: Data): PrivateKey {
    return new PrivateKey(readSecret(SM2, findKey(SM2, saved)));
  }

  sign(message: Data, options?: SignatureOptions): Output {
    return this.signDigest(this.publicKey.digest(message, options?.id), options);
  }

  /** Decrypts any layout, or only the one named. */
  decrypt(ciphertext: Bytes, options?: { layout?: Layout }): Output {
    return open(secretOf(this, SM2)[0], limited(asBytes(ciphertext, "the ciphertext"), 128), options?.layout);
  }
}
