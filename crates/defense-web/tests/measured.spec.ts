/** The WebAssembly build against the figures and the attacks that were measured in the game. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import type * as Package from "../js/index.js";
import { fromRoot, PACKAGE } from "../scripts/paths.js";

/** The measured delay has four decimals. */
const DELAY_TOLERANCE = 0.0001;
/** How many standard errors a count may lie from what is computed, as in `tests/src/attacks.rs`. */
const TOLERANCE = 4.5;

interface Observed {
  trials: number;
  blocked: number;
  dodged: number;
  hit: number;
  damage_sum?: number | null;
  damage_max?: number | null;
}
type Case = Package.Request & { expect: Record<string, number>; observed: Observed };

let defense: Package.Defense;
test.beforeAll(async () => {
  const built: typeof Package = await import(pathToFileURL(join(PACKAGE, "index.js")).href);
  defense = await built.load();
});

/** Judges every case of a folder, and gives what is wrong, a line each. */
function faults(folder: string, judge: (measured: Case) => string[]): string[] {
  const path = fromRoot(`tests/measured/${folder}`);
  const releases = new Set<unknown>();
  const found = readdirSync(path).flatMap((file) =>
    readFileSync(join(path, file), "utf8")
      .trimEnd()
      .split("\n")
      .flatMap((line, place) => {
        const measured: Case = JSON.parse(line);
        releases.add(measured.ruleset);
        return judge(measured).map((fault) => `${file}:${place + 1}: ${fault}`);
      }),
  );
  expect([...releases].sort()).toEqual([...defense.rulesets().releases, "trunk"]);
  return found;
}

test("every figure of every measured character is the game's", () => {
  const hundredths = (points: number) => Math.round(points * 100);
  const wrong = faults("characters", (measured) => {
    const answer = defense.calc(measured);
    const ours: Record<string, unknown> = {
      ...answer,
      ac_x100: hundredths(answer.exact.ac),
      ev_x100: hundredths(answer.exact.ev),
      shield_class_x100: hundredths(2 * answer.exact.sh),
      shield_penalty: hundredths(answer.shield_penalty),
      armour_penalty: hundredths(answer.armour_penalty),
    };
    return Object.entries(measured.expect).flatMap(([figure, theirs]) => {
      const [computed, tolerance] = [ours[figure], figure === "attack_delay" ? DELAY_TOLERANCE : 0];
      const agrees = typeof computed === "number" && Math.abs(computed - theirs) <= tolerance;
      return agrees ? [] : [`${figure} is ${theirs} in the game, ${computed} here`];
    });
  });
  expect(wrong).toEqual([]);
});

test("the odds of every measured attack agree with the game's counts", () => {
  const gap = (seen: number, computed: number, variance: number, trials: number) =>
    Math.abs(seen - computed) < 1e-12 ? 0 : Math.abs(seen - computed) / Math.sqrt(variance / trials);
  const wrong = faults("attacks", (measured) => {
    const { odds, blows, damage_chances } = defense.odds(measured);
    const { observed } = measured;
    const struck = observed.trials * blows.length;
    const gaps: Record<string, number> = {};
    for (const way of ["blocked", "dodged", "hit"] as const) {
      gaps[way] = gap(observed[way] / struck, odds[way], odds[way] * (1 - odds[way]), struck);
    }
    if (observed.damage_sum != null) {
      const mean = odds.mean_damage ?? Number.NaN;
      const variance = damage_chances.reduce((sum, chance, lost) => sum + chance * (lost - mean) ** 2, 0);
      gaps.damage = gap(observed.damage_sum / observed.trials, mean, variance, observed.trials);
    }
    if ((observed.damage_max ?? 0) > (odds.max_damage ?? 0)) gaps["the most damage"] = Number.POSITIVE_INFINITY;
    return Object.entries(gaps).flatMap(([what, size]) =>
      size <= TOLERANCE ? [] : [`${what} is ${size} standard errors out`],
    );
  });
  expect(wrong).toEqual([]);
});
