/** What is downloaded before the first figures, and the rest. */

import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { pageSize } from "../scripts/size.js";
import { MORGUE, Player, PRINTED } from "./player.js";

test("the first figures, of the example and of a morgue, take under 1 MB with gzip", async ({ page }) => {
  expect(pageSize(gzipSync).first).toBeLessThan(1_000_000);
  await page.route(/rest\.wasm|worker\.js/, (route) => route.abort());
  await page.goto("/");
  const player = new Player(page);
  await expect(player.own.locator(".defences b")).toHaveText([/^\d+$/, /^\d+$/, /^\d+$/]);
  await player.paste(MORGUE);
  await player.expectDefences(player.own, PRINTED);
});

test("a call that needs the rest of the engine before it has come is still answered", async ({ page }) => {
  await page.route(/rest\.wasm/, (route) => (route.request().resourceType() === "xhr" ? route.continue() : undefined));
  await page.goto("/");
  const player = new Player(page);
  await player.paste('extends = "0.34"\n[[change]]\nid = "no-shield"\narmour."plate armour".ac = 0\n');
  await expect(player.rival.locator("[data-figure=ac]")).toHaveText("5");
});

for (const file of ["rest.wasm", "worker.js"]) {
  test(`if ${file} does not load, a view says so and can try again`, async ({ page }) => {
    const pattern = `**/${file}*`;
    await page.route(pattern, (route) => route.abort());
    await page.goto("/");
    const player = new Player(page);
    await player.view("Changes");
    await expect(player.panel).toContainText(`${file}, did not load`);
    await page.unroute(pattern);
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(player.panel).toContainText("changes touch this character");
  });
}
