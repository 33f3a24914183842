/** A second engine, for the calls that are too slow to make between two keys. */

import type { Arguments } from "../generated/arguments.js";
import { type Call, call } from "../js/engine.js";
import { load, type Parts } from "./load.js";

export interface Job {
  parts: Parts;
  name: Call;
  input: Arguments[Call];
}

self.onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    await load(data.parts);
    self.postMessage(call(data.name, data.input));
  } catch (error) {
    self.reportError(error);
  }
};
