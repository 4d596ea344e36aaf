// A worker of its own, so that the other libraries load only when they are timed.

// @ts-expect-error sm-crypto has no types.
import smCrypto from "sm-crypto";

import { peerRows } from "../../../../bench/js/rows.mjs";
import { measure } from "../../../../bench/js/timer.mjs";
import { serve } from "./given.js";

let rows: ReturnType<typeof peerRows> | undefined;

/** Gives nothing past the last row. */
async function time(
  index: number,
): Promise<{ name: string; unit: string; rates: Record<string, number> } | undefined> {
  const row = (await (rows ??= peerRows(smCrypto)))[index];
  return (
    row && { name: row.name, unit: row.unit, rates: (await measure(row, 5, 40)) as Record<string, number> }
  );
}

export const jobs = { time };
serve(jobs);
