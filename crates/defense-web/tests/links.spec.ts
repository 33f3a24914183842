/** Share links: new ones, stored ones and broken ones. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import { decode } from "../page/link.js";
import { CHROMIUM } from "../scripts/browsers.js";
import { fromRoot } from "../scripts/paths.js";
import { MORGUE, Player, test } from "./player.js";

/** A link that some version made, with the game's figures for the player's side and the other. */
interface Stored {
  name: string;
  link: string;
  own: number[];
  rival: number[];
  view: string;
}

const STORED: Stored[] = readdirSync(fromRoot("tests/stored"))
  .map((version) => fromRoot(`tests/stored/${version}/links.json`))
  .filter(existsSync)
  .flatMap((file) => JSON.parse(readFileSync(file, "utf8")));

const linkTo = (json: string) => `#1.${deflateSync(json).toString("base64url")}`;

test("a copied link shows the same thing in a second browser", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.paste(MORGUE);
  await player.compare("0.29", "0.16");
  await player.view("Fight");
  await player.meet("orc knight");
  await player.view("Every figure");
  await player.panel.getByRole("button", { name: "Unrounded SH", exact: true }).click();
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByRole("button", { name: "Link copied" })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page).toHaveURL(link);

  const other = await chromium.launch(CHROMIUM);
  try {
    const friend = new Player(await other.newPage());
    await friend.page.goto(link);
    expect(await friend.everything()).toContain("Brakka");
    expect(await friend.everything()).toBe(await player.everything());
  } finally {
    await other.close();
  }
});

test("a refused clipboard gets a sentence, and the link to copy by hand", async ({ player, page }) => {
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error()) }));
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(player.page.getByLabel(/would not copy/)).toHaveValue(/#1\./);
});

test("a reload just after a key keeps it, even if it is a mistake", async ({ player, page }) => {
  // However slow the test is, the address never gets the edit.
  await page.evaluate(() => Object.assign(history, { replaceState() {} }));
  await player.field("Str").fill("lots ☃");
  expect(page.url()).not.toContain("#");

  await page.reload();
  await expect(player.field("Str")).toHaveValue("lots ☃");
});

test("a reload keeps an edit that reached the address only after it began", async ({ player, page }) => {
  await player.field("Str").fill("30");
  await expect(page).toHaveURL(/#/);
  const earlier = page.url();
  await player.field("Str").fill("31");
  await expect(page).not.toHaveURL(earlier);
  await page.evaluate((address) => history.replaceState(null, "", address), earlier);
  await page.reload();
  await expect(player.field("Str")).toHaveValue("31");
});

test("there are stored links", () => expect(STORED.length).toBeGreaterThan(0));

for (const { name, link, own, rival, view } of STORED) {
  test(`a stored link still opens: ${name}`, async ({ player, page }) => {
    const written = JSON.parse(inflateSync(Buffer.from(link.slice("#1.".length), "base64url")).toString());
    expect(await decode(link)).toMatchObject(written);
    await page.goto("about:blank");
    await page.goto(`/${link}`);
    await player.expectDefences(player.own, own);
    await player.expectDefences(player.rival, rival);
    await expect(player.field(view)).toBeChecked();
    await player.settled();
    await expect(page.locator(".fault")).toHaveCount(0);
  });
}

test("a link that cannot be read says why, and is left in the address bar", async ({ player, page }) => {
  const whole = STORED[0]?.link ?? "";
  for (const [link, reason] of [
    [whole.slice(0, -9), /cut short/],
    [whole.replace("#1.", "#99."), /version 99/],
    [linkTo('{"ruleset": 3}'), /damaged/],
    [linkTo(JSON.stringify({ ruleset: "0.34", rival: "0.34", character: {}, whatIf: " ".repeat(2 << 20) })), /damaged/],
  ] as const) {
    await page.goto("about:blank");
    await page.goto(`/${link}`);
    await expect(page.getByRole("alert")).toHaveText(reason);
    await expect(player.field("Species")).toHaveValue("Minotaur");
    expect(new URL(page.url()).hash).toBe(link);
  }
});
