/** The main path in Firefox. Playwright drives only its own builds of it, so Puppeteer does. */

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefox } from "../scripts/browsers.js";
import { fromRoot } from "../scripts/paths.js";
import { PRINTED } from "./player.js";

test("in Firefox a morgue is read, every question is answered, and the link opens", async ({ baseURL }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefox(), timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const troubles: unknown[] = [];
    page.on("pageerror", (error) => troubles.push(error));
    const texts = (selector: string) => page.$$eval(selector, (all) => all.map((it) => it.textContent));
    const settled = () => expect.poll(() => texts("[aria-busy=true]")).toEqual([]);
    const defences = () => texts("[aria-label='Your figures'] .defences b");

    await page.goto(String(baseURL));
    const input = await page.waitForSelector("input[type=file]");
    await input?.uploadFile(fromRoot("examples/morgue.txt"));
    await expect.poll(defences).toEqual(PRINTED);
    await settled();
    expect((await texts(".cards .answer")).length).toBeGreaterThan(1);

    for (const tab of await page.$$("[role=tab]")) {
      await tab.click();
      await settled();
      expect(await texts("p.fault")).toEqual([]);
      expect(await texts("#panel :is(table, canvas, .steps, .answer)")).not.toEqual([]);
    }

    await page.reload();
    await expect.poll(defences).toEqual(PRINTED);
    expect(await texts("[role=tab][aria-selected=true]")).toEqual(["Releases"]);
    expect(troubles).toEqual([]);
  } finally {
    await browser.close();
  }
});
