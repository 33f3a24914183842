/** Calls made in the worker, so that typing never waits for them. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Arguments } from "../generated/arguments.js";
import type { Fault, Results } from "../generated/results.js";
import type { Call, Outcome } from "../js/engine.js";
import { beside, REST, unloaded, wholeEngine } from "./load.js";
import type { Job } from "./worker.js";

/** How long a call that is no longer wanted may keep the others waiting. */
const PATIENCE_MS = 400;

let worker: Worker | undefined;
/** Stops the call that the worker is making, which then has no reply. */
let abandon: (() => void) | undefined;
let queue: Promise<unknown> = Promise.resolve();
/** How to ask again, for each call on the page that the worker failed. */
const retries = new Set<() => void>();

export interface Later<T> {
  /** The newest outcome, which while busy is that of an earlier input. */
  outcome?: Outcome<T>;
  isBusy: boolean;
  /** Present if the fault is the worker's, and not the input's. */
  retry?: () => void;
}

type Reply<T> = Outcome<T> & { hasStopped?: boolean };

/**
 * Makes the call whenever its input changes, unless there is none. Inputs that are overtaken while
 * they wait are skipped. With `isWaiting`, an input is on its way, and the last outcome is kept.
 */
export function useLater<C extends Call>(
  name: C,
  input: Arguments[C] | undefined,
  isWaiting = false,
): Later<Results[C]> {
  const wanted = JSON.stringify(input ?? null);
  const [done, setDone] = useState<{ wanted: string; reply: Reply<Results[C]> }>();
  useLayoutEffect(() => {
    if (wanted === "null") return;
    let isWanted = true;
    let isRunning = false;
    function ask(): void {
      queue = queue.then(async () => {
        if (!isWanted) return;
        isRunning = true;
        const reply = await post(name, JSON.parse(wanted));
        isRunning = false;
        if (!reply) return;
        if (reply.hasStopped && isWanted) retries.add(again);
        setDone({ wanted, reply });
      });
    }
    function again(): void {
      retries.delete(again);
      setDone(undefined);
      ask();
    }
    ask();
    return () => {
      isWanted = false;
      retries.delete(again);
      if (isRunning) setTimeout(() => isRunning && abandon?.(), PATIENCE_MS);
    };
  }, [name, wanted]);
  if (!input && !isWaiting) return { isBusy: false };
  return {
    outcome: done?.reply,
    isBusy: done?.wanted !== wanted,
    retry: done?.reply.hasStopped ? retryAll : undefined,
  };
}

function retryAll(): void {
  for (const again of [...retries]) again();
}

async function post<C extends Call>(name: C, input: Arguments[C]): Promise<Reply<Results[C]> | undefined> {
  abandon = undefined;
  const parts = await wholeEngine().catch(() => undefined);
  if (!parts) return { fault: unloaded(REST), hasStopped: true };
  return new Promise((resolve) => {
    worker ??= new Worker(beside("worker.js"), { type: "module" });
    worker.onmessage = (event) => resolve(event.data);
    function stop(reply?: Reply<Results[C]>): void {
      worker?.terminate();
      worker = undefined;
      resolve(reply);
    }
    abandon = stop;
    worker.onerror = (event) => {
      stop({ fault: event.message ? stopped(event.message) : unloaded("worker.js"), hasStopped: true });
    };
    worker.postMessage({ parts, name, input } satisfies Job);
  });
}

function stopped(cause: string): Fault {
  const message = `The engine stopped (${cause}). This is a bug: please report it, with this page's link.`;
  return { code: "unsupported", message, field: null };
}
