// What passes between the page and its workers.

export type Form = "auto" | "text" | "hex" | "base64";

/** What a box holds, not yet decoded. */
export interface Given {
  label: readonly [string, string];
  form: Form;
  bytes: Uint8Array;
}

/** An error, with the label of the box that is at fault. */
export interface Problem {
  message: string;
  code?: string;
  label?: Given["label"];
}

export type Outcome<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

export type Jobs = Record<string, (...inputs: never[]) => unknown>;

export function problemOf(error: unknown): Problem {
  const { message, code, label } = error as Problem;
  return { message, code, label };
}

/** Answers each `[name, inputs]` that a `Lane` posts. */
export function serve(jobs: Jobs): void {
  onmessage = async ({ data: [name, inputs] }: MessageEvent<[string, never[]]>) => {
    try {
      postMessage({ value: await jobs[name](...inputs) });
    } catch (error) {
      postMessage({ problem: problemOf(error) });
    }
  };
}
