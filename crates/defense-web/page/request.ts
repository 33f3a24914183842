/** Between what is typed and what the engine is asked. */

import type { Attack, Request, Rules } from "../generated/arguments.js";
import type { Character } from "../generated/results.js";
import { type Draft, type State, WHAT_IF } from "./state.js";

export function rulesOf(name: string, state: State): Rules {
  return name === WHAT_IF ? { toml: state.whatIf } : name;
}

/** The engine reads numbers written as text, and names the field when the text is no number. */
function typed(text: string): number | undefined {
  return (text.trim() || undefined) as number | undefined;
}

export function characterOf(draft: Draft): Request["character"] {
  const numbers = (levels: Record<string, string>) => mapValues(levels, (level) => typed(level) ?? 0);
  return {
    species: draft.species || undefined,
    xl: typed(draft.xl),
    str: typed(draft.str),
    int: typed(draft.int),
    dex: typed(draft.dex),
    hp: typed(draft.hp),
    skills: numbers(draft.skills),
    equipment: draft.equipment,
    mutations: numbers(draft.mutations),
    form: draft.form || undefined,
    form_power: draft.form ? typed(draft.formPower) : undefined,
    god: draft.god ? { name: draft.god, piety: typed(draft.piety) } : undefined,
    statuses: draft.statuses,
  };
}

export function attackOf({ monster, count }: State): Attack | undefined {
  return monster.trim() ? { monster: monster.trim(), count: typed(count) } : undefined;
}

export function draftOf(character: Character): Draft {
  return {
    species: character.species,
    xl: String(character.xl),
    str: String(character.str),
    int: String(character.int),
    dex: String(character.dex),
    hp: String(character.hp ?? ""),
    skills: mapValues(character.skills ?? {}, String),
    equipment: character.equipment ?? [],
    mutations: mapValues(character.mutations ?? {}, String),
    form: character.form ?? "",
    formPower: String(character.form_power ?? ""),
    god: character.god?.name ?? "",
    piety: String(character.god?.piety ?? ""),
    statuses: character.statuses ?? [],
  };
}

function mapValues<A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
