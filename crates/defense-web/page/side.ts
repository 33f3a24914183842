/** The character under one of the two rule sets: all that is quick enough to redo at each key. */

import type { Request, Rules } from "../generated/arguments.js";
import type { Answer, Fault } from "../generated/results.js";
import { call } from "../js/engine.js";
import { attackOf, characterOf, rulesOf } from "./request.js";
import type { State } from "./state.js";

export interface Side {
  name: string;
  role: "own" | "rival";
  rules: Rules;
  /** What was asked, less a spell or a monster that is at fault. */
  request: Request;
  /** Absent if these rules cannot have the character. */
  answer?: Answer;
  faults: Fault[];
  notes: string[];
}

export function sideOf(role: Side["role"], state: State): Side {
  const name = role === "own" ? state.ruleset : state.rival;
  const rules = rulesOf(name, state);
  const request: Request = { character: characterOf(state.character) };
  const side: Side = { name, role, rules, request, faults: [], notes: [] };

  const carried = call("carry", { rules, request });
  if (carried.fault) return { ...side, faults: [carried.fault] };
  side.notes = carried.value.notes;
  side.request = {
    character: carried.value.character,
    spell: state.spell.trim() || undefined,
    attack: attackOf(state),
  };
  return answered(side);
}

/** A mistake in the spell or the monster takes away only the figures that need it. */
function answered(side: Side): Side {
  const { value, fault } = call("calc", { rules: side.rules, request: side.request, explain: true });
  if (value) return { ...side, answer: value, notes: [...side.notes, ...(value.warnings ?? [])] };
  const extra = (["spell", "attack"] as const).find((key) => side.request[key] && isIn(fault, key));
  if (!extra) return { ...side, faults: [...side.faults, fault] };
  // The form has fewer fields for these than a request has.
  const field = extra === "spell" ? extra : fault.field === "attack.count" ? fault.field : "attack.monster";
  const request = { ...side.request, [extra]: undefined };
  return answered({ ...side, request, faults: [...side.faults, { ...fault, field }] });
}

/** Whether the fault lies in that field of a request, or in a part of it. */
export function isIn(fault: Fault, path: string): boolean {
  return fault.field === path || [".", "["].some((step) => fault.field?.startsWith(path + step));
}
