// Interleaved best-of timing, for Node and the browsers.

const pause = () => new Promise((resolve) => setTimeout(resolve));

/** Calls a second, over at least `milliseconds`. */
function rate(work, milliseconds) {
  const start = performance.now();
  let [calls, elapsed] = [0, 0];
  for (let batch = 1; elapsed < milliseconds; batch = Math.ceil(calls / 8)) {
    for (let i = 0; i < batch; i++) work();
    calls += batch;
    elapsed = performance.now() - start;
  }
  return (1000 * calls) / elapsed;
}

/** Each contender's best rate in the row's unit. They take turns, so that drift falls on all alike. */
export async function measure({ contenders, scale = 1 }, rounds, milliseconds) {
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, work] of Object.entries(contenders)) {
      best[name] = Math.max(best[name] ?? 0, scale * rate(work, milliseconds));
      await pause();
    }
  }
  return best;
}
