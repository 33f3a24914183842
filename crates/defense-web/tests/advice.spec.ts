/** Gear, fights and training. The reference character's figures and odds are the game's. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import type * as Package from "../js/index.js";
import { PACKAGE } from "../scripts/paths.js";
import { MORGUE, REFERENCE, test } from "./player.js";

const DEATH = MORGUE.replace(/Health: +\d+/, "Health: -12").replace(/^@: .*$/m, "@: confused");
const GREAT_MACE =
  'species = "Human"\nxl = 12\nstr = 20\nskills = { maces_and_flails = 16, shields = 5 }\nequipment = ["+2 great mace"]';

test("a paste is answered at once with resistances, a change of gear and a skill", async ({ player, page }) => {
  await player.paste(MORGUE.replace("+3 plate armour of fire resistance", "+0 robe of fire resistance"));
  await expect(page.getByRole("list", { name: "Your hit points" })).toContainText("rF+");
  await expect(page.getByRole("region", { name: "The best change of gear" })).toContainText("fire dragon scales");
  await expect(page.getByRole("region", { name: "The next skill" })).toContainText(/ to \d+\.\d: for \d+ skill points/);
  await page.getByRole("button", { name: "Rank the whole pack" }).click();
  await expect(page.getByRole("tab", { name: "Gear", selected: true })).toBeFocused();
  await expect(player.panel.getByRole("region", { name: "Body" })).toContainText("fire dragon scales");
});

test("shields and a two-hander are ranked by risk, with how each fight ends", async ({ player }) => {
  await player.paste(GREAT_MACE);
  await player.view("Shield or two-hander");
  const options = player.panel.locator(".grip");
  await expect(options).toHaveCount(4);
  await expect(options.filter({ hasText: /\+2 \w.* and \+0 (buckler|kite shield|tower shield)/ })).toHaveCount(3);
  const costs = (await options.locator("[data-figure=risk]").allTextContents()).map(Number.parseFloat);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
  await expect(options.locator(".cost")).toHaveText(Array(4).fill(/^[\d.]+% ± [\d.]+%/));
  await expect(options.getByTitle("Chance of dying")).toHaveText(Array(4).fill(/^Death [\d.]+% ± [\d.]+%$/));
  await expect(player.panel.locator(".u-legend")).toContainText("As you are");
});

test("a two-hander's wielder gets advice on shields, with a one-handed weapon", async ({ player }) => {
  await player.paste(GREAT_MACE);
  for (const view of ["Shields", "By skill"]) {
    await player.view(view);
    await expect(player.panel).toContainText(/shields are tried with \+2 \w/);
    await expect(player.panel).toContainText("+0 kite shield");
  }
});

test("gear is ranked against what is worn, and what cannot be worn says why", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("Shields");
  await expect(player.cells("As you are").locator("[data-figure=sh]")).toHaveText("11");
  await expect(player.cells("no shield").filter({ hasText: "0 −11" })).toHaveCount(1);
  await expect(player.cells("+0 buckler").last()).toHaveText("27.0");
  await expect(player.panel).toContainText("Worth it: from this level");

  for (const choice of ["+4 ring of protection", "barding"]) {
    await player.field("Try something else").fill(choice);
    await player.page.keyboard.press("Enter");
  }
  await expect(player.cells("+4 ring of protection").first()).toHaveText("18 +4");
  await expect(player.cells("barding")).toHaveText(/Human cannot wear/);
});

test("a change within the error of the dice is shown as none, and a greater one as it is", async ({ player }) => {
  const built: typeof Package = await import(pathToFileURL(join(PACKAGE, "index.js")).href);
  const defense = await built.load();
  const { trials } = defense.compare(
    defense.read(REFERENCE).request,
    { all: ["armour", "weapons"] },
    { rules: "0.34" },
  );
  const moved = trials.filter((it) => Math.abs(it.change?.death ?? 0) >= 0.001);
  const [level, clear] = [true, false].map((is) => moved.find((it) => Boolean(it.level?.includes("death")) === is));
  if (!level || !clear) throw new Error("the reference character lacks a trial of each kind");

  await player.reference("0.34", "0.28");
  await player.view("Pack");
  for (const { option } of [level, clear]) {
    await player.field("Try something else").fill(option);
    await player.page.keyboard.press("Enter");
  }
  const death = (name: string) =>
    player.cells(new RegExp(`^${name.replaceAll("+", "\\+")}`)).and(player.page.locator("[data-label=Death]"));
  await expect(death(clear.option)).toHaveText(/^[\d.]+% [+−][\d.]+%$/);
  await expect(death(level.option)).toHaveText(await death("As you are").innerText());
});

test("a pack lists an item once, and an empty one says so", async ({ player }) => {
  await player.paste(MORGUE.replace(/^ \w - (.*fire dragon scales.*)$/m, "$&\n Z - $1"));
  await player.view("Pack");
  await expect(player.panel.getByRole("rowheader", { name: /fire dragon scales/ })).toHaveCount(1);
  await player.paste(MORGUE.replace(/^ \w - (?!.*\((worn|weapon|left|right|around)).*\n/gm, ""));
  await expect(player.panel).toContainText("The pack holds nothing");
});

test("a long ranking is shown a few at a time", async ({ player }) => {
  await player.view("Weapons");
  await expect(player.panel.getByRole("rowheader")).toHaveCount(9);
  await player.panel.getByRole("button", { name: /Show \d+ more/ }).click();
  await expect(player.panel.getByRole("rowheader", { name: /dagger/ })).toBeVisible();
});

test("advice leaves out what a character died with, until it is put back", async ({ player, page }) => {
  await player.paste(DEATH);
  await player.view("Shields");
  const never = player.panel.getByRole("cell", { name: "never" });
  const before = await never.count();
  await page.getByLabel(/Count what you died with: confus/).check();
  await expect.poll(() => never.count()).toBeGreaterThan(before);
});

test("a fight starts from the maximum after a death, or from the hit points given", async ({ player }) => {
  await player.paste(DEATH);
  await player.view("Fight");
  await expect(player.panel).toContainText(`dying from ${/Health: +\d+\/(\d+)/.exec(MORGUE)?.[1]} HP`);

  await player.reference("0.28", "0.34");
  await player.view("Fight");
  await expect(player.cells(/gore/).first()).toHaveText("37.7%");
  await player.field("HP").fill("40");
  await expect(player.panel).toContainText("dying from 40 HP");
  await player.panel.getByText("As a table").click();
  // A yak does 18 at most.
  await expect(player.cells("2")).toHaveText(["0.0%"]);
  await expect(player.cells("20")).not.toHaveText(["0.0%"]);
});

test("a fight has several kinds of monster, counts their spells, and says what it does not", async ({
  player,
  page,
}) => {
  await player.view("Fight");
  await player.field("Attacked by").fill("rat");
  await page.getByRole("button", { name: "Add another kind of monster" }).click();
  await player.field("Monster 2").fill("ancient lch");
  await expect(player.field("Monster 2")).toHaveAccessibleDescription(/ancient lich/);
  await player.field("Monster 2").fill("ancient lich");
  await expect(player.panel.getByRole("region", { name: "In melee" })).toContainText(/Rat.*Ancient lich/);
  await expect(player.panel.getByRole("region", { name: "Shots and spells" })).toContainText("Crystal Spear");
  await expect(player.panel.locator(".caution")).toContainText("Ancient lich:");
  expect(Number.parseFloat(String(await player.panel.locator("[data-turns='10']").textContent()))).toBeGreaterThan(50);
});

test("a unique is named without a count", async ({ player }) => {
  await player.view("Changes");
  await player.field("How many").fill("");
  await player.field("Attacked by").fill("the Royal Jelly");
  await expect(player.panel).toContainText("are against the Royal Jelly.");
});

test("training names the best skill, and splits any number of points", async ({ player }) => {
  await player.paste('ruleset = "0.18"\nspecies = "Draconian"\ndex = 20\nxl = 5\nequipment = ["+0 cloak"]');
  await player.view("Next skill");
  await expect(player.panel.getByRole("heading").first()).toHaveText(/^Train /);
  await expect(player.cells(/^Dodging to/).nth(1)).toHaveText(/^\d+\.\d%$/);
  await expect(player.panel).toContainText("Armour is left out");
  await expect(player.panel).toContainText("gains come in steps");
  const points = player.field("The best use of this many skill points");
  await points.fill("1234");
  await expect(player.panel.locator(".budget")).toContainText(/0\.0 → \d/);
  await points.fill("lots");
  await expect(points).toHaveAccessibleDescription(/number/);
});

test("a spell gets the training that makes it castable, and what lighter gear saves", async ({ player }) => {
  await player.field("Int").fill("20");
  await player.view("Cast a spell");
  await player.field("Spell to cast").fill("Blink");
  await expect(player.panel).toContainText(/skill points bring it to (\d|10)%/);
  await expect(player.cells("Translocations").first()).toHaveText(/^0\.0 → /);
  await expect(player.panel.getByRole("region", { name: "With other gear" })).toContainText("robe");
  await player.field("Failure, %").fill("101");
  await expect(player.field("Failure, %")).toHaveAccessibleDescription(/0 to 100/);
});

test("armour is plotted with the enchantment that is worn", async ({ player }) => {
  await player.view("By skill");
  await player.panel.getByRole("radio", { name: "Armour" }).check();
  await expect(player.panel.locator(".u-legend")).toContainText("+2 crystal plate armour");
});
