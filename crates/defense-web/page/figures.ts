/** Reading and writing figures, as the engine's table of them says. */

import type { Figure, FigureInfo } from "../generated/results.js";
import { call } from "../js/engine.js";

export type Amount = number | null | undefined;
/** How a number is written, and which way is better for the player. */
export type Style = Pick<FigureInfo, "decimals"> & Partial<Pick<FigureInfo, "key" | "unit" | "better">>;

export type Labelled = Record<"key" | "heading" | "title", string>;

export const LEVEL: Style = { decimals: 1 };

let table: FigureInfo[] | undefined;

export function allFigures(): FigureInfo[] {
  table ??= call("figures", {}).value;
  if (!table) throw new Error("the engine has no table of figures");
  return table;
}

export function figure(key: Figure): FigureInfo {
  const found = allFigures().find((it) => it.key === key);
  if (!found) throw new Error(`the engine has no figure named ${key}`);
  return found;
}

/** A figure's short name. Damage alone would not say who takes it. */
export function labelOf({ key, heading, title }: Labelled): string {
  return key.includes("damage") ? title : heading;
}

/** The figures that a result keeps in that part of itself. */
export function figuresIn(part: string): FigureInfo[] {
  return allFigures().filter(({ path }) => path.startsWith(`${part}.`));
}

/** The figure's name within its part of a result, which is also its name in a step and in a breakdown. */
export function leaf({ path }: FigureInfo): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

/** The numbers of the game's screen, which are those that a result also has unrounded. */
export function defences(): FigureInfo[] {
  return figuresIn("exact").map((it) => figure(leaf(it) as Figure));
}

/** The ways in which a blow can end. */
export function chances(): FigureInfo[] {
  return figuresIn("odds").filter(({ unit }) => unit === "chance");
}

/** Whether a result has the figure unrounded too. */
export function isRounded({ path }: FigureInfo): boolean {
  return defences().some((it) => it.path === path);
}

/** The number at a path of keys joined by dots. It is null where the result has the key but no number. */
export function at(result: object | null | undefined, path: string): Amount {
  const found = path.split(".").reduce((part, key) => (part as Record<string, unknown>)?.[key], result as unknown);
  return typeof found === "number" || found === null ? found : undefined;
}

/** A whole number of the last decimal shown. Halves go away from zero, as on the command line. */
export function units(amount: number, { decimals, unit }: Style): number {
  const scaled = (unit === "chance" ? amount * 100 : amount) * 10 ** decimals;
  // 1.005 is stored as a hair less, but is still a half.
  return Math.sign(scaled) * Math.round(Math.abs(scaled) * (1 + 4 * Number.EPSILON));
}

export function write(amount: Amount, style: Style): string {
  if (amount == null) return "–";
  const isSlimDeath = style.key === "death" && amount > 0 && units(amount, style) === 0;
  return isSlimDeath ? `<${writeUnits(1, style)}` : writeUnits(units(amount, style), style);
}

/** A standard error, rounded up so that it is never shown as less than it is. */
export function writeError(error: number, style: Style): string {
  const scaled = (style.unit === "chance" ? error * 100 : error) * 10 ** style.decimals;
  return `± ${writeUnits(Math.ceil(scaled), style)}`;
}

export function writeUnits(count: number, { decimals, unit = "plain" }: Style, plus = ""): string {
  const sign = count < 0 ? "−" : count > 0 ? plus : "";
  return `${sign}${(Math.abs(count) / 10 ** decimals).toFixed(decimals)}${unit === "plain" ? "" : "%"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(names: string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(names);
}
