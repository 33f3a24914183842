/**
 * Loading the engine, which comes in two parts (see `scripts/split.ts`). In the first, each function
 * of the second is a placeholder: an import named by its place in the table of functions, which the
 * second part fills when it is linked.
 */

import { addImports } from "../generated/defense.js";
import type { Fault } from "../generated/results.js";
import { start } from "../js/engine.js";

/** The compiled parts. A build that was not split has no second. */
export type Parts = [first: WebAssembly.Module, rest?: WebAssembly.Module];

export const REST = "rest.wasm";

let first: WebAssembly.Module | undefined;
let rest: WebAssembly.Module | undefined;
let primary: WebAssembly.Exports = {};
let fetching: Promise<void> | undefined;

/** A file of the same build as this script, whose query keeps a cache from mixing two builds. */
export function beside(file: string): URL {
  return new URL(file + new URL(import.meta.url).search, import.meta.url);
}

export function unloaded(file: string): Fault {
  const message = `A part of the page, \`${file}\`, did not load. Check your connection, and whatever blocks scripts.`;
  return { code: "unsupported", message, field: null };
}

/** A call needed the second part at once, and it did not come. The engine must then be started anew. */
export class Unloaded extends Error {
  constructor() {
    super(unloaded(REST).message);
  }
}

async function compiled(file: string): Promise<WebAssembly.Module> {
  const response = await fetch(beside(file));
  if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Starts the engine from its first part, or from both if they are at hand. */
export async function load(given?: Parts): Promise<void> {
  if (first) return;
  const module = given?.[0] ?? (await compiled("defense.wasm"));
  addImports({ placeholder: new Proxy({}, { get: (_, place) => placeholder(Number(place)) }) });
  primary = await start(module);
  first = module;
  if (given?.[1]) link(given[1]);
}

/** Both parts, once the second has arrived. After a failure, another call tries again. */
export async function wholeEngine(): Promise<Parts> {
  if (!first) throw new Error("the engine has not been started");
  const isSplit = WebAssembly.Module.imports(first).some((it) => it.module === "placeholder");
  if (isSplit && !rest) {
    fetching ??= compiled(REST)
      .then(link)
      .finally(() => (fetching = undefined));
    await fetching;
  }
  return [first, rest];
}

function link(module: WebAssembly.Module): void {
  if (rest) return;
  new WebAssembly.Instance(module, { primary });
  WebAssembly.Module.customSections(module, "late").forEach(restoreTexts);
  rest = module;
}

/** Puts back the texts that were taken out of the first part. */
function restoreTexts(section: ArrayBuffer): void {
  const memory = new Uint8Array((primary.memory as WebAssembly.Memory).buffer);
  const numbers = new DataView(section);
  for (let at = 0; at < section.byteLength; ) {
    const length = numbers.getUint32(at + 4, true);
    memory.set(new Uint8Array(section, at + 8, length), numbers.getUint32(at, true));
    at += 8 + length;
  }
}

/** The engine cannot pause in the middle of a call, so one that needs the second part early blocks for it. */
function placeholder(place: number): (...values: unknown[]) => unknown {
  return (...values) => {
    link(new WebAssembly.Module(fetchedAtOnce(REST)));
    const table = Object.values(primary).findLast((it) => it instanceof WebAssembly.Table);
    return table?.get(place)(...values);
  };
}

function fetchedAtOnce(file: string): Uint8Array<ArrayBuffer> {
  const request = new XMLHttpRequest();
  request.open("GET", beside(file), false);
  // A request that blocks can give only text. This encoding keeps each byte in a character's low half.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    throw new Unloaded();
  }
  if (request.status !== 200) throw new Unloaded();
  return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
}
