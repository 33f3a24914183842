/** A second engine, for the calls that are too slow to make between two keys. */

import type { Arguments } from "../generated/arguments.js";
import { type Call, call, start } from "../js/engine.js";

export interface Job {
  module: WebAssembly.Module;
  name: Call;
  input: Arguments[Call];
}

self.onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    await start(data.module);
    self.postMessage(call(data.name, data.input));
  } catch (error) {
    self.reportError(error);
  }
};
