/** The character under one of the two rule sets: all that is quick enough to redo at each key. */

import type { Request, Rules } from "../generated/arguments.js";
import type { Answer, Fault } from "../generated/results.js";
import { call } from "../js/engine.js";
import { attackOf, characterOf, isFilled, rulesOf } from "./request.js";
import { type State, WHAT_IF } from "./state.js";

export interface Side {
  name: string;
  role: "own" | "rival";
  rules: Rules;
  /** What was asked, less a spell or a monster that is at fault. */
  request: Request;
  /** Absent if these rules cannot have the character. */
  answer?: Answer;
  faults: Fault[];
}

const DEAD: Fault = {
  code: "out_of_range",
  field: "character.hp",
  message: "Give 1 HP or more, or leave it blank for the maximum.",
};

/** The player's own side borrows only once its release lacks something, so that gear which does not fit is a fault. */
export function sideOf(role: Side["role"], state: State): Side {
  const name = role === "own" ? state.ruleset : state.rival;
  const request: Request = {
    character: characterOf(state.character),
    spell: state.spell.trim() || undefined,
    attack: showsFoes(state) ? attackOf(state) : undefined,
    borrow: role === "rival",
    // The fixed artefacts are written as the player's release has them, and follow the rival.
    ruleset: role === "rival" && state.ruleset !== WHAT_IF ? state.ruleset : undefined,
  };
  const { hp } = state.character;
  const faults = isFilled(hp) && Number(hp) <= 0 ? [DEAD] : [];
  return answered({ name, role, rules: rulesOf(name, state), request, faults });
}

/** The first view must read no monster, since the monsters come with the second part of the engine. */
function showsFoes({ view, against }: State): boolean {
  return against === "chosen" || ["figures", "changes", "history", "what-if"].includes(view);
}

/** A mistake in the spell or the monster takes away only the figures that need it. */
function answered(side: Side): Side {
  const { rules, request, faults } = side;
  const { value, fault } = call("calc", { rules, request });
  if (value) return { ...side, answer: value };
  if (fault.code === "not_in_release" && !request.borrow) {
    return answered({ ...side, request: { ...request, borrow: true } });
  }
  const extra = (["spell", "attack"] as const).find((key) => request[key] && isIn(fault, key));
  if (!extra) return { ...side, faults: [...faults, fault] };
  const field = extra === "spell" ? extra : foeField(fault.field ?? "");
  return answered({ ...side, request: { ...request, [extra]: undefined }, faults: [...faults, { ...fault, field }] });
}

/** The form has only a name and a count for each monster, however many there are. */
function foeField(field: string): string {
  const place = /attackers\[(\d+)]/.exec(field)?.[1] ?? 0;
  return `foes[${place}].${field.endsWith(".count") ? "count" : "monster"}`;
}

/** Whether the fault lies in that field of a request, or in a part of it. */
export function isIn(fault: Fault, path: string): boolean {
  return fault.field === path || [".", "["].some((step) => fault.field?.startsWith(path + step));
}

/** The mistake in the text of a rule set, if it has one. */
export function faultIn(toml: string): Fault | undefined {
  return call("carry", { rules: { toml }, request: { character: {} } }).fault;
}
