/** The page's numbers against those that the command line prints, over real morgues where they are at hand. */

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import { fromRoot } from "../scripts/paths.js";
import { type Player, test } from "./player.js";

const PROGRAM = process.env.DEFENSE_PROGRAM ?? fromRoot("target/debug/defense");
const FOLDER = process.env.DEFENSE_MORGUES ?? fromRoot("../shared/morgues");

/** The first morgue of each release's folder. Players' morgues cannot be kept in the repository. */
const REAL = (existsSync(FOLDER) ? readdirSync(FOLDER) : [])
  .filter((name) => /^0\.\d+/.test(name))
  .map((name) => join(FOLDER, name, readdirSync(join(FOLDER, name)).sort()[0] ?? ""));

/** Each row of each table that a command prints, by its columns' headings. */
function printed(...command: string[]): Record<string, string>[] {
  const markdown = execFileSync(PROGRAM, [...command, "--format", "markdown"], { encoding: "utf8", stdio: "pipe" });
  const cells = (line: string) => line.split(/(?<!\\)\|/).map((cell) => cell.trim().replace(/\\(.)/g, "$1"));
  return (markdown.match(/(^\|.*\n)+/gm) ?? []).flatMap((table) => {
    const [heads = [], , ...rows] = table.trimEnd().split("\n").map(cells);
    return rows.map((row) => Object.fromEntries(heads.map((head, place) => [head, row[place] ?? ""])));
  });
}

async function shown(where: Locator): Promise<string[]> {
  return (await where.allTextContents()).map((text) => text.replaceAll("−", "-"));
}

async function compareReleases(player: Player, file: string): Promise<void> {
  const own = await player.field("Your release").inputValue();
  const rival = own === "0.27" ? "0.31" : "0.27";
  await player.field("Compare with").selectOption(rival);
  await player.view("Changes");
  const monster = await player.field("Attacked by").inputValue();
  const [from = "", to = ""] = [own, rival].sort();
  const rows = printed("diff", file, "--from", from, "--to", to, "--monster", monster, "--minor");
  const figure = (name: string, release: string) => rows.find((row) => row.Figure === name)?.[release];
  for (const [side, odds, release] of [
    [player.own, "Your odds", own],
    [player.rival, "The other odds", rival],
  ] as const) {
    expect(await shown(side.locator(".defences b"))).toEqual(["AC", "EV", "SH"].map((name) => figure(name, release)));
    expect(await shown(player.odds(odds, "hit"))).toEqual([figure("Chance to be hit", release)]);
    expect(await shown(player.odds(odds, "damage"))).toEqual([figure("Damage taken", release)]);
  }
  for (const [key, heading] of Object.entries({ blocked: "Blocked", hit: "Hit", exact_ev: "EV", exact_sh: "SH" })) {
    const steps = rows
      .filter((row) => row.Change && row.Change !== "All together")
      .flatMap((row) => row[heading] || []);
    expect(await shown(player.panel.locator(`.steps > :not(.total) [data-figure=${key}] .change`))).toEqual(steps);
  }
}

async function compareAdvice(player: Player, file: string): Promise<void> {
  const verdict = (command: string) => {
    const answer = JSON.parse(
      execFileSync(PROGRAM, [command, file, "--format", "json"], { encoding: "utf8", stdio: "pipe" }),
    );
    return String((answer.duel ?? answer).verdict);
  };
  await player.view("What next");
  const card = (name: string) => player.page.getByRole("region", { name }).locator(".answer");
  if ((await card("Are you ready").count()) > 0) await expect(card("Are you ready")).toHaveText(verdict("duel"));
  if ((await card("The best change").count()) > 0) await expect(card("The best change")).toHaveText(verdict("compare"));
  await player.view("Next skill");
  const { status, stderr } = spawnSync(PROGRAM, ["train", file, "--monster", "rat"], { encoding: "utf8" });
  if (status !== 0) return expect(player.panel).toContainText(/error: no (.{20})/.exec(stderr)?.[1] ?? stderr);
  const gains = printed("train", file).flatMap((row) => row["Risk saved"] ?? row["Damage saved"] ?? []);
  expect(await shown(player.panel.locator("[data-figure=gained]"))).toEqual(gains);
}

for (const file of [fromRoot("examples/morgue.txt"), ...REAL]) {
  test(`the page shows what the command line prints for ${file.split(/[\\/]/).slice(-2).join("/")}`, async ({
    player,
  }) => {
    await player.view("Changes");
    await player.field("Open a file").setInputFiles(file);
    await expect(player.page.getByRole("button", { name: "Try an example" })).toHaveCount(0);
    await compareReleases(player, file);
    await compareAdvice(player, file);
  });
}
