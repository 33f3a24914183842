/** How each figure of a result is named and written. None is computed here. */

import type { Answer, Delta, Odds, Standing } from "../generated/results.js";

/** How a number is written, and which way is better for the player. */
export interface Style {
  decimals: number;
  /** A `chance` is from 0 to 1; a `percent` is already out of a hundred. */
  unit?: "chance" | "percent";
  better?: "more" | "less";
}

export type Amount = number | null | undefined;

export interface Figure<Of = Answer> extends Style {
  key: string;
  title: string;
  of: (result: Of) => Amount;
  /** What it means for the figure to be null. */
  lacking?: string;
}

export const WHOLE: Style = { decimals: 0, better: "more" };
export const POINTS: Style = { decimals: 2, better: "more" };
export const COST: Style = { decimals: 2, better: "less" };
export const RISK: Style = { decimals: 1, unit: "chance", better: "less" };
export const FAILURE: Style = { decimals: 0, unit: "percent", better: "less" };
export const LEVEL: Style = { decimals: 1, better: "less" };
const CHANCE: Style = { ...RISK, better: "more" };
const SCORE: Style = { decimals: 0, better: "less" };

export const DEFENCES = [
  { key: "ac", title: "AC", name: "Armour class" },
  { key: "ev", title: "EV", name: "Evasion" },
  { key: "sh", title: "SH", name: "Shield" },
] as const;

export const FIGURES: Figure[] = [
  ...DEFENCES.map(({ key, title }) => ({ key, title, of: (it: Answer) => it.exact[key], ...POINTS })),
  { key: "gdr", title: "Guaranteed damage reduction", of: (it) => it.gdr, ...WHOLE, unit: "percent" },
  { key: "max_blocks", title: "Blocks a turn, at most", of: (it) => it.max_blocks, lacking: "no limit", ...WHOLE },
  { key: "shield_penalty", title: "Shield penalty (EV)", of: (it) => it.shield_penalty, ...COST },
  {
    key: "shield_penalty_ends_at",
    title: "Shields skill that ends it",
    of: (it) => it.shield_penalty_ends_at,
    ...LEVEL,
  },
  { key: "armour_penalty", title: "Body armour penalty (EV)", of: (it) => it.armour_penalty, ...COST },
  { key: "attack_delay", title: "Attack delay (aut)", of: (it) => it.attack_delay, ...COST },
  { key: "throw_delay", title: "Throwing delay (aut)", of: (it) => it.throw_delay, ...COST },
  { key: "spell_failure", title: "Spell failure", of: (it) => it.spell_failure, ...FAILURE },
  { key: "spell_penalty", title: "Spell penalty", of: (it) => it.spell_penalty, ...SCORE },
  { key: "stealth_penalty", title: "Stealth penalty", of: (it) => it.stealth_penalty, ...SCORE },
];

export const CHANCES: Figure<Odds>[] = [
  { key: "blocked", title: "Blocked", of: (it) => it.blocked, ...CHANCE },
  { key: "dodged", title: "Dodged", of: (it) => it.dodged, ...CHANCE },
  { key: "hit", title: "Hit", of: (it) => it.hit, ...RISK },
];

export const MEAN_DAMAGE: Figure<Odds> = {
  key: "mean_damage",
  title: "Mean damage",
  of: (it) => it.mean_damage,
  ...COST,
};

export const ODDS: Figure<Odds>[] = [
  ...CHANCES,
  MEAN_DAMAGE,
  { key: "max_damage", title: "Most damage", of: (it) => it.max_damage, ...SCORE },
];

/** What gear is judged by, and its price. */
export const STANDING: Figure<Standing>[] = [
  ...DEFENCES.map(({ key, title }) => ({ key, title, of: (it: Standing) => it[key], ...WHOLE })),
  { key: "damage", title: "Damage", of: (it) => it.damage, ...COST },
  { key: "attack_delay", title: "Attack delay", of: (it) => it.attack_delay, ...COST },
  { key: "spell_failure", title: "Spell failure", of: (it) => it.spell_failure, ...FAILURE },
  { key: "spell_penalty", title: "Spell penalty", of: (it) => it.spell_penalty, ...SCORE },
];

/** What one change of the rules can move, named briefly. */
export const DELTAS: (Style & { key: keyof Delta; title: string })[] = [
  ...DEFENCES.map(({ key, title }) => ({ key, title, ...POINTS })),
  { key: "gdr", title: "GDR", ...WHOLE, unit: "percent" },
  { key: "blocked", title: "blocked", ...CHANCE },
  { key: "dodged", title: "dodged", ...CHANCE },
  { key: "mean_damage", title: "damage", ...COST },
  { key: "attack_delay", title: "attack delay", ...COST },
  { key: "spell_failure", title: "spell failure", ...FAILURE },
  { key: "shield_penalty", title: "shield penalty", ...COST },
  { key: "armour_penalty", title: "armour penalty", ...COST },
  { key: "spell_penalty", title: "spell penalty", ...SCORE },
  { key: "stealth_penalty", title: "stealth penalty", ...SCORE },
];

/** A whole number of the last decimal shown. Halves go away from zero, as on the command line. */
export function units(amount: number, { decimals, unit }: Style): number {
  const scaled = amount * 10 ** (decimals + (unit === "chance" ? 2 : 0));
  // 1.005 is stored as a hair less, but is still a half.
  return Math.sign(scaled) * Math.round(Math.abs(scaled) * (1 + 4 * Number.EPSILON));
}

export function write(amount: Amount, style: Style): string {
  return amount == null ? "–" : writeUnits(units(amount, style), style);
}

export function writeUnits(count: number, { decimals, unit }: Style, plus = ""): string {
  const sign = count < 0 ? "−" : count > 0 ? plus : "";
  return `${sign}${(Math.abs(count) / 10 ** decimals).toFixed(decimals)}${unit ? "%" : ""}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
