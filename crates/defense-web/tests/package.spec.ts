/** The npm package as its users get it: packed, installed elsewhere, and run on the manual's examples. */

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { context } from "esbuild";
import type * as Package from "../js/index.js";
import { fromRoot, PACKAGE } from "../scripts/paths.js";
import { MORGUE, REFERENCE } from "./player.js";

const MANUAL = readFileSync(fromRoot("docs/embedding.md"), "utf8");

let project: string;
const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: project, encoding: "utf8" });
const installed = (): Promise<typeof Package> =>
  import(pathToFileURL(join(project, "node_modules/dcss-defense/index.js")).href);

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "defense-"));
  cpSync("examples", project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  const tarball = run("npm", "pack", "--silent", PACKAGE).trim();
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
});
test.afterAll(() => rmSync(project, { recursive: true }));

test("it runs in Node", () => {
  const printed = run(process.execPath, "node.mjs");
  expect(printed).toBe("0.13: AC 14, EV 5, SH 24\n0.34: AC 14, EV 8, SH 11\n");
  expect(MANUAL).toContain(printed);
});

test("it runs in a browser", async ({ page }) => {
  const server = await context({});
  try {
    const { port } = await server.serve({ servedir: project, host: "127.0.0.1", port: 0 });
    await page.goto(`http://127.0.0.1:${port}/browser.html`);
    await expect(page.locator("body")).toHaveText("AC 5");
  } finally {
    await server.dispose();
  }
});

test("its types stand alone, and catch mistakes", () => {
  const program = `
    import { type Answer, load } from "dcss-defense";
    const defense = await load();
    const answer: Answer = defense.calc({ id: 7, character: { skills: { shields: 9 } } }, { explain: true });
    const blocked: number | undefined = answer.odds?.blocked;
    // @ts-expect-error: there is no such skill
    defense.calc({ character: { skills: { sheilds: 9 } } });
    // @ts-expect-error: a figure is a number
    const sh: string = answer.sh;`;
  writeFileSync(join(project, "typed.ts"), program);
  const tsc = resolve("node_modules/typescript/bin/tsc");
  expect(run(process.execPath, tsc, "--strict", "--noEmit", "--module", "nodenext", "typed.ts")).toBe("");
});

test("each call answers", async () => {
  const defense = await (await installed()).load();
  const request = { ...defense.read(REFERENCE).request, attack: { monster: "yak" } };
  expect(defense.read(Buffer.from(MORGUE)).request.ruleset).toBe("0.29");
  expect(defense.odds(request, { rules: "0.28" }).odds.blocked).toBeCloseTo(7747 / 20539, 12);
  expect(defense.diff(request, "0.13", "0.34")).toMatchObject({ from: { sh: 24 }, to: { sh: 11 } });
  expect(defense.history(request).map((it) => it.ruleset)).toEqual(defense.rulesets().releases);
  expect(defense.compare(request, { try: ["no shield"] }).trials[0]?.change?.sh).toBe(-11);
  expect(defense.train(request, { by: "damage" }).skills.map((gain) => gain.to)).toEqual([11, 11, 11]);
  expect(defense.train(request).ranked_by).toBe("risk");
  expect(defense.compare(defense.read(MORGUE).request).verdict).toMatch(/^Nothing in the pack is better/);
  expect(defense.lookup("tower shield", { rules: "0.24" })[0]?.name).toBe("large shield");
  expect(defense.line("calc", { request })).toMatch(/^\[0\.34] Human, level 1: AC 14/);
  const sweep = defense.sweep(request, { vary: "shields=0..15:5", figures: ["shield_penalty"], rulesets: ["0.27"] });
  expect(sweep.rows.flatMap((row) => row.values)).toEqual([3, 2, 1, 0]);
  expect(defense.lookup("tower shield", "0.24")[0]?.name).toBe("large shield");
  expect(defense.calc({ morgue: String(MORGUE) }).character?.species).toBe("Minotaur");
  expect(defense.swing({ ...request, swing: { monster: "yak" } }).swing?.hit).toBeGreaterThan(0);
  expect(defense.duel({ ...request, duel: { monster: "yak" } }).duel?.death).toBeGreaterThan(0);
  expect(defense.figures()[0]).toMatchObject({ key: "ac", title: "AC", better: "more" });
  expect(defense.ask("changes", { from: "0.30", to: "0.31" }).changes.length).toBeGreaterThan(0);
  expect(defense.names("0.13").species).toContainEqual({ name: "Halfling" });
});

test("a duel is played as often as is asked, and the same each time", async () => {
  const defense = await (await installed()).load();
  const played = (simulate?: number) =>
    defense.duel({ morgue: MORGUE, duel: { monster: "ettin", simulate } }).duel?.simulated;
  const [few, usual] = [played(100), played()];
  expect([few?.fights, usual?.fights]).toEqual([100, 10_000]);
  expect(few?.hp_per_kill?.standard_error).toBeGreaterThan(usual?.hp_per_kill?.standard_error ?? Number.NaN);
  expect(played(100)).toEqual(few);
});

test("bad input throws an error with its code and field", async () => {
  const { load, DefenseError } = await installed();
  const defense = await load();
  const thrown = (code: string, field: string) => expect.objectContaining({ name: "DefenseError", code, field });
  expect(() => defense.calc({ character: { species: "Trowl" } })).toThrow(thrown("unknown_name", "character.species"));
  expect(() => defense.calc({ character: { str: Number.NaN } })).toThrow(thrown("syntax", "character.str"));
  expect(() => defense.read(new Uint8Array([0, 1, 2]))).toThrow(DefenseError);
});

test("the manual's examples are the files that are run", () => {
  const examples = {
    rust: ["shield_check", "advice"].map((name) => fromRoot(`crates/defense/examples/${name}.rs`)),
    js: ["examples/node.mjs"],
    html: ["examples/browser.html"],
  };
  for (const [language, files] of Object.entries(examples)) {
    // The manual shows a function's body without its indent.
    const flush = (text = "") => text.replace(/^ +/gm, "");
    const sources = flush(files.map((file) => readFileSync(file, "utf8")).join());
    const blocks = [...MANUAL.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))];
    expect(blocks.length, language).toBeGreaterThan(0);
    for (const [, block] of blocks) expect(sources).toContain(flush(block));
  }
});
