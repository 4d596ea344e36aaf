// The SM2 key exchange (GB/T 32918.3).

import { asBytes, type Bytes, type Data, EMPTY, type Output } from "../bytes.js";
import { demand, optionsOf } from "../errors.js";
import { roomForKey } from "../hashing.js";
import { hidden, hide } from "../hidden.js";
import { secretOf } from "../keys.js";
import { engine, SM2 } from "./engine.js";
import { PrivateKey, PublicKey, signerId } from "./keys.js";

export interface ExchangeOptions {
  key: PrivateKey;
  peerKey: PublicKey;
  /** Each ID defaults to `1234567812345678`. */
  id?: Data;
  peerId?: Data;
  /** By default a new key. One that is given must never be used again, and the exchange destroys it. */
  ephemeral?: PrivateKey;
}

export interface Agreement {
  key: Output;
  /** The hash to send to the peer. */
  confirmation: Output;
}

export interface Response extends Agreement {
  /** Checks the initiator's hash, and throws if it is wrong. */
  confirm(confirmation: Bytes): void;
}

function pointOf(key: PublicKey): Output {
  demand(key instanceof PublicKey, "the peer's keys must be SM2 PublicKeys");
  return key.toBytes();
}

type Agree = (responding: 0 | 1, peer: PublicKey, length: number, confirmation: Uint8Array) => Output[];

/** One side of one exchange. */
abstract class Side {
  /** The key to send to the peer. */
  readonly ephemeral: PublicKey;

  constructor(options: ExchangeOptions) {
    const {
      key,
      id,
      peerKey,
      peerId,
      ephemeral = PrivateKey.generate(),
    } = optionsOf(options) as ExchangeOptions;
    const identities = [new Uint8Array(signerId(id)), pointOf(peerKey), new Uint8Array(signerId(peerId))];
    let used = false;
    this.ephemeral = ephemeral.publicKey;
    hide<Agree>(this, (responding, peer, length, confirmation) => {
      demand(!used, "this exchange is over");
      const own = [key, ephemeral].map((each) => secretOf(each, SM2)[0]);
      const inputs = [...own, ...identities, pointOf(peer), roomForKey(length), confirmation];
      used = true;
      try {
        return engine.call("exchange", inputs, responding);
      } finally {
        ephemeral.destroy();
      }
    });
  }
}

const asConfirmation = (bytes: Bytes): Uint8Array => asBytes(bytes, "the confirmation", [32]);

/** The side that speaks first, A in the standard. */
export class Initiator extends Side {
  /** Checks the responder's confirmation and derives `length` bytes of key. */
  finish(peerEphemeral: PublicKey, length: number, peerConfirmation: Bytes): Agreement {
    const [key, confirmation] = hidden<Agree>(this)(
      0,
      peerEphemeral,
      length,
      asConfirmation(peerConfirmation),
    );
    return { key, confirmation };
  }

  /** The key alone, for protocols that leave out the confirmations. */
  finishUnconfirmed(peerEphemeral: PublicKey, length: number): Output {
    return hidden<Agree>(this)(0, peerEphemeral, length, EMPTY)[0];
  }
}

/** The side that answers, B in the standard. */
export class Responder extends Side {
  /** Derives `length` bytes of key. Until `confirm` passes, nothing shows that the initiator has it too. */
  respond(peerEphemeral: PublicKey, length: number): Response {
    const [key, confirmation, waiting] = hidden<Agree>(this)(1, peerEphemeral, length, EMPTY);
    return {
      key,
      confirmation,
      confirm(received) {
        engine.call("confirm", [waiting, asConfirmation(received)]);
      },
    };
  }
}
