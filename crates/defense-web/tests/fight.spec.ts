/** Whole fights. The reference character's odds are the game's. */

import { expect } from "@playwright/test";
import { DEATH, MORGUE, test } from "./player.js";

test("a death opens with the fight with its killer, from full health and without what it died with", async ({
  player,
  page,
}) => {
  await player.paste(DEATH);
  await expect(page.getByRole("region", { name: "The fight with your killer: orc knight" })).toContainText(/of 138 HP/);
  await page.getByRole("button", { name: "See that fight" }).click();
  await player.settled();
  await expect(player.panel.getByRole("region", { name: "In melee" })).toContainText("Orc knight");
  const blocked = player.panel.locator("[data-label=Blocked]").first();
  await expect(blocked).not.toHaveText("0.0%");
  await page.getByLabel(/Count what you died with: confus/).check();
  await expect(blocked).toHaveText("0.0%");
  await player.view("Pack");
  await expect(page.getByLabel(/Count what you died with/)).toBeChecked();
});

test("a place has its monsters by danger, its sources of damage, and a tap for each pip", async ({ player }) => {
  await player.view("Fight");
  await player.field("Judged against").selectOption("Spider:2");
  await player.settled();
  await expect(player.panel.locator(".answer")).toHaveText(/^A fight in Spider:2 costs .* rPois would help most\.$/);
  await expect(player.panel.locator(".bars dt")).toContainText(["Melee", "Poison"]);
  const lost = async () => Number(await player.panel.locator("[data-played=hp_lost]").textContent());
  const before = await lost();
  await player.panel.getByRole("button", { name: /^rPois −\d+% risk/ }).click();
  await player.settled();
  expect(await lost()).toBeLessThan(0.95 * before);

  const worst = player.panel.getByRole("region", { name: "Monsters by danger" }).getByRole("button").first();
  const name = await worst.innerText();
  await worst.click();
  await expect(player.field("Attacked by")).toHaveValue(name);
});

test("a played answer comes first as an estimate", async ({ player, page }) => {
  await player.paste(MORGUE);
  await player.view("Weapons");
  await player.field("Dodging").first().fill("12");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await player.settled();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a ceiling reads at most, and a withheld figure says why", async ({ player }) => {
  await player.paste('xl = 12\nstr = 20\ngod = "Qazlal"\nequipment = ["+3 war axe"]');
  await player.view("Fight");
  await player.meet("ogre");
  await expect(player.panel.locator(".answer")).toContainText("costs at most");
  await expect(player.panel.locator(".tiles dd").first()).toHaveText(/^at most /);
  await player.meet("rakshasa");
  await expect(player.panel.locator(".caution")).toContainText(/No chance of dying is given.*Rakshasa/);
  await expect(player.panel.locator(".tiles")).toHaveCount(0);
});

test("every view starts from the hit points that are given", async ({ player }) => {
  await player.reference("0.28", "0.34");
  await player.field("Level").fill("12");
  await player.view("Fight");
  await player.meet("yak");
  await expect(player.cells(/gore/).first()).toHaveText("37.7%");
  await player.field("HP").fill("40");
  await expect(player.panel).toContainText(/of 40 HP.*dying from 40 HP/);
  await player.panel.getByText("As a table").last().click();
  // Past this AC a yak does 13 at most.
  await expect(player.cells("3")).toHaveText(["0.0%"]);
  await expect(player.cells("4")).toHaveText([/^(<0\.1|0\.[1-9])%$/]);

  await player.meet("jackal");
  await player.field("HP").fill("3");
  await player.view("Shield or two-hander");
  const risk = await player.cells("As you are").first().innerText();
  await player.field("HP").fill("");
  await player.settled();
  await expect(player.cells("As you are").first()).not.toHaveText(risk);
  await player.field("HP").fill("900");
  await expect(player.page.getByText(/above the maximum of \d+/)).toBeVisible();
});

test("a fight has several kinds of monster, and counts their spells", async ({ player, page }) => {
  await player.view("Fight");
  await player.meet("rat");
  await page.getByRole("button", { name: "Add another kind of monster" }).click();
  await player.field("Monster 2").fill("ancient lch");
  await expect(player.field("Monster 2")).toHaveAccessibleDescription(/ancient lich/);
  await player.field("Monster 2").fill("ancient lich");
  await expect(player.panel.getByRole("region", { name: "In melee" })).toContainText(/Rat.*Ancient lich/);
  await expect(player.panel.getByRole("region", { name: "Shots and spells" })).toContainText("Crystal Spear");
  await player.settled();
  expect(Number.parseFloat(await player.panel.locator("[data-played=death]").innerText())).toBeGreaterThan(50);
});
