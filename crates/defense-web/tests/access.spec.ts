/** Phones, keyboards, screen readers and both colour schemes. */

import { expect } from "@playwright/test";
import axe from "axe-core";
import { ALL_VIEWS, CONJURER, MORGUE, test } from "./player.js";

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

/** Run in the page: the text of each figure or table that is wider than its box. */
function cutShort(): (string | null)[] {
  const boxes = [...document.querySelectorAll(".scroller, .defences dd, [role=tab], tbody td")];
  return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent);
}

for (const [device, settings] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"] as const) {
    test.describe(`${device}, ${colorScheme}`, () => {
      test.use({ ...settings, colorScheme });

      test("every view fits the screen and passes axe", async ({ player, page }) => {
        await player.paste(MORGUE);
        if (device === "phone") await page.getByRole("button", { name: "Edit" }).tap();
        await page.evaluate(axe.source);
        for (const name of ALL_VIEWS) {
          await player.view(name);
          const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
          expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${name}: ${id}: ${node.html}`))).toEqual(
            [],
          );
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          expect(width, name).toBe(page.viewportSize()?.width);
          expect(await page.evaluate(cutShort), name).toEqual([]);
        }
      });
    });
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the figures stay in sight while the form is edited", async ({ player, page }) => {
    await player.reference("0.34", "0.28");
    await page.getByRole("button", { name: "Edit" }).tap();
    await player.field("Item 1").fill("+5 plate armour");
    await player.field("Species").scrollIntoViewIfNeeded();
    await expect(page.locator(".glance")).toBeInViewport();
    await expect(page.locator(".glance b")).toHaveText(["19", "9", "11", "19", "8", "11"]);
    await expect(page.locator(".glance b").last()).toBeInViewport({ ratio: 1 });
  });

  test("a refusal is in sight, with the button that opens a file", async ({ player, page }) => {
    await page.locator("footer p").first().tap();
    await player.pasteFromClipboard("Dear diary,\ntoday I met a yak.");
    await expect(page.locator("#import-fault")).toBeInViewport();
    await expect(page.getByText("Open a file")).toBeInViewport();
  });

  test("a mistake's reason is in sight, and a chosen spell's answer too", async ({ player, page }) => {
    await player.paste(CONJURER);
    await player.view("Cast a spell");
    await player.panel.getByRole("button", { name: "Fireball" }).tap();
    await expect(player.panel.getByText(/^Fireball fails/)).toBeInViewport();
    await page.getByRole("button", { name: "Edit" }).tap();
    await player.field("Level").fill("28");
    await expect(page.locator(".summary")).toContainText("goes from 1 to 27");
    expect(await page.locator(".summary").evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
  });

  test("a chart's readout follows a finger", async ({ player, page }) => {
    await player.view("History");
    const plot = page.locator(".u-over");
    await plot.scrollIntoViewIfNeeded();
    const { x, y, width } = (await plot.boundingBox()) ?? { x: 0, y: 0, width: 0 };
    const finger = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove", along: number) =>
      finger.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + along, y: y + 50 }] });
    await touch("touchStart", 2);
    await expect(page.locator(".u-legend")).toContainText("Release 0.13");
    expect((await plot.boundingBox())?.y).toBe(y);
    await touch("touchMove", width / 2);
    await touch("touchMove", width - 2);
    await expect(page.locator(".u-legend")).toContainText("Release 0.34");
    await expect(page.locator(".u-legend")).toBeInViewport();
  });
});

test("the keyboard steps numbers, picks from menus and walks the tabs", async ({ player, page }) => {
  async function tabTo(name: string): Promise<void> {
    const target = player.field(name).or(page.getByRole("tab", { name })).first();
    for (let presses = 0; presses < 80; presses++) {
      await page.keyboard.press("Tab");
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`Tab never reaches ${name}`);
  }
  await tabTo("Level");
  await page.keyboard.press("ArrowUp");
  await expect(player.field("Level")).toHaveValue("15");

  await tabTo("Add a skill");
  await page.keyboard.type("Spell");
  await page.keyboard.press("Enter");
  await expect(player.field("Spellcasting")).toBeVisible();
  await expect(player.field("Shapeshifting")).toHaveCount(0);

  await tabTo("Compare with");
  await page.keyboard.press("End");
  await expect(player.field("Compare with")).toHaveValue("what-if");
  await page.keyboard.press("Home");
  await expect(player.field("Compare with")).toHaveValue("trunk");

  await tabTo("Overview");
  await page.keyboard.press("Alt+ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Gear", selected: true })).toBeFocused();
  await page.keyboard.press("End");
  await tabTo("Changes");
  await page.keyboard.press("ArrowLeft");
  await tabTo("Rules of your own");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(player.field("Compare with")).toHaveValue("what-if");
  await expect(player.field("Rules of your own")).toBeFocused();
});
