/**
 * Splits the engine in two with Binaryen's `wasm-split`: the functions that the first figures need,
 * and the rest, which `page/load.ts` fetches afterwards.
 */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { call, start } from "../js/engine.js";
import { sideOf } from "../page/side.js";
import { example } from "../page/state.js";

const INSTRUMENTED = "generated/instrumented.wasm";
const PROFILE = "generated/profile";
const WASM_PAGE = 1 << 16;
const PROFILE_PAGES = 16;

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

export async function split(program: string, whole: string, first: string, rest: string): Promise<void> {
  const run = (...options: string[]) => execFileSync(program, [whole, ...options], { stdio: "inherit" });
  run("--instrument", "--output", INSTRUMENTED);
  const exports = await start(readFileSync(INSTRUMENTED));
  showFirstFigures();

  const memory = exports.memory as WebAssembly.Memory;
  const writeProfile = exports.__write_profile as (at: number, room: number) => number;
  const at = memory.grow(PROFILE_PAGES) * WASM_PAGE;
  const length = writeProfile(at, PROFILE_PAGES * WASM_PAGE);
  writeFileSync(PROFILE, new Uint8Array(memory.buffer, at, length));
  run("--profile", PROFILE, "--placeholder-namespace", "placeholder", "-o1", first, "-o2", rest);
}
