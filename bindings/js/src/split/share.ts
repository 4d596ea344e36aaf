// One side's part of a key.

import type { Data, Output } from "../bytes.js";
import { demand } from "../errors.js";
import { figure, known, type Protection } from "../files/inputs.js";
import { hidden, hide } from "../hidden.js";
import { decodeUtf8 } from "../utf8.js";
import { files } from "./module.js";

/** What a key is for. None does both. */
export type Purpose = "sign" | "decrypt";

export interface ShareProtection extends Protection {
  /** `null` leaves the share in clear. */
  password: Data | null;
}

/** @internal The share in DER, as the module takes it. */
export function secretOf(share: Share): Output {
  demand(share instanceof Share, "share must be a Share");
  const der = hidden<Output>(share);
  demand(der[0], "the share has been destroyed");
  return der;
}

/** One side's part of a key. It never changes, and only `toPem` reveals it. */
export class Share {
  /** The point in 65 bytes, which no refresh changes. */
  readonly publicKey: Output;
  readonly role: "client" | "server";
  readonly purpose: Purpose;
  /** How many refreshes it has been through. */
  readonly epoch: number;
  /** 1 for a new key. Store a share only in place of the revision before it. */
  readonly revision: number;
  /** Whether the server also holds the next epoch, and has yet to hear that the client does. */
  readonly isRefreshing: boolean;

  /** @internal */
  constructor([der, point, facts]: Output[]) {
    const [role, purpose, epoch, revision, isRefreshing] = decodeUtf8(facts).split(" ");
    hide(this, der);
    this.publicKey = point;
    this.role = role as Share["role"];
    this.purpose = purpose as Purpose;
    this.epoch = Number(epoch);
    this.revision = Number(revision);
    this.isRefreshing = isRefreshing === "true";
  }

  /** Reads a share in PEM, DER, base64 or hex. */
  static from(file: Data, options?: { password?: Data }): Share {
    return new Share(files.call("read_share", { file, password: known(options, "password").password }));
  }

  toPem(protection: ShareProtection): string {
    const { password, cipher, iterations } = known(protection, "password", "cipher", "iterations");
    demand(password !== undefined, "give a password, or null to leave the share in clear");
    const given = { password: password ?? undefined, cipher, iterations: figure(iterations) };
    const [pem] = files.call("write_share", { share: secretOf(this), ...given });
    const text = decodeUtf8(pem);
    pem.fill(0);
    return text;
  }

  /** Wipes the share. An open exchange keeps its own copy until it ends. */
  destroy(): void {
    hidden<Output>(this).fill(0);
  }
}
