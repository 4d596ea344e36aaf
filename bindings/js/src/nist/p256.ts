import { asBytes, type Bytes, type Data, type Output } from "../bytes.js";
import { demand } from "../errors.js";
import { readSignature, type SignatureOptions } from "../formats/signature.js";
import {
  makeSecret,
  PrivateKeyBase,
  PublicKeyBase,
  readPoint,
  readSecret,
  type Secret,
  secretOf,
} from "../keys.js";
import { engine, P256 } from "./engine.js";
import { hash } from "./sha256.js";

export type { SignatureOptions };

export class PublicKey extends PublicKeyBase {
  /** Reads a point, a public key's file or a certificate, as bytes, PEM, hex or base64. */
  static fromPublic(saved: Data): PublicKey {
    return new PublicKey(P256, readPoint(P256, saved, false));
  }

  /** Like `fromPublic`, but takes a private key's file too. */
  static from(saved: Data): PublicKey {
    return new PublicKey(P256, readPoint(P256, saved, true));
  }

  /** Checks an ECDSA signature over SHA-256. Throws if it is malformed. */
  verify(message: Data, signature: Bytes, options?: SignatureOptions): boolean {
    return this.verifyDigest(hash(message), signature, options);
  }

  verifyDigest(digest: Bytes, signature: Bytes, options?: SignatureOptions): boolean {
    const inputs = [this.toBytes(), asBytes(digest, "the digest", [32]), readSignature(signature, options)];
    return engine.call("verify", inputs)[0][0] === 1;
  }
}

export class PrivateKey extends PrivateKeyBase {
  readonly publicKey: PublicKey;

  private constructor(secret: Secret) {
    super(P256, secret);
    this.publicKey = new PublicKey(P256, secret[2]);
  }

  static generate(): PrivateKey {
    return new PrivateKey(makeSecret(P256));
  }

  /** Reads a number, PKCS#8 or SEC1, as bytes, PEM, hex or base64. */
  static from(saved: Data): PrivateKey {
    return new PrivateKey(readSecret(P256, saved));
  }

  /** ECDSA over SHA-256. */
  sign(message: Data, options?: SignatureOptions): Output {
    return this.signDigest(hash(message), options);
  }

  /** The x of the shared point. Pass it through a KDF before using it as a key. */
  ecdh(peer: PublicKey): Output {
    demand(peer instanceof PublicKey, "the peer must be a P-256 PublicKey");
    return engine.call("ecdh", [secretOf(this, P256)[0], peer.toBytes()])[0];
  }
}
