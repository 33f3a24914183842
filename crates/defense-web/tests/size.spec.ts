/** What is downloaded before the first figures, and the rest. */

import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { pageSize } from "../scripts/size.js";
import { MORGUE, Player, PRINTED } from "./player.js";

test("the first figures take under 1 MB with gzip, and a morgue is kept until the rest has come", async ({ page }) => {
  expect(pageSize(gzipSync).first).toBeLessThan(1_000_000);
  await page.route(/rest\.wasm|worker\.js/, (route) => route.abort());
  await page.goto("/");
  const player = new Player(page);
  await expect(player.own.locator(".defences b")).toHaveText([/^\d+$/, /^\d+$/, /^\d+$/]);
  await player.field("Paste a morgue").fill(MORGUE);
  await expect(player.field("Paste a morgue")).toHaveAccessibleDescription(/rest\.wasm, did not load/);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Read" }).click();
  await player.expectDefences(player.own, PRINTED);
});

test("a call that needs the rest of the engine before it has come is still answered", async ({ page }) => {
  await page.route(/rest\.wasm/, (route) => (route.request().resourceType() === "xhr" ? route.continue() : undefined));
  await page.goto("/");
  const player = new Player(page);
  await player.field("Item 1").fill("+2 plait armour");
  await expect(player.field("Item 1")).toHaveAccessibleDescription(/plate armour/);
});

test("so is one that needs a monster, whose numbers come with the rest", async ({ page }) => {
  await page.route(/rest\.wasm/, (route) => (route.request().resourceType() === "xhr" ? route.continue() : undefined));
  await page.goto("/");
  const player = new Player(page);
  await page.getByRole("tab", { name: "Releases" }).click();
  await expect(player.odds("Your odds", "hit")).toHaveText(/\d%$/);
});

test("if a pick needs the rest of the engine and it does not load, trying again keeps the character", async ({
  page,
}) => {
  await page.route(/rest\.wasm/, (route) => route.abort());
  await page.goto("/");
  const player = new Player(page);
  await player.field("Str").fill("33");
  await player.field("Add an item").selectOption("ring mail");
  await expect(page.getByRole("alert")).toContainText("rest.wasm, did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(player.field("Str")).toHaveValue("33");
});

for (const file of ["rest.wasm", "worker.js"]) {
  test(`if ${file} does not load, a view says so and can try again`, async ({ page }) => {
    const pattern = `**/${file}*`;
    await page.route(pattern, (route) => route.abort());
    await page.goto("/");
    const player = new Player(page);
    await player.view("Next skill");
    await expect(player.panel).toContainText(`${file}, did not load`);
    await page.unroute(pattern);
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(player.panel).toContainText("skill points");
  });
}
