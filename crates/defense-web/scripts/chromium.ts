/** The Chromium that is installed here. Playwright downloads none. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  folders.map((folder) => join(folder, name)),
);
const executablePath = process.env.DEFENSE_CHROMIUM ?? candidates.find(existsSync);
if (!executablePath) throw new Error("no Chromium on PATH: install it, or set DEFENSE_CHROMIUM to its program");

export const LAUNCH: LaunchOptions = { executablePath };
