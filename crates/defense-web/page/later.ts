/** Calls made in the worker, so that typing never waits for them. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Arguments } from "../generated/arguments.js";
import type { Results } from "../generated/results.js";
import type { Call, Outcome } from "../js/engine.js";
import type { Job } from "./worker.js";

let engine: { worker: Worker; module: WebAssembly.Module } | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** A file of the same build as this script, whose query keeps a cache from mixing two builds. */
export function beside(file: string): URL {
  return new URL(file + new URL(import.meta.url).search, import.meta.url);
}

export function startWorker(module: WebAssembly.Module): void {
  engine = { worker: new Worker(beside("worker.js")), module };
}

export interface Later<T> {
  /** The newest outcome, which while busy is that of an earlier input. */
  outcome?: Outcome<T>;
  isBusy: boolean;
}

/** Makes the call whenever its input changes. Inputs that are overtaken while they wait are skipped. */
export function useLater<C extends Call>(name: C, input: Arguments[C]): Later<Results[C]> {
  const wanted = JSON.stringify(input);
  const [done, setDone] = useState<{ wanted: string; outcome: Outcome<Results[C]> }>();
  useLayoutEffect(() => {
    let isWanted = true;
    queue = queue.then(async () => {
      if (isWanted) setDone({ wanted, outcome: await post(name, JSON.parse(wanted)) });
    });
    return () => {
      isWanted = false;
    };
  }, [name, wanted]);
  return { outcome: done?.outcome, isBusy: done?.wanted !== wanted };
}

function post<C extends Call>(name: C, input: Arguments[C]): Promise<Outcome<Results[C]>> {
  if (!engine) throw new Error("the worker has not been started");
  const { worker, module } = engine;
  return new Promise((resolve) => {
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => {
      const message = `The engine stopped (${event.message}). This is a bug: please report it, with this page's link.`;
      resolve({ fault: { code: "unsupported", message, field: null } });
      worker.terminate();
      startWorker(module);
    };
    worker.postMessage({ module, name, input } satisfies Job);
  });
}
