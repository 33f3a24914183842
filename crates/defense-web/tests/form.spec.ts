/** Editing the character. */

import { expect } from "@playwright/test";
import { MORGUE, test } from "./player.js";

test("the form offers only what the release has", async ({ player }) => {
  const offers = (label: string, name: string) => player.field(label).getByRole("option", { name, exact: true });
  for (const [release, old] of [
    ["0.13", 1],
    ["0.34", 0],
  ] as const) {
    await player.field("Your release").selectOption(release);
    await expect(offers("Species", "Halfling")).toHaveCount(old);
    await expect(offers("Species", "Coglin")).toHaveCount(1 - old);
    await expect(offers("Add an item", "large shield")).toHaveCount(old);
    await expect(offers("Add a skill", "Forgecraft")).toHaveCount(1 - old);
  }
});

test("a mistake shows beside its field and stays as typed", async ({ player, page }) => {
  await page.getByText("Spell, god, form").click();
  await player.view("Changes");
  for (const [label, typed, message] of [
    ["Str", "lots", /number/],
    ["Level", "28", /27/],
    ["Shields", "-3", /27/],
    ["Item 2", "+1 kite sheild", /kite shield/],
    ["Attacked by", "deth yak", /death yak/],
    ["Attacked by", "plant", /no attack/],
    ["HP", "0", /hit points|HP/],
    ["How many", "0", /from 1 to 100/],
    ["Spell", "Firebull", /Fireball/],
    ["Spell", "12:fire", /1 to 9/],
  ] as const) {
    const field = player.field(label);
    const before = await field.inputValue();
    await field.fill(typed);
    await expect(field).toHaveAccessibleDescription(message);
    await expect(field).toHaveValue(typed);
    await field.fill(before);
    await expect(field).toHaveAttribute("aria-invalid", "false");
  }
});

test("a picked item takes the place of the one in its slot, and the stats follow", async ({ player }) => {
  await player.field("Str").fill("21");
  await player.field("Item 1").fill("+0 robe {Str+4}");
  await expect(player.field("Str")).toHaveValue("25");
  await player.field("Add an item").selectOption("ring mail");
  await expect(player.field("Item 1")).toHaveValue("ring mail");
  await expect(player.field("Str")).toHaveValue("21");
});

test("a pick replaces gear that does not fit, and moves stats, even while there is a fault", async ({
  player,
  page,
}) => {
  await player.field("Item 2").fill("+1 tower shield {Str+3}");
  await player.field("Species").selectOption("Kobold");
  await expect(player.field("Item 2")).toHaveAccessibleDescription(/buckler/);
  await player.field("Level").fill("28");
  await player.field("Add an item").selectOption("buckler");
  await expect(player.field("Item 2")).toHaveValue("buckler");
  await expect(player.field("Str")).toHaveValue("21");
  await expect(player.field("Level")).toHaveValue("28");
  await player.field("Level").fill("14");
  await expect(page.locator("p.fault")).toHaveCount(0);
});

test("a two-hander takes the place of weapon and shield", async ({ player }) => {
  await player.field("Add an item").selectOption("great sword");
  await expect(player.own.locator("[data-figure=sh]")).toHaveText("0");
  expect((await player.items()).sort()).toEqual(["+1 cloak", "+2 plate armour", "great sword"]);
});

test("stats follow an item as it is picked, retyped and removed", async ({ player, page }) => {
  await player.field("Add an item").selectOption("ring of strength");
  await player.field("Item 5").fill("");
  await expect(page.locator("p.fault")).toHaveCount(0);
  await player.field("Item 5").pressSequentially("+2 ring of strength");
  await expect(player.field("Str")).toHaveValue("23");
  await page.getByRole("button", { name: "Remove +2 ring of strength" }).click();
  await expect(player.field("Str")).toHaveValue("21");
});

test("Back undoes a removal, and keeps what was typed before it", async ({ player, page }) => {
  await player.field("Dex").fill("17");
  await page.getByRole("button", { name: "Remove +1 cloak" }).click();
  await expect(player.field("Item 4")).toHaveCount(0);
  await page.goBack();
  await expect(player.field("Item 3")).toHaveValue("+1 cloak");
  await expect(player.field("Dex")).toHaveValue("17");
});

test("a folded field opens on its fault, and what only the other side lacks is none", async ({ player, page }) => {
  await player.paste('ruleset = "0.34"\nspecies = "Human"\nmutations = { "tough skin" = 3 }\n');
  await player.view("What if");
  await player
    .field("Rules of your own")
    .fill('extends = "0.34"\n[[change]]\nid = "a"\nmutation."tough skin".levels = 1');
  await expect(page.getByText("what-if borrows or leaves off 1 thing")).toBeVisible();
  await expect(page.locator(".fault")).toHaveCount(0);

  await page.getByText("Spell, god, form").click();
  await player.field("Tough skin").fill("x");
  await page.reload();
  await expect(player.field("Tough skin")).toBeVisible();
  await expect(player.field("Tough skin")).toHaveAccessibleDescription(/number/);
});

test("Back undoes the last pick, and no more", async ({ player, page }) => {
  await player.paste(MORGUE);
  await page.getByText("Spell, god, form").click();
  await player.field("Add a mutation").selectOption("robust");
  await expect(player.field("Robust")).toHaveValue("1");
  await page.goBack();
  await expect(player.field("Robust")).toHaveCount(0);
  await expect(player.field("Level")).toHaveValue("15");
});

test("a new level starts from its own maximum, and the match names its release", async ({ player, page }) => {
  await player.paste(MORGUE);
  await player.field("Your release").selectOption("0.20");
  await expect(page.getByText(/Matches the morgue.* in 0\.29/)).toBeVisible();
  await expect(player.field("HP")).toHaveValue("128");
  await player.field("Level").fill("10");
  await expect(player.field("HP")).toHaveValue("");
  await expect(player.field("HP")).toHaveAttribute(
    "placeholder",
    await player.own.locator("[data-figure=max_hp]").evaluate((it) => String(it.textContent).trim()),
  );
});

test("figures are written as a player reads them, and a label explains itself", async ({ player, page }) => {
  await player.paste('species = "Mummy"\nequipment = ["+2 robe (EV+3)", "buckler"]\nskills = { dodging = 26.2805 }');
  await expect(player.own.locator("[data-figure=poison]")).toHaveText("∞");
  await expect(player.field("Dodging").first()).toHaveValue("26.2");
  await player.own.getByRole("button", { name: "EV", exact: true }).click();
  await expect(page.locator(".toast")).toContainText("It dodges attacks");
  await player.view("Every figure");
  await expect(player.cells("Max blocks").first()).toHaveText("no limit");
});
