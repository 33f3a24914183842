/** Gear, fights and training. The reference character's figures and odds are the game's. */

import { expect } from "@playwright/test";
import { CONJURER, MORGUE, test } from "./player.js";

const GREAT_MACE =
  'species = "Human"\nxl = 12\nstr = 20\nskills = { maces_and_flails = 16, shields = 5 }\nequipment = ["+2 great mace"]';

test("a paste is answered at once with resistances, a change of gear and a skill", async ({ player, page }) => {
  await player.paste(MORGUE.replace("+3 plate armour of fire resistance", "+0 robe of fire resistance"));
  await expect(page.getByRole("list", { name: "Your hit points" })).toContainText("rF+");
  await expect(page.getByRole("region", { name: "The best change of gear" })).toContainText("fire dragon scales");
  await expect(page.getByRole("region", { name: "The next skill" })).toContainText(/ to \d+\.\d: for \d+ skill points/);
  await page.getByRole("button", { name: "Rank the whole pack" }).click();
  await expect(page.getByRole("tab", { name: "Gear", selected: true })).toBeFocused();
  await expect(player.panel.getByRole("region", { name: "Body" })).toContainText("fire dragon scales");
});

test("the headline is never a change that cannot be undone, and a card shows all that a change does", async ({
  player,
  page,
}) => {
  const card = page.getByRole("region", { name: "The best change of gear" });
  const robed = (robe: string) => MORGUE.replaceAll("+3 plate armour of fire resistance", robe);
  await player.paste(robed('the +0 robe "Ish" {^Fragile}'));
  await player.settled();
  await expect(card.locator(".answer")).toHaveText(/^Nothing in the pack is plainly better|ring of/);
  await player.paste(robed("+0 robe").replace("fire dragon scales", "leather armour of fire resistance"));
  await player.settled();
  await expect(card).toContainText(/Swap the \+0 robe for .*Gains rF/);
});

test("one control sets the place for every view", async ({ player }) => {
  await player.paste(MORGUE);
  await expect(player.field("Judged against")).toContainText("Snake:4, where you are");
  await player.field("Judged against").selectOption("Swamp:2");
  for (const view of ["What next", "Shield or two-hander", "Pack", "Fight", "Next skill", "By skill"]) {
    await player.view(view);
    await expect(player.panel.locator(".awaited").first(), view).toContainText("Swamp:2");
  }
});

test("shields are set against a two-hander, with the real character as the base", async ({ player }) => {
  await player.paste(GREAT_MACE);
  await player.view("Shield or two-hander");
  await expect(player.panel.locator(".answer")).toHaveText(/^(Use|Either)/);
  await expect(player.panel.getByRole("rowheader", { name: /^\+2 \w.*; \+0 (buckler|\w+ shield)/ })).toHaveCount(3);
  await player.view("Shields");
  await expect(player.cells("As you are").locator("[data-figure=sh]")).toHaveText("0");
  await expect(player.panel).toContainText("against no shield");
  await player.view("By skill");
  await expect(player.panel).toContainText(/shields are tried with \+2 \w/);
});

test("an archer and bare hands are offered what the pack has for them, whatever a hidden field holds", async ({
  player,
}) => {
  await player.view("Changes");
  await player.field("Attacked by").fill("hel hund");
  await player.view("Shield or two-hander");
  await expect(player.panel.locator(".answer")).toBeVisible();
  for (const held of ["", '"+1 sling"']) {
    await player.paste(`xl = 9\nstr = 15\nequipment = [${held}]\npack = ["+2 shortbow", "+3 flail", "+1 buckler"]`);
    await player.settled();
    for (const item of [/\+2 shortbow/, /\+3 flail/, /\+1 buckler/]) {
      await expect(player.panel.getByRole("rowheader", { name: item }).first()).toBeVisible();
    }
  }
});

test("gear is ranked against what is worn, and what cannot be worn says why", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("Shields");
  await expect(player.cells("As you are").locator("[data-figure=sh]")).toHaveText("11");
  await expect(player.cells("no shield").filter({ hasText: "0 −11" })).toHaveCount(1);
  await expect(player.cells(/^\+0 buckler against/).last()).toHaveText("27.0");
  await expect(player.panel).toContainText("Worth it: from this level");

  for (const choice of ["+4 ring of protection", "rF+", "barding"]) {
    await player.field("Try something else").fill(choice);
    await player.page.keyboard.press("Enter");
  }
  await expect(player.cells("+4 ring of protection").nth(1)).toHaveText("18 +4");
  await expect(player.cells(/^rF\+ Gains rF\+/).first()).toHaveText(/level|%/);
  await expect(player.cells("barding")).toHaveText(/Human cannot wear/);
});

