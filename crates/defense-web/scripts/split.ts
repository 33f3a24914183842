/**
 * Splits the engine in two with Binaryen's `wasm-split`: the functions that the first figures need,
 * and the rest, which `page/load.ts` fetches afterwards. The texts that `rulesets/src/text.rs` marks
 * as late go with the rest.
 */

import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { call, start } from "../js/engine.js";
import { sideOf } from "../page/side.js";
import { example } from "../page/state.js";

const INSTRUMENTED = "generated/instrumented.wasm";
const PROFILE = "generated/profile";
const WASM_PAGE = 1 << 16;
const PROFILE_PAGES = 16;
const [OPENING, CLOSING] = ["\0<late>", "</late>\0"];

/** What the page asks before it shows the figures of its example, in any release. */
function showFirstFigures(): void {
  const { releases = [], latest = "" } = call("rulesets", {}).value ?? {};
  call("figures", {});
  for (const rival of releases) {
    call("names", { rules: rival });
    for (const spell of ["", "Blink"]) {
      sideOf("rival", { ...example(latest), rival, spell });
      sideOf("own", { ...example(rival), spell });
    }
  }
}

/** Where each late text stands among `bytes`, with its marks. */
function lateSpans(bytes: Buffer): [start: number, end: number][] {
  const spans: [number, number][] = [];
  for (let start = bytes.indexOf(OPENING); start >= 0; start = bytes.indexOf(OPENING, start + 1)) {
    spans.push([start, bytes.indexOf(CLOSING, start) + CLOSING.length]);
  }
  return spans;
}

/** A custom section named `late`, which has the address, the length and the bytes of each late text. */
function lateSection(memory: Buffer): Buffer {
  const texts = lateSpans(memory).flatMap(([start, end]) => [
    Buffer.from(Uint32Array.of(start, end - start).buffer),
    memory.subarray(start, end),
  ]);
  const body = Buffer.concat([Buffer.from("\x04late"), ...texts]);
  // The size, as an LEB128 number of four bytes.
  const size = [0, 7, 14, 21].map((shift) => ((body.length >> shift) & 0x7f) | (shift < 21 ? 0x80 : 0));
  return Buffer.concat([Buffer.from([0, ...size]), body]);
}

export async function split(program: string, whole: string, first: string, rest: string): Promise<void> {
  const run = (...options: string[]) => execFileSync(program, [whole, ...options], { stdio: "inherit" });
  run("--instrument", "--output", INSTRUMENTED);
  const exports = await start(readFileSync(INSTRUMENTED));
  const memory = exports.memory as WebAssembly.Memory;
  const late = lateSection(Buffer.from(memory.buffer));
  showFirstFigures();

  const writeProfile = exports.__write_profile as (at: number, room: number) => number;
  const at = memory.grow(PROFILE_PAGES) * WASM_PAGE;
  const length = writeProfile(at, PROFILE_PAGES * WASM_PAGE);
  writeFileSync(PROFILE, new Uint8Array(memory.buffer, at, length));
  run("--profile", PROFILE, "--placeholder-namespace", "placeholder", "-o1", first, "-o2", rest);

  // Zeros keep every address as it was, and take no room once they are compressed.
  const module = readFileSync(first);
  for (const [start, end] of lateSpans(module)) module.fill(0, start, end);
  writeFileSync(first, module);
  appendFileSync(rest, late);
}
