/** The page as a player handles it. Every test also fails on an error, or on a request to elsewhere. */

import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { fromRoot } from "../scripts/paths.js";

export const MORGUE = readFileSync(fromRoot("examples/morgue.txt"), "utf8");
/** The AC, EV and SH that it prints. */
export const PRINTED = ["AC", "EV", "SH"].map((name) => new RegExp(`${name}: +(\\d+)`).exec(MORGUE)?.[1] ?? "");
/** Human, Str 20, Dex 15, skills of 10, plate armour and a kite shield. Its figures were read from the game. */
export const REFERENCE = readFileSync(fromRoot("examples/characters/reference.toml"), "utf8");

/** That Minotaur, slain by an orc knight while it was confused. */
export const DEATH = MORGUE.replace(/Health: +\d+/, "Health: -12")
  .replace(/^@: .*$/m, "@: confused")
  .replace(
    /^.*Turns:/m,
    "1234 Brakka the Warrior (level 15, -12/138 HPs)\n    Began as a Minotaur Fighter on Jan 1, 2020.\n    Slain by an orc knight (25 damage)\n    ... on level 3 of the Lair of Beasts.\n\n$&",
  );
export const CONJURER = readFileSync(fromRoot("examples/conjurer.txt"), "utf8");

/** Each tab, with the choices that lead to its views. */
export const VIEWS = {
  Overview: ["What next", "Every figure"],
  Gear: ["Shield or two-hander", "Pack", "Shields", "Armour", "Weapons"],
  Fight: [],
  Training: ["Next skill", "Cast a spell", "By skill"],
  Releases: ["Changes", "History", "What if"],
};
export const ALL_VIEWS: string[] = Object.entries(VIEWS).flatMap(([tab, views]) => (views.length ? views : [tab]));

export class Player {
  readonly own: Locator;
  readonly rival: Locator;
  readonly panel: Locator;

  constructor(readonly page: Page) {
    this.own = page.getByRole("region", { name: "Your figures" });
    this.rival = page.getByRole("region", { name: "The other figures" });
    this.panel = page.getByRole("tabpanel");
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async paste(text: string): Promise<void> {
    const address = this.page.url();
    await this.field("Paste a morgue").fill(text);
    await expect(this.page).not.toHaveURL(address);
  }

  /** Pastes as the browser does, into whatever has the focus. */
  async pasteFromClipboard(text: string): Promise<void> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  async compare(own: string, rival: string): Promise<void> {
    await this.field("Your release").selectOption(own);
    await this.field("Compare with").selectOption(rival);
  }

  /** The reference character against one yak. */
  async reference(own: string, rival: string): Promise<void> {
    await this.paste(REFERENCE);
    await expect(this.field("Species")).toHaveValue("Human");
    await this.view("Changes");
    await this.field("Attacked by").fill("yak");
    await this.compare(own, rival);
    await this.settled();
  }

  async view(name: string): Promise<void> {
    const [tab = name] = Object.entries(VIEWS).find(([, views]: [string, string[]]) => views.includes(name)) ?? [];
    await this.page.getByRole("tab", { name: tab }).click();
    if (tab !== name) await this.panel.locator(".subviews").getByLabel(name, { exact: true }).check();
    await this.settled();
  }

  /** Has fights and advice judged against that monster. */
  async meet(monster: string): Promise<void> {
    await this.field("Judged against").selectOption("chosen");
    await this.field("Attacked by").fill(monster);
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.panel).toBeVisible();
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
  }

  odds(side: string, figure: string): Locator {
    return this.page.getByRole("region", { name: side }).locator(`[data-figure=${figure}]`);
  }

  async items(): Promise<string[]> {
    return Promise.all((await this.page.getByLabel(/^Item \d+$/).all()).map((field) => field.inputValue()));
  }

  async expectDefences(side: Locator, figures: (number | string)[]): Promise<void> {
    await expect(side.locator(".defences b")).toHaveText(figures.map(String));
  }

  /** The cells of the panel's row of that name. */
  cells(name: string | RegExp): Locator {
    const heading = this.page.getByRole("rowheader", { name, exact: true });
    return this.panel.getByRole("row").filter({ has: heading }).getByRole("cell");
  }

  /** All that the page shows: its text, and what is in its fields. */
  async everything(): Promise<string> {
    await this.settled();
    return this.page.getByRole("main").ariaSnapshot();
  }
}

export const test = base.extend<{ player: Player }>({
  player: async ({ page, baseURL }, use) => {
    const troubles: string[] = [];
    page.on("pageerror", (error) => troubles.push(String(error)));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on("request", (request) => request.url().startsWith(String(baseURL)) || troubles.push(request.url()));
    await page.goto("/");
    const player = new Player(page);
    await expect(player.panel.locator(".answer").first()).toBeVisible({ timeout: 60_000 });
    await use(player);
    expect(troubles).toEqual([]);
  },
});