test("an option that changes no fight looks level", async ({ player }) => {
  await player.reference("0.34", "0.28");
  await player.view("Pack");
  await player.meet("rat");
  await player.field("Try something else").fill("rN+");
  await player.page.keyboard.press("Enter");
  await expect(player.cells(/^rN\+/).first()).toHaveText("level");
});

test("a pack lists an item once, and an empty one says so", async ({ player }) => {
  await player.paste(MORGUE.replace(/^ \w - (.*fire dragon scales.*)$/m, "$&\n Z - $1"));
  await player.view("Pack");
  await expect(player.panel.getByRole("rowheader", { name: /fire dragon scales/ })).toHaveCount(1);
  await player.paste(MORGUE.replace(/^ \w - (?!.*\((worn|weapon|left|right|around)).*\n/gm, ""));
  await expect(player.panel).toContainText("The pack holds nothing");
});

test("a long ranking is shown a few at a time", async ({ player }) => {
  await player.view("Weapons");
  await expect(player.panel.getByRole("rowheader")).toHaveCount(9);
  await player.panel.getByRole("button", { name: /Show \d+ more/ }).click();
  await expect(player.panel.getByRole("rowheader", { name: /dagger/ })).toBeVisible();
});

test("a unique is named without a count", async ({ player }) => {
  await player.view("Changes");
  await player.field("How many").fill("");
  await player.field("Attacked by").fill("the Royal Jelly");
  await expect(player.panel).toContainText("are against the Royal Jelly.");
});

test("training names the best skill, and splits any number of points", async ({ player }) => {
  await player.paste('ruleset = "0.18"\nspecies = "Draconian"\ndex = 20\nxl = 5\nequipment = ["+0 cloak"]');
  await player.view("Next skill");
  await expect(player.panel.getByRole("heading").first()).toHaveText(/^Train /);
  await expect(player.cells(/^Dodging to/).nth(1)).toHaveText(/^\d+\.\d%$/);
  await expect(player.panel).toContainText("Armour is left out");
  await expect(player.panel).toContainText("gains come in steps");
  const points = player.field("The best use of this many skill points");
  await points.fill("1,234");
  await expect(player.panel.locator(".budget")).toContainText(/0\.0 → \d/);
  await points.fill("lots");
  await expect(points).toHaveAccessibleDescription(/number/);
});

test("a spell gets the training that makes it castable, and what lighter gear saves", async ({ player }) => {
  await player.field("Int").fill("20");
  await player.view("Cast a spell");
  await player.field("Spell to cast").fill("Blink");
  await expect(player.panel).toContainText(/skill points bring it to (\d|10)%/);
  await expect(player.cells("Translocations").first()).toHaveText(/^0\.0 → /);
  await expect(player.panel.getByRole("region", { name: "With other gear" })).toContainText("robe");
  await player.field("Failure, %").fill("20%");
  await expect(player.panel).toContainText(/skill points bring it to (1\d|20)%/);
  await player.field("Add an item").selectOption("pair of gloves");
  await player.field("Item 5").fill("+0 pair of gloves {-Cast}");
  await expect(player.panel).toContainText(/cannot be cast.*-Cast/);
  await player.field("Failure, %").fill("101");
  await expect(player.field("Failure, %")).toHaveAccessibleDescription(/0 to 100/);
});

test("armour is plotted with the enchantment that is worn", async ({ player }) => {
  await player.view("By skill");
  await player.panel.getByRole("radio", { name: "Armour" }).check();
  await expect(player.panel.locator(".u-legend")).toContainText(/\+2 plate armour.*as worn/);
});

test("a caster sees power, damage and failure, and what each shield costs", async ({ player }) => {
  await player.paste(CONJURER);
  await player.view("Cast a spell");
  const row = (table: string) =>
    player.panel.getByRole("region", { name: table }).getByRole("row", { name: /^Fireball/ });
  await expect(row("Your spells").getByRole("cell")).toHaveText([/^\d+%$/, "50", /^3d\d+$/]);
  await expect(row("Failure with each shield").getByRole("cell")).toHaveText([
    /^\d+%\s*$/,
    /\+\d+%/,
    /\+\d+%/,
    /\+\d+%/,
  ]);
});
