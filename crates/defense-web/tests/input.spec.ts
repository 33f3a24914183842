/** Getting a character in: morgues, files and the form. */

import { expect } from "@playwright/test";
import { MORGUE, REFERENCE, test } from "./player.js";

const PRINTED = ["AC", "EV", "SH"].map((name) => new RegExp(`${name}: +(\\d+)`).exec(MORGUE)?.[1] ?? "");

test("it opens on an example, with figures on both sides", async ({ player }) => {
  await expect(player.field("Species")).toHaveValue("Minotaur");
  for (const side of [player.own, player.rival]) {
    await expect(side.locator(".defences b")).toHaveText([/^\d+$/, /^\d+$/, /^\d+$/]);
  }
});

test("a pasted morgue gives its printed figures under its own release", async ({ player, page }) => {
  await player.paste(MORGUE);
  await expect(player.field("Your release")).toHaveValue("0.29");
  await expect(player.field("Compare with")).toHaveValue("0.34");
  await player.expectDefences(player.own, PRINTED);
  await expect(page.getByText("that the morgue prints")).toBeVisible();
});

test("a morgue's many skills are folded away until asked for", async ({ player, page }) => {
  await player.paste(MORGUE);
  await expect(player.field("Shields").first()).toHaveValue("11.3");
  await expect(player.field("Axes")).toHaveCount(0);
  await page.getByRole("button", { name: /other skills/ }).click();
  await expect(player.field("Axes")).toHaveValue("16");
});

test("a morgue that prints other figures says so", async ({ player, page }) => {
  await player.paste(MORGUE.replace(/AC: +\d+/, "AC: 99"));
  await expect(page.getByText("but the file prints 99")).toBeVisible();
});

test("a morgue is compared with the newest release that can have it", async ({ player }) => {
  await player.paste(MORGUE.replaceAll("Minotaur", "Hill Orc"));
  await expect(player.field("Compare with")).toHaveValue("0.31");
});

test("Back undoes a paste", async ({ player, page }) => {
  await player.field("Str").fill("33");
  await player.paste(MORGUE);
  await expect(player.field("Level")).toHaveValue("15");
  await page.goBack();
  await expect(player.field("Str")).toHaveValue("33");
});

test("a morgue can be pasted outside its box", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), MORGUE);
  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("ControlOrMeta+V");
  await player.expectDefences(player.own, PRINTED);
});

test("a file can be dropped anywhere", async ({ player, page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "hero.toml"));
    return data;
  }, REFERENCE);
  await page.locator("footer").dispatchEvent("drop", { dataTransfer });
  await player.expectDefences(player.own, [14, 8, 11]);
});

test("a file that Windows saved as UTF-16 can be opened", async ({ player }) => {
  const buffer = Buffer.from(`\ufeff${MORGUE.replaceAll("\n", "\r\n")}`, "utf16le");
  await player.field("Open a file").setInputFiles({ name: "morgue.txt", mimeType: "text/plain", buffer });
  await player.expectDefences(player.own, PRINTED);
});

test("text that is no morgue stays in its box, and the character stays too", async ({ player }) => {
  const text = "Dear diary, today I met a yak and it did not go at all well.";
  const box = player.field("Paste a morgue");
  await box.fill(text);
  await expect(box).toHaveAccessibleDescription(/not a character/);
  await expect(box).toHaveValue(text);
  await expect(player.field("Species")).toHaveValue("Minotaur");
});

test("markup in a morgue, an item or a what-if stays text", async ({ player, page }) => {
  const markup = "<img src=x><u>u</u>";
  await player.paste(MORGUE.replace("Brakka", markup));
  await expect(page.getByRole("heading", { name: markup })).toBeVisible();
  await player.view("What if");
  const toml = `extends = "0.29"\n[[change]]\nid = "a"\nsummary = "${markup}"\narmour."plate armour".ac = 1`;
  await player.field("Rules of your own").fill(toml);
  await expect(player.panel.getByRole("listitem").first()).toContainText(markup);
  await player.field("Item 1").fill(markup);
  await expect(player.field("Item 1")).toHaveAccessibleDescription(/<img/);
  await expect(page.locator("main img, main u")).toHaveCount(0);
});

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
  for (const [label, typed, message] of [
    ["Str", "lots", /number/],
    ["Level", "28", /27/],
    ["Shields", "-3", /27/],
    ["Item 2", "+1 kite sheild", /kite shield/],
    ["Attacked by", "deth yak", /death yak/],
    ["How many", "0", /from 1 to 100/],
    ["Spell", "Firebal", /Fireball/],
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

test("a release that lacks the species says so, and the other side still shows", async ({ player }) => {
  await player.reference("0.34", "0.13");
  await player.field("Species").selectOption("Coglin");
  await expect(player.rival).toContainText("Coglin");
  await player.expectDefences(player.rival, ["–", "–", "–"]);
  await expect(player.own.locator("[data-figure=ac]")).toHaveText("14");
});

test("a picked item takes the place of the one in its slot, and the stats follow", async ({ player }) => {
  await player.field("Str").fill("21");
  await player.field("Item 1").fill("+0 robe {Str+4}");
  await player.field("Add an item").selectOption("ring mail");
  await expect(player.field("Item 1")).toHaveValue("ring mail");
  await expect(player.field("Str")).toHaveValue("17");
});
