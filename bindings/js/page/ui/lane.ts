// A worker that answers only the latest request, so that a slow password never freezes the page.

import type { Jobs, Outcome } from "../worker/given.js";

/** Milliseconds that unwanted work may go on. Most ends sooner than a new worker could start. */
const GRACE = 500;

interface Request {
  message: [string, unknown[]];
  settle: (outcome: Outcome<unknown>) => void;
}

export class Lane<J extends Jobs> {
  private readonly script: string;
  private worker: Worker | undefined;
  private running: Request | undefined;
  private waiting: Request | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(source: string) {
    this.script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  /** Rejects with a `Problem`. It never settles if another request follows first. */
  ask<N extends keyof J & string>(name: N, ...inputs: Parameters<J[N]>): Promise<Awaited<ReturnType<J[N]>>> {
    return new Promise((resolve, reject) => {
      this.waiting = {
        message: [name, inputs],
        settle: ({ value, problem }) => (problem ? reject(problem) : resolve(value as never)),
      };
      if (this.running) this.timer ??= setTimeout(() => this.restart(), GRACE);
      else this.next();
    });
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.next();
  }

  private next(): void {
    clearTimeout(this.timer);
    [this.running, this.waiting, this.timer] = [this.waiting, undefined, undefined];
    if (this.running) (this.worker ??= this.start()).postMessage(this.running.message);
  }

  private start(): Worker {
    const worker = new Worker(this.script);
    const settle = (outcome: Outcome<unknown>): void => {
      if (!this.waiting) this.running?.settle(outcome);
    };
    worker.onmessage = ({ data }: MessageEvent<Outcome<unknown>>) => {
      if (worker !== this.worker) return;
      settle(data);
      this.next();
    };
    worker.onerror = ({ message }) => {
      if (worker !== this.worker) return;
      settle({ problem: { message: message ?? "this browser cannot run the page's worker" } });
      this.restart();
    };
    return worker;
  }
}
