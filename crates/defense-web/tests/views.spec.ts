/** What each view shows. The reference character's figures and odds are the game's. */

import { expect } from "@playwright/test";
import { MORGUE, test } from "./player.js";

test("two releases stand side by side, with their odds", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.expectDefences(player.own, [14, 8, 11]);
  await player.expectDefences(player.rival, [14, 9, 11]);
  await expect(player.rival.locator("[data-figure=blocked]")).toHaveText("37.7%");
  await expect(player.rival.locator("[data-figure=hit]")).toHaveText("43.4%");
  await expect(player.own.locator("[data-figure=hit]")).toHaveText("43.8%");
});

test("the figures follow each key", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.field("Item 1").fill("+5 plate armour");
  await player.expectDefences(player.own, [19, 8, 11]);
  await player.expectDefences(player.rival, [19, 9, 11]);
});

test("the changes that explain a difference are named", async ({ player }) => {
  await player.reference("0.30", "0.29");
  await expect(player.panel.getByRole("listitem").first()).toContainText(/Strength.*shield penalty.*EV \+/);
});

test("a figure opens to terms that add up to it", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("Figures");
  await player.panel.getByRole("button", { name: "EV", exact: true }).click();
  const terms = player.panel.locator(".terms.own");
  await expect(terms).toContainText("shown as 8");
  const amounts = await terms.locator("dd").allTextContents();
  const [total, ...parts] = amounts.reverse().map((text) => Math.round(100 * Number(text.replace("−", "-"))));
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.reduce((sum, part) => sum + part)).toBe(total);
});

test("a fight gives each blow, and the chance of dying once there are hit points", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("Fight");
  await expect(player.cells(/gore/).first()).toHaveText("37.7%");
  await player.field("HP").fill("40");
  await expect(player.panel.locator("canvas")).toBeVisible();
  await player.panel.getByText("As a table").click();
  // A yak does 18 at most.
  await expect(player.cells("2")).toHaveText(["0.0%", "0.0%"]);
  await expect(player.cells("30").first()).not.toHaveText("0.0%");
});

test("the history has every release, and a gap where the character cannot be", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("History");
  await expect(player.panel.locator("canvas")).toBeVisible();
  await player.panel.getByText("As a table").click();
  await expect(player.cells("0.13")).toHaveText(["14", "5", "24"]);
  await expect(player.cells("0.31")).toHaveText(["14", "9", "11"]);
  await player.field("Species").selectOption("Formicid");
  await expect(player.cells("0.13")).toHaveText(["–", "–", "–"]);
  await expect(player.panel.getByText("Why some releases are missing")).toBeVisible();
});

test("a what-if is compared as it is typed, and its mistakes are placed", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("What if");
  const box = player.field("Rules of your own");
  const toml = 'extends = "0.34"\n[[change]]\nid = "no-plate"\narmour."plate armour".ac = 0\n';
  await box.fill(toml);
  await expect(player.field("Compare with")).toHaveValue("what-if");
  await player.expectDefences(player.rival, [0, 8, 11]);

  const mistaken = toml.replace("plate armour", "plait armour");
  await box.fill(mistaken);
  await expect(box).toHaveAccessibleDescription(/^Line 4, column \d+: .*plate armour/);
  await expect(player.panel.locator(".faulty")).toContainText("plait");
  await expect(box).toHaveValue(mistaken);
  await player.expectDefences(player.own, [14, 8, 11]);
});

test("gear is ranked against what is worn, and what cannot be worn says why", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("Gear");
  await expect(player.cells("As you are")).toContainText(["14", "8", "11"]);
  await expect(player.cells("no shield").nth(2)).toHaveText("0−11");
  await expect(player.cells("+0 buckler").last()).toHaveText("27.0");

  for (const choice of ["+4 ring of protection", "barding"]) {
    await player.field("Try something else").fill(choice);
    await player.page.keyboard.press("Enter");
  }
  await expect(player.cells("+4 ring of protection").first()).toHaveText("18+4");
  await expect(player.cells("barding")).toHaveText(/Human cannot wear/);
});

test("a morgue's pack can be compared", async ({ player }) => {
  await player.paste(MORGUE);
  await player.view("Gear");
  await player.field("Your pack").check();
  await expect(player.cells(/fire dragon scales/)).toHaveCount(6);
});

test("training names the best skill, and leaves out what cannot be trained", async ({ player }) => {
  await player.paste('species = "Draconian"\ndex = 20\nxl = 5\nequipment = ["+0 cloak"]');
  await player.view("Training");
  await expect(player.panel.getByRole("heading").first()).toHaveText(/^Dodging avoids most/);
  await expect(player.panel).toContainText("Armour is left out");
  await expect(player.panel.locator(".budget")).toContainText(/Dodging 0.0 → \d/);
});

test("a figure is plotted against a skill, for shields and for releases", async ({ player }) => {
  await player.reference("0.27", "0.28");
  await player.view("By skill");
  await player.field("Plot").selectOption("Shield penalty (EV)");
  await expect(player.panel.locator("canvas")).toBeVisible();
  await player.panel.getByText("As a table").click();
  // Up to 0.27, five levels of Shields take 1 off a Human's penalties of 0.8, 3 and 5.
  await expect(player.cells("5")).toHaveText(["0.00", "0.00", "2.00", "4.00"]);

  await player.field("Releases").check();
  await player.field("Add a release").selectOption("0.20");
  await expect(player.panel.locator("thead th")).toHaveText(["Shields skill", "0.27", "0.28", "0.20"]);
  await expect(player.cells("27")).toHaveText(["0.00", "0.00", "0.00"]);
});
