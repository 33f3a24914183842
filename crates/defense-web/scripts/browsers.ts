/** The browsers that are installed here. Playwright downloads none. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

function find(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const program = process.env[variable] ?? candidates.find(existsSync);
  if (!program) throw new Error(`no ${names[0]} on PATH: install it, or set ${variable} to its program`);
  return program;
}

export const CHROMIUM: LaunchOptions = {
  executablePath: find("DEFENSE_CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
};

export function firefox(): string {
  return find("DEFENSE_FIREFOX", "firefox", "firefox-esr");
}
