/** Calls made in workers, so that typing never waits for them. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Arguments } from "../generated/arguments.js";
import type { Fault, Results } from "../generated/results.js";
import type { Call, Outcome } from "../js/engine.js";
import { beside, REST, unloaded, wholeEngine } from "./load.js";
import type { Job } from "./worker.js";

/** How long a call that is no longer wanted may keep the others waiting. */
const PATIENCE_MS = 400;

/** A worker, and the calls that wait for it. */
interface Lane {
  worker?: Worker;
  /** Stops the call that the worker is making, which then has no reply. */
  abandon?: () => void;
  queue: Promise<unknown>;
}

/** The calls that are soon answered never wait for the others. */
const QUICK: Lane = { queue: Promise.resolve() };
const SLOW: Lane = { queue: Promise.resolve() };

/** How to ask again, for each call on the page that the worker failed. */
const retries = new Set<() => void>();

export interface Later<T> {
  /** The newest outcome, which while busy is that of an earlier input. */
  outcome?: Outcome<T>;
  isBusy: boolean;
  /** Whether the outcome is a first estimate for the present input, which is being sharpened. */
  isRough?: boolean;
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
  lane = QUICK,
): Later<Results[C]> {
  const wanted = JSON.stringify(input ?? null);
  const [done, setDone] = useState<{ wanted: string; reply: Reply<Results[C]> }>();
  useLayoutEffect(() => {
    if (wanted === "null") return;
    let isWanted = true;
    let isRunning = false;
    function ask(): void {
      lane.queue = lane.queue.then(async () => {
        if (!isWanted) return;
        isRunning = true;
        const reply = await post(lane, name, JSON.parse(wanted));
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
      if (isRunning) setTimeout(() => isRunning && lane.abandon?.(), PATIENCE_MS);
    };
  }, [name, wanted]);
  if (!input && !isWaiting) return { isBusy: false };
  return {
    outcome: done?.reply,
    isBusy: done?.wanted !== wanted,
    retry: done?.reply.hasStopped ? retryAll : undefined,
  };
}

/** The same for an answer that takes played fights. First comes an estimate, from the `rough` input. */
export function usePlayed<C extends Call>(
  name: C,
  input: Arguments[C] | undefined,
  rough: Arguments[C] | undefined = input && { ...input, quick: true },
  isWaiting = false,
): Later<Results[C]> {
  const first = useLater(name, rough, isWaiting);
  const full = useLater(name, first.isBusy ? undefined : input, isWaiting || Boolean(input), SLOW);
  const shown = useRef<Outcome<Results[C]>>(undefined);
  if (!full.isBusy) {
    shown.current = full.outcome;
    return full;
  }
  const isRough = !first.isBusy && Boolean(first.outcome?.value);
  if (isRough) shown.current = first.outcome;
  return { outcome: shown.current, isBusy: true, isRough };
}

function retryAll(): void {
  for (const again of [...retries]) again();
}

async function post<C extends Call>(lane: Lane, name: C, input: Arguments[C]): Promise<Reply<Results[C]> | undefined> {
  lane.abandon = undefined;
  const parts = await wholeEngine().catch(() => undefined);
  if (!parts) return { fault: unloaded(REST), hasStopped: true };
  return new Promise((resolve) => {
    lane.worker ??= new Worker(beside("worker.js"), { type: "module" });
    const { worker } = lane;
    worker.onmessage = (event) => resolve(event.data);
    function stop(reply?: Reply<Results[C]>): void {
      worker.terminate();
      lane.worker = undefined;
      resolve(reply);
    }
    lane.abandon = stop;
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
