/** What a visitor downloads. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PAGE } from "./paths.js";

/** The bytes of all the page's files, each compressed as a server would. */
export function pageSize(compress: (file: Buffer) => Buffer): number {
  return readdirSync(PAGE).reduce((sum, file) => sum + compress(readFileSync(join(PAGE, file))).length, 0);
}
