import { asBytes, asLimited, type Bytes, type Data, EMPTY, limited, type Output } from "../bytes.js";
import { demand, optionsOf } from "../errors.js";
import { readSignature, type SignatureOptions as EncodingOptions } from "../formats/signature.js";
import { absorb } from "../hashing.js";
import { hidden } from "../hidden.js";
import {
  makeSecret,
  PrivateKeyBase,
  PublicKeyBase,
  type PublicState,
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
  const bytes = asLimited(id, "the ID");
  demand(bytes.length < 8192, "the limit for an ID is 8191 bytes");
  return bytes;
}

function idIn(options?: SignatureOptions): Data | undefined {
  const given = optionsOf(options);
  demand(given.id !== undefined || !("userId" in given), "the option userId is called id here");
  return given.id;
}

interface State extends PublicState {
  table?: Output;
  /** For the default ID. */
  z?: Output;
}

export class PublicKey extends PublicKeyBase {
  /** Reads a point, a public key's file or a certificate, as bytes, PEM, hex or base64. */
  static fromPublic(saved: Data): PublicKey {
    return new PublicKey(SM2, readPoint(SM2, saved, false));
  }

  /** Like `fromPublic`, but takes a private key's file too. */
  static from(saved: Data): PublicKey {
    return new PublicKey(SM2, readPoint(SM2, saved, true));
  }

  /** The same key with an 86 KiB table, which makes verifying and encrypting several times faster. */
  prepare(): PublicKey {
    const prepared = new PublicKey(SM2, this.toBytes());
    hidden<State>(prepared).table = callOn(this, "prepare");
    return prepared;
  }

  /** The hash of the ID, the curve and this key. A signature's digest is SM3 of Z and the message. */
  z(id?: Data): Output {
    return engine.call("z", [hidden<State>(this).point, signerId(id)])[0];
  }

  /** Whether this key signed the message. Throws if the signature is malformed. */
  verify(message: Data, signature: Bytes, options?: SignatureOptions): boolean {
    return this.verifyDigest(digestOf(this, message, idIn(options)), signature, options);
  }

  verifyDigest(digest: Bytes, signature: Bytes, options?: EncodingOptions): boolean {
    return !!callOn(
      this,
      "verify",
      asBytes(digest, "the digest", [32]),
      readSignature(signature, options),
    )[0];
  }

  /** Encrypts a message, which must not be empty. The layout is `c1c3c2` unless another is named. */
  encrypt(message: Data, options?: { layout?: Layout }): Output {
    const bytes = asLimited(message, "the message");
    demand(bytes.length, "SM2 cannot encrypt an empty message");
    return arrange(callOn(this, "encrypt", bytes), optionsOf(options).layout ?? "c1c3c2");
  }
}

/** @internal Runs an export that takes a point, its table or nothing, and these inputs. */
export function callOn(key: PublicKey, name: string, ...inputs: Uint8Array[]): Output {
  const { point, table = EMPTY } = hidden<State>(key);
  return engine.call(name, [point, table, ...inputs])[0];
}

/** @internal */
export function digestOf(key: PublicKey, message: Data, id?: Data): Output {
  const state = hidden<State>(key);
  return absorb(engine, id === undefined ? (state.z = state.z || key.z()) : key.z(id), message, 1);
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
    return new PrivateKey(readSecret(SM2, saved));
  }

  sign(message: Data, options?: SignatureOptions): Output {
    return this.signDigest(digestOf(this.publicKey, message, idIn(options)), options);
  }

  /** Decrypts any layout, or only the one named. */
  decrypt(ciphertext: Bytes, options?: { layout?: Layout }): Output {
    return open(
      secretOf(this, SM2)[0],
      limited(asBytes(ciphertext, "the ciphertext"), 128),
      optionsOf(options).layout,
    );
  }
}
