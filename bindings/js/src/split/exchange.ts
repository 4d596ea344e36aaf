// One side of one exchange.

import { asBytes, type Bytes, type Data, type Output } from "../bytes.js";
import { demand } from "../errors.js";
import { flag, known } from "../files/inputs.js";
import type { Arguments, Call } from "../files/module.js";
import { hidden, hide } from "../hidden.js";
import type { Layout } from "../sm/ciphertext.js";
import { files } from "./module.js";
import { Request } from "./request.js";
import { type Purpose, secretOf, Share } from "./share.js";

/** Sends a message to the server, and gives its reply. */
export type Link = (message: Output) => Bytes | Promise<Bytes>;

export interface SignOptions {
  /** The signer ID, by default `1234567812345678`. */
  id?: Data;
  /** `der` (the default), or `raw` for r and s in 64 bytes. */
  encoding?: "der" | "raw";
}

interface State {
  call: Call;
  /** The number by which the module knows it. */
  exchange: string;
  isOpen?: boolean;
  isFinished?: boolean;
  outgoing?: Output;
  result?: Output;
  share?: Share;
}

const OVER = "the exchange is over, and each serves once";
let started = 0;

function advance(state: State, name: string, given: Arguments): void {
  state.isOpen = false;
  state.outgoing = undefined;
  const [outgoing, result, [isFinished], ...share] = state.call(name, { ...given, exchange: state.exchange });
  state.isFinished = isFinished === 1;
  state.isOpen = !state.isFinished;
  if (outgoing.length) state.outgoing = outgoing;
  if (result.length) state.result = result;
  if (share.length) state.share = new Share(share);
}

/**
 * One side of one exchange. It does no I/O, and cannot be copied, saved or tried again.
 *
 * After it starts, and after each `receive`: store what `takeShare` gives, if anything, and then send
 * `outgoing`. The server has the last word. `run` does all this for a client.
 */
export class Exchange {
  private constructor(name: string, given: Arguments) {
    hide<State>(this, { call: files.pin(), exchange: String(started++) });
    advance(hidden(this), name, given);
  }

  /** The client's side of making a key. Its share comes at the end. */
  static generate(purpose: Purpose): Exchange {
    return new Exchange("generate", { purpose });
  }

  /** The client's side of signing a message of at most 1 MiB, which the server sees. */
  static sign(share: Share, message: Data, options?: SignOptions): Exchange {
    return new Exchange("sign", {
      share: secretOf(share),
      data: message,
      ...known(options, "id", "encoding"),
    });
  }

  /** Like `sign`, for the 32 bytes of e as they are. */
  static signDigest(share: Share, digest: Bytes, options?: Pick<SignOptions, "encoding">): Exchange {
    const given = { data: asBytes(digest, "the digest"), digest: flag(true), ...known(options, "encoding") };
    return new Exchange("sign", { share: secretOf(share), ...given });
  }

  /** The client's side of decrypting, in any layout unless one is named. */
  static decrypt(share: Share, ciphertext: Bytes, options?: { layout?: Layout }): Exchange {
    const given = { data: asBytes(ciphertext, "the ciphertext"), ...known(options, "layout") };
    return new Exchange("decrypt", { share: secretOf(share), ...given });
  }

  /** The client's side of replacing both shares. Never have two open for one key, in any tabs. */
  static refresh(share: Share): Exchange {
    return new Exchange("refresh", { share: secretOf(share) });
  }

  /** The server's side, for a request that its policy allows. Making a key needs no share. */
  static answer(request: Request, share?: Share): Exchange {
    demand(request instanceof Request, "request must be a Request");
    return new Exchange("answer", { message: hidden<Uint8Array>(request), share: share && secretOf(share) });
  }

  /** Whether it has succeeded, and awaits no more messages. */
  get isFinished(): boolean {
    return hidden<State>(this).isFinished === true;
  }

  /** Takes the other side's next message. Any refusal ends the exchange, and wipes its secrets. */
  receive(message: Bytes): void {
    const state = hidden<State>(this);
    demand(state.isOpen, OVER);
    advance(state, "receive", { message: asBytes(message, "the message") });
  }

  /** A share to store, durably and in place of the revision before it. If that fails, call `destroy`. */
  takeShare(): Share | undefined {
    const state = hidden<State>(this);
    const { share } = state;
    state.share = undefined;
    return share;
  }

  /** The message to send now. */
  outgoing(): Output {
    const { outgoing, share } = hidden<State>(this);
    demand(outgoing, OVER);
    demand(!share, "take and store the new share before sending the next message");
    return outgoing.slice();
  }

  /** The client's signature or plaintext, once it has finished. Either has been checked. */
  result(): Output {
    const { result } = hidden<State>(this);
    demand(result, "the exchange has given no signature or plaintext");
    return result.slice();
  }

  /** Runs a client to its end. Making or refreshing a key needs `store`, for its new share. */
  async run(link: Link, store?: (share: Share) => unknown): Promise<Exchange> {
    try {
      while (!this.isFinished) {
        this.receive(await link(this.outgoing()));
        const share = this.takeShare();
        if (!share) continue;
        demand(store, "the exchange gives a new share, so run needs a store");
        await store(share);
      }
      return this;
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** Wipes its secrets and its result. One that is dropped while open keeps its memory until then. */
  destroy(): void {
    const state = hidden<State>(this);
    const { call, exchange, isOpen, result } = state;
    result?.fill(0);
    this.takeShare()?.destroy();
    Object.assign(state, { isOpen: false, outgoing: undefined, result: undefined });
    if (isOpen) call("abandon", { exchange });
  }
}
