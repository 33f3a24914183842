/** What each view shows. The reference character's figures and odds are the game's. */

import { expect } from "@playwright/test";
import { test } from "./player.js";

test("two releases stand side by side, with their odds", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.expectDefences(player.own, [14, 8, 11]);
  await player.expectDefences(player.rival, [14, 9, 11]);
  await expect(player.odds("The other odds", "blocked")).toHaveText("37.7%");
  await expect(player.odds("The other odds", "hit")).toHaveText("43.4%");
  await expect(player.odds("Your odds", "hit")).toHaveText("43.8%");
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

test("a change opens to its old and new formulas", async ({ player }) => {
  await player.reference("0.30", "0.29");
  await player.panel.getByText("The formulas").first().click();
  await expect(player.panel.locator(".formulas:visible").first()).toHaveText(/^Before.*size_factor.*After.*Str/);
  await expect(player.panel.locator(".steps .notes:visible")).toContainText(/size_factor: 2 for each size class/);
  await player.field("Compare with").selectOption("0.27");
  await player.settled();
  await expect(player.panel.locator(".steps > li:has(details[open])")).toHaveText([/Strength replaces body size/]);
});

test("each side's resistances stand in its own card", async ({ player }) => {
  await player.paste('ruleset = "0.34"\nspecies = "Human"\nequipment = ["+0 scarf of resistance"]');
  await player.field("Compare with").selectOption("0.13");
  await expect(player.own.locator("[data-figure=fire]")).toHaveText("+");
  await expect(player.page.locator(".scoreboard .body")).toHaveCount(await player.page.locator(".score .body").count());
});

test("going to trunk tells what is retired there, its build and its changes", async ({ player }) => {
  await player.paste('ruleset = "0.34"\nspecies = "Armataur"\nxl = 12');
  await player.field("Compare with").selectOption("trunk");
  await player.view("Changes");
  await expect(player.panel).toContainText(/Armataur is retired.*the game's build 0\.35/);
  await player.panel.getByText("Every change between them").click();
  await expect(player.panel).toContainText("The athame arrives");
});

test("the history's changes are against the chosen monster, which is named", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("History");
  await player.panel.getByText("Every change that touches").click();
  await expect(player.panel).toContainText("are against yak.");
});

test("a what-if is set against the release that it extends", async ({ player }) => {
  await player.view("What if");
  await player.field("Rules of your own").fill('extends = "0.27"\n[[change]]\nid = "a"\narmour."plate armour".ac = 1');
  await expect(player.panel.getByRole("heading", { name: "From 0.27 to what-if, 1 change" })).toBeVisible();
});

test("a figure opens to terms that add up to it", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("Every figure");
  await player.panel.getByRole("button", { name: "Unrounded EV", exact: true }).click();
  const terms = player.panel.locator(".terms.own");
  await expect(terms).toContainText("shown as 8");
  const amounts = await terms.locator("dd").allTextContents();
  const [total, ...parts] = amounts.reverse().map((text) => Math.round(100 * Number(text.replace("−", "-"))));
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.reduce((sum, part) => sum + part)).toBe(total);
});

test("the steps add up as shown, to a total that is the difference of the two sides", async ({ player }) => {
  await player.reference("0.34", "0.13");
  await player.field("How many").fill("4");
  await player.settled();
  const tenths = (text: string | null) => Math.round(10 * Number.parseFloat(String(text).replace("−", "-")));
  for (const key of ["blocked", "hit"]) {
    const shown = await player.panel.locator(`.steps [data-figure=${key}] .change`).allTextContents();
    const [total, ...steps] = shown.reverse().map(tenths);
    const [own = 0, rival = 0] = await Promise.all(
      ["Your odds", "The other odds"].map(async (side) => tenths(await player.odds(side, key).textContent())),
    );
    expect(steps.length).toBeGreaterThan(2);
    expect([total, steps.reduce((sum, step) => sum + step)]).toEqual([own - rival, own - rival]);
  }
});

test("trunk can be compared, and has a place in the history", async ({ player }) => {
  await player.reference("0.34", "trunk");
  await expect(player.panel.getByRole("heading", { name: "From 0.34 to trunk" })).toBeVisible();
  await player.view("History");
  await player.panel.getByText("As a table").click();
  await expect(player.cells("trunk")).toHaveCount(3);
});

test("the history has every release, and marks those that borrow", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("History");
  await expect(player.panel.locator("canvas")).toBeVisible();
  await player.panel.getByText("As a table").click();
  await expect(player.cells("0.13")).toHaveText(["14", "5", "24"]);
  await expect(player.cells("0.31")).toHaveText(["14", "9", "11"]);
  await player.field("Species").selectOption("Formicid");
  await expect(player.cells("0.13*")).toHaveText([/\d/, /\d/, /\d/]);
  await player.field("Species").selectOption("Coglin");
  await player.panel.getByText("What is borrowed").click();
  await expect(player.panel.getByText(/Coglin is borrowed/)).toHaveText(/^In 0\.13 to 0\.31, /);
});

test("the history of the defences needs neither the spell nor the monster", async ({ player, page }) => {
  await player.paste('ruleset = "0.19"\nspecies = "Human"\nspell = "Throw Flame"\nattack = { monster = "giant newt" }');
  await player.view("History");
  await page.getByText("As a table").click();
  await expect(player.cells("0.34")).toHaveText(["0", "10", "0"]);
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

test("the what-if's box stays where it is as its text turns invalid, with the mistake in sight", async ({
  player,
  page,
}) => {
  await player.view("What if");
  const box = player.field("Rules of your own");
  const toml = `extends = "0.20"\n[[change]]\nid = "a"\narmour.robe.ac = 3\n${"# a comment\n".repeat(200)}`;
  await box.fill(toml);
  await player.settled();
  await page.evaluate(() => scrollTo(0, 300));
  const before = await box.boundingBox();
  await box.evaluate((area: HTMLTextAreaElement) => {
    area.value = area.value.replace("robe", "rbe");
    area.dispatchEvent(new Event("input"));
  });
  await expect(page.locator("#what-if-fault")).toBeInViewport();
  expect(await box.boundingBox()).toEqual(before);
});

test("a what-if that is chosen first extends a real release", async ({ player, page }) => {
  await player.field("Your release").selectOption("what-if");
  await page.getByRole("button", { name: "Edit these rules" }).click();
  await expect(player.field("Rules of your own")).toHaveValue(/^extends = "0\.34"/);
});

test("a figure is plotted against a skill, for shields and for releases", async ({ player }) => {
  await player.reference("0.27", "0.28");
  await player.view("By skill");
  await player.field("Plot").selectOption("Shield penalty (EV)");
  await expect(player.panel.locator("canvas")).toBeVisible();
  await player.panel.getByText("As a table").click();
  // Up to 0.27, five levels of Shields take 1 off a Human's penalties of 0.8, 3 and 5.
  await expect(player.cells("5")).toHaveText(["0.00", "0.00", "2.00", "4.00"]);

  await player.panel.getByRole("radio", { name: "Releases" }).check();
  await player.field("Add a release").selectOption("0.20");
  await expect(player.panel.locator("thead th")).toHaveText(["Shields skill", "0.27", "0.28", "0.20"]);
  await expect(player.cells("27")).toHaveText(["0.00", "0.00", "0.00"]);
});

test("every figure has the odds against the monster", async ({ player }) => {
  await player.view("Every figure");
  await expect(player.panel).toContainText("The odds are against death yak");
  await expect(player.cells("Blocked").first()).toHaveText(/^\d+\.\d%$/);
});
