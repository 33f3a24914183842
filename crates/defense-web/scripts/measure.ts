/** `npm run measure [MORGUE]`: the built page's size, and how long an edit takes to show in each view. */

import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { context } from "esbuild";
import { ALL_VIEWS, MORGUE, Player } from "../tests/player.js";
import { CHROMIUM } from "./browsers.js";
import { PAGE } from "./paths.js";
import { pageSize } from "./size.js";

const EDITS = 11;
const FRAME_MS = 1000 / 60;

/** Run in the page: types a level, and times the new layout of the scoreboard, of the view's first answer, and of its last. */
async function edit(level: string): Promise<number[]> {
  const label = [...document.querySelectorAll("label")].find((it) => it.textContent === "Dodging");
  const input = label?.control as HTMLInputElement;
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  input.value = level;
  input.dispatchEvent(new Event("input"));
  // Preact draws in a microtask, which is ahead of this one.
  await Promise.resolve();
  document.body.getBoundingClientRect();
  const times = [performance.now() - start];
  const busy = "[aria-busy=true]";
  // A view's answer is its first frame. Lesser ones may follow below it.
  for (const isWaiting of [
    () => document.querySelector(".awaited")?.matches(`${busy}:not([data-rough=true])`),
    () => document.querySelector(busy),
  ]) {
    while (isWaiting()) {
      await new Promise((wake) =>
        new MutationObserver(wake).observe(document.body, { subtree: true, attributes: true }),
      );
    }
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

function median(times: number[]): string {
  const ms = times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
  return `${ms.toFixed(1)} ms, ${(ms / FRAME_MS).toFixed(1)} frames`;
}

for (const [name, compress] of Object.entries({ gzip: gzipSync, Brotli: brotliCompressSync })) {
  const [first, all] = Object.values(pageSize(compress)).map((bytes) => Math.round(bytes / 1000));
  console.log(`With ${name}: ${first} kB before the first figures, and ${all} kB in all.`);
}

const [server, browser] = await Promise.all([context({}), chromium.launch(CHROMIUM)]);
const { port } = await server.serve({ servedir: PAGE, host: "127.0.0.1", port: 0 });
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${port}/`);
const player = new Player(page);
await player.paste(process.argv[2] ? readFileSync(process.argv[2], "utf8") : MORGUE);

console.log("\n| View | Scoreboard | First answer | Whole view |\n|---|---|---|---|");
for (const view of ALL_VIEWS) {
  await player.view(view);
  const times: number[][] = [];
  for (let count = 0; count < EDITS; count++) times.push(await page.evaluate(edit, String(count / 2)));
  const columns = [0, 1, 2].map((column) => median(times.map((it) => it[column] ?? Number.NaN)));
  console.log(`| ${view} | ${columns.join(" | ")} |`);
}
await Promise.all([server.dispose(), browser.close()]);
