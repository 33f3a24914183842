/** What every part of the page can see. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Fault, Names, Rulesets } from "../generated/results.js";
import type { Addressed } from "./address.js";
import { capitalised } from "./figures.js";
import type { Side } from "./side.js";

export interface Page extends Addressed {
  rulesets: Rulesets;
  /** What the player's own rule set has. */
  names: Names;
  own: Side;
  rival: Side;
  /** Both sides, the older rule set first. */
  sides: [Side, Side];
  /** Shows these sentences for a moment, by that element or else by the one with the focus. */
  tell: (notes: string[], by?: Element) => void;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("a part of the page is outside its context");
  return page;
}

/** The fault in a field of the request, under the player's own rules or else the others. */
export function useFault(path: string | undefined): Fault | undefined {
  const { own, sides } = usePage();
  return [own, ...sides].flatMap((side) => side.faults).find((fault) => path && fault.field === path);
}

export function useSkillTitle(): (key: string) => string {
  const { skills } = usePage().names;
  return (key) => skills.find((it) => it.key === key)?.title ?? capitalised(key.replaceAll("_", " "));
}
