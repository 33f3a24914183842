/** Where the build puts things. */

import { fileURLToPath } from "node:url";

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const PAGE = fromRoot("target/web");
export const PACKAGE = fromRoot("target/npm");
