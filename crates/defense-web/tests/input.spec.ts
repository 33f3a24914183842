/** Getting a character in: morgues and files. */

import { expect } from "@playwright/test";
import { MORGUE, PRINTED, REFERENCE, test } from "./player.js";

test("it opens on an example, with figures on both sides", async ({ player }) => {
  await expect(player.field("Species")).toHaveValue("Minotaur");
  for (const side of [player.own, player.rival]) {
    await expect(side.locator(".defences b")).toHaveText([/^\d+$/, /^\d+$/, /^\d+$/]);
  }
});

test("a first visit says what a morgue is, and offers one", async ({ player, page }) => {
  await expect(page.locator(".intro")).toContainText("the text file that the game writes");
  await page.getByRole("button", { name: "Try an example morgue" }).click();
  await player.expectDefences(player.own, PRINTED);
  await expect(page.locator(".intro")).toHaveCount(0);
});

test("an address gets told to copy the text", async ({ player }) => {
  await player.field("Paste a morgue").fill("https://example.org/morgue/Brakka/morgue-Brakka-20200101-000000.txt");
  await expect(player.field("Paste a morgue")).toHaveAccessibleDescription(/copy all of its text/);
});

test("a pasted morgue gives its printed figures under its own release", async ({ player, page }) => {
  await player.paste(MORGUE);
  await expect(player.field("Your release")).toHaveValue("0.29");
  await expect(player.field("Compare with")).toHaveValue("0.34");
  await player.expectDefences(player.own, PRINTED);
  await expect(page.getByText("Matches the morgue")).toBeVisible();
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

test("a release that lacks a morgue's species borrows it, and says so", async ({ player, page }) => {
  await player.paste(MORGUE.replaceAll("Minotaur", "Hill Orc"));
  await expect(player.field("Compare with")).toHaveValue("0.34");
  await expect(player.rival.locator(".defences b")).toHaveText([/^\d+$/, /^\d+$/, /^\d+$/]);
  await page.getByText("0.34 borrows or leaves off").click();
  await expect(page.getByText("Hill Orc is borrowed from 0.31")).toBeVisible();
});

test("a chosen comparison outlasts a morgue, and tried gear does not", async ({ player, page }) => {
  await player.field("Compare with").selectOption("0.26");
  await player.view("Shields");
  await player.field("Try something else").fill("+4 ring of protection");
  await page.keyboard.press("Enter");
  await expect(player.cells(/ring of protection/).first()).toBeVisible();
  await player.paste(MORGUE);
  await player.settled();
  await expect(player.field("Compare with")).toHaveValue("0.26");
  await expect(player.panel).not.toContainText("ring of protection");
});

test("a fork's morgue is refused until a release is chosen for it", async ({ player }) => {
  await player
    .field("Paste a morgue")
    .fill(MORGUE.replace(/Dungeon Crawl Stone Soup version \S+/, "Bloatcrawl 2 version 2.3.0"));
  await expect(player.field("Paste a morgue")).toHaveAccessibleDescription(/2\.3\.0\) is from a fork/);
  await expect(player.field("Level")).toHaveValue("14");
  await player.field("Choose a release for it").selectOption("0.29");
  await player.expectDefences(player.own, PRINTED);
  await expect(player.page.getByRole("main")).not.toContainText("--ruleset");
});

test("a file that says nothing replaces nothing", async ({ player, page }) => {
  await player.field("Paste a morgue").fill("{}");
  await page.getByRole("button", { name: "Read" }).click();
  await expect(player.field("Paste a morgue")).toHaveAccessibleDescription(/nothing about a character/);
  await expect(player.field("Species")).toHaveValue("Minotaur");
});

test("a rule set's file opens as the what-if, and a bad file keeps its name", async ({ player }) => {
  const open = (name: string, text: string) =>
    player.field("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await open("diary.txt", "Dear diary, today I met a yak.");
  await expect(player.field("Paste a morgue")).toHaveAccessibleDescription(/^diary\.txt/);
  await open("rules.toml", 'extends = "0.30"\n');
  await expect(player.field("Rules of your own")).toHaveValue('extends = "0.30"\n');
  await expect(player.field("Compare with")).toHaveValue("what-if");
});

test("after an edit the heading is no longer the morgue's", async ({ player, page }) => {
  await player.paste(MORGUE);
  await player.field("Level").fill("20");
  await expect(page.getByRole("heading", { name: "Minotaur, level 20" })).toBeVisible();
  await expect(page.getByText("Matches the morgue")).toHaveCount(0);
});

test("Back undoes a paste", async ({ player, page }) => {
  await player.field("Str").fill("33");
  await player.paste(MORGUE);
  await expect(player.field("Level")).toHaveValue("15");
  await page.goBack();
  await expect(player.field("Str")).toHaveValue("33");
});

test("a morgue can be pasted outside its box", async ({ player, page }) => {
  await page.getByRole("heading", { level: 1 }).click();
  await player.pasteFromClipboard(MORGUE);
  await player.expectDefences(player.own, PRINTED);
});

test("a morgue that is pasted into a field is read, and a word stays in the field", async ({ player }) => {
  await player.field("Item 1").fill("");
  await player.pasteFromClipboard("+3 robe");
  await expect(player.field("Item 1")).toHaveValue("+3 robe");
  await player.pasteFromClipboard(MORGUE);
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
