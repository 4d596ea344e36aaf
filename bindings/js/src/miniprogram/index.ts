// For hosts that load WebAssembly only from a file and give random bytes only to a callback.

import { asBytes, type Bytes, concat, EMPTY } from "../bytes.js";
import { entropy } from "../entropy.js";
import { demand, fail } from "../errors.js";
import { engine } from "../sm/engine.js";

export * from "../index.js";
export * as smCrypto from "../sm-crypto/index.js";

export interface Host {
  /** Loads jadeseal.wasm, as `WXWebAssembly.instantiate(path, imports)` does. */
  instantiate(imports: WebAssembly.Imports): Promise<{ instance: { exports: object } }>;
  /** Secure random bytes, as `wx.getRandomValues` gives. */
  randomBytes(length: number): Promise<Bytes> | Bytes;
}

/** Enough for 2,048 keys or encryptions, or twice as many signatures. */
const POOL = 1 << 16;

engine.instantiate = () => fail("UNSUPPORTED_PLATFORM", "await init() before any other call");
entropy.fill = () => fail("NO_ENTROPY", "await init() before any other call");

async function draw(host: Host): Promise<Uint8Array> {
  try {
    const bytes = asBytes(await host.randomBytes(POOL), "the result", [POOL]);
    demand(new Set(bytes).size === 256, "its bytes are not random");
    return bytes;
  } catch (error) {
    return fail("NO_ENTROPY", `randomBytes failed: ${describe(error)}`);
  }
}

async function load(host: Host): Promise<WebAssembly.Instance> {
  try {
    return (await host.instantiate(engine.imports)).instance as WebAssembly.Instance;
  } catch (error) {
    return fail(
      "UNSUPPORTED_PLATFORM",
      `jadeseal.wasm, which needs WebAssembly SIMD, did not load: ${describe(error)}`,
    );
  }
}

/** WeChat rejects with plain objects. */
const describe = (error: unknown): string =>
  (error as { errMsg?: string } | undefined)?.errMsg ?? String(error);

/** Runs `work` in the background unless it is still running. After a failure, the next call tries again. */
function oneAtATime(work: () => Promise<void>): () => void {
  let running = false;
  const end = (): void => {
    running = false;
  };
  return () => {
    if (!running) work().then(end, end);
    running = true;
  };
}

/** Loads the module and fills a pool of random bytes. Every later call is synchronous. */
export async function init(host: Host): Promise<void> {
  let pool: Uint8Array = EMPTY;
  const addToPool = async (): Promise<void> => {
    const fresh = await draw(host);
    const spent = pool;
    pool = concat(spent, fresh);
    spent.fill(0);
    fresh.fill(0);
  };
  await addToPool();
  const refill = oneAtATime(addToPool);
  entropy.fill = (bytes) => {
    if (pool.length - bytes.length < POOL / 2) refill();
    if (bytes.length > pool.length) fail("NO_ENTROPY", "the pool is empty");
    bytes.set(pool.subarray(0, bytes.length));
    pool = pool.fill(0, 0, bytes.length).subarray(bytes.length);
  };

  engine.load = () => load(host);
  await engine.start();
}
