/** The WebAssembly module's calls, with their types. The page and the package share this. */

import type { Arguments } from "../generated/arguments.js";
import * as glue from "../generated/defense.js";
import type { Fault, Reading, Results } from "../generated/results.js";

export type Call = keyof Arguments;
/** What a call gives: its result, or why there is none. */
export type Outcome<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

/** Starts the engine. Nothing else here works until it has. */
export async function start(wasm: glue.InitInput): Promise<WebAssembly.Exports> {
  return { ...(await glue.default({ module_or_path: wasm })) };
}

export function call<C extends Call>(name: C, input: Arguments[C]): Outcome<Results[C]> {
  return JSON.parse(glue.call(name, JSON.stringify(input, refusingNaN)));
}

/** Reads a morgue, or a character in TOML or JSON. `name` is for messages. */
export function read(file: string | Uint8Array, name: string): Outcome<Reading> {
  return JSON.parse(glue.read(name, new TextEncoder().encode(decoded(file))));
}

/** The text of a file: UTF-16 if it opens with that byte order mark, and else UTF-8. */
export function decoded(file: string | Uint8Array): string {
  if (typeof file === "string") return file;
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[file.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(file);
}

/** JSON writes NaN and Infinity as null, which would pass for a value left out. As text they fail. */
function refusingNaN(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}
