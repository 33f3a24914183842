/** Between what is typed and what the engine is asked. */

import type { Opponent, Request, Rules } from "../generated/arguments.js";
import type { Character } from "../generated/results.js";
import { listed } from "./figures.js";
import { type Draft, type Foe, type State, WHAT_IF } from "./state.js";

export function rulesOf(name: string, state: State): Rules {
  return name === WHAT_IF ? { toml: state.whatIf } : name;
}

/** The engine reads numbers written as text, and names the field when the text is no number. */
export function typed(text: string): number | undefined {
  return (text.trim() || undefined) as number | undefined;
}

/** The same for a whole number, which may be written `3,000` or `10%`. */
export function typedWhole(text: string): number | undefined {
  return typed(text.replace(/(?<=\d)[, ](?=\d{3}\b)| *%\s*$/g, ""));
}

/** What the character's morgue told besides, which fights and advice take. */
export function gameOf({ origin, character }: State): Partial<Request> {
  if (!origin) return {};
  const passing = origin.passing.map(([name]) => name);
  const numbered = character.statuses.filter((it) => passing.includes(it.split(":")[0] ?? it));
  const died_with = origin.diedWith ?? (passing.length > 0 ? [...passing, ...numbered] : undefined);
  const isMended = origin.isEdited && Object.values(character.skills).some(isFilled);
  const lacks_skills = isMended ? undefined : origin.lacksSkills;
  return { pack: origin.pack, died_with, ending: origin.ending, lacks_skills };
}

export function characterOf(draft: Draft): Request["character"] {
  const numbers = (levels: Record<string, string>) => mapValues(levels, (level) => typed(level) ?? 0);
  return {
    ...draft.rest,
    species: draft.species || undefined,
    xl: typed(draft.xl),
    str: typed(draft.str),
    int: typed(draft.int),
    dex: typed(draft.dex),
    hp: typed(draft.hp) ?? (draft.rest.hp as number | undefined),
    skills: numbers(draft.skills),
    equipment: draft.equipment.filter(isFilled),
    mutations: numbers(draft.mutations),
    form: draft.form || undefined,
    form_power: draft.form ? typed(draft.formPower) : undefined,
    god: draft.god ? { name: draft.god, piety: typed(draft.piety) } : undefined,
    statuses: draft.statuses.filter(isFilled),
  };
}

export function isFilled(text: string): boolean {
  return text.trim() !== "";
}

/** Where a row of the form is in the request's list, which leaves out the blank ones. */
export function rowPath(list: string, rows: string[], place: number): string | undefined {
  return isFilled(rows[place] ?? "") ? `${list}[${rows.slice(0, place).filter(isFilled).length}]` : undefined;
}

export function foesOf({ monster, count, foes }: State): Foe[] {
  return [{ monster, count }, ...foes];
}

export function attackOf(state: State): Opponent | undefined {
  const named = foesOf(state).filter(({ monster }) => isFilled(monster));
  const attackers = named.map(({ monster, count }) => ({ monster: monster.trim(), count: typed(count) }));
  return attackers.length > 1 ? { attackers } : attackers[0];
}

/** An attack in words. */
export function opponents({ monster, count, attackers }: Opponent): string {
  if (attackers?.length) return listed(attackers.map(opponents));
  return count && Number(count) > 1 ? `${monster} × ${count}` : `${monster}`;
}

export function draftOf(character: Character): Draft {
  const { species, xl, str, int, dex, hp, skills, equipment, mutations, form, form_power, god, statuses, ...rest } =
    character;
  return {
    species,
    xl: String(xl),
    str: String(str),
    int: String(int),
    dex: String(dex),
    hp: hp && hp > 0 ? String(hp) : "",
    skills: mapValues(skills ?? {}, String),
    equipment: equipment ?? [],
    mutations: mapValues(mutations ?? {}, String),
    form: form ?? "",
    formPower: String(form_power ?? ""),
    god: god?.name ?? "",
    piety: String(god?.piety ?? ""),
    statuses: statuses ?? [],
    // The hit points of a death can bear on a figure, but a fight starts from the maximum.
    rest: hp != null && hp <= 0 ? { ...rest, hp } : rest,
  };
}

function mapValues<A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** An item without its list of properties. */
export function briefly(item: string): string {
  return item.replace(/ *\{[^}]*\}/g, "");
}
