/** The kind of failure. Later releases may add kinds; messages may change. */
export type ErrorCode =
  | "INVALID_ARGUMENT"
  | "INVALID_ENCODING"
  | "INVALID_KEY"
  | "INVALID_SIGNATURE"
  | "INVALID_CIPHERTEXT"
  | "INVALID_PASSWORD"
  | "DECRYPTION_FAILED"
  | "REJECTED"
  | "EXCHANGE_FAILED"
  | "TOO_LARGE"
  | "NO_ENTROPY"
  | "UNSUPPORTED_PLATFORM";

/** What every call throws. Its message never quotes a secret. */
export class JadesealError extends Error {
  override readonly name = "JadesealError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function fail(code: ErrorCode, message: string): never {
  throw new JadesealError(code, message);
}

export function badKey(message: string): never {
  fail("INVALID_KEY", message);
}

export function demand(holds: unknown, message: string): asserts holds {
  if (!holds) fail("INVALID_ARGUMENT", message);
}

/** An ID, a mode or a flag in place of the options would otherwise be ignored. `map` passes a number. */
export function optionsOf<T extends object>(options: T | undefined): Partial<T> {
  const object = Object(options) as T;
  demand(
    !("length" in object || "byteLength" in object) && (options as unknown) !== true,
    "options must be an object, such as { id }",
  );
  return object;
}

export function checkInteger(value: number, what: string, least: number, most: number): number {
  const holds = Number.isInteger(value) && value >= least && value <= most;
  demand(holds, `${what} must be an integer from ${least} to ${most}`);
  return value;
}

export function checkChoice<T extends string>(value: T, what: string, choices: readonly T[]): T {
  demand(choices.includes(value), `${what} must be one of ${choices.join(", ")}`);
  return value;
}
