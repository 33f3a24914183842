/** What a visitor downloads. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PAGE } from "./paths.js";

/** What the page does not fetch until it has shown figures, or a link is followed. */
const LATER = ["rest.wasm", "worker.js", "licences.txt"];

/** The bytes of the page's files, each compressed as a server would: those before the first figures, and all. */
export function pageSize(compress: (file: Buffer) => Buffer): { first: number; all: number } {
  const size = { first: 0, all: 0 };
  for (const file of readdirSync(PAGE)) {
    const bytes = compress(readFileSync(join(PAGE, file))).length;
    size.all += bytes;
    if (!LATER.includes(file)) size.first += bytes;
  }
  return size;
}
