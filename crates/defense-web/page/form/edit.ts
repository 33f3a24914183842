/** Changes of gear and form, made by the engine so that slots are emptied and stats follow. */

import type { Character, Edit, Rules } from "../../generated/arguments.js";
import { call } from "../../js/engine.js";
import { characterOf, draftOf, isFilled, typed } from "../request.js";
import type { Draft } from "../state.js";

export interface Edited {
  draft: Draft;
  notes: string[];
}

/** What `all` has more of than `others`. */
function less(all: string[], others: string[]): string[] {
  const left = [...others];
  return all.filter((item) => !left.includes(item) || !left.splice(left.indexOf(item), 1));
}

/** A mistake elsewhere in the form does not stop an edit: that field is left out, and stays as typed. */
function editedAroundFaults(rules: Rules, draft: Draft, edit: Edit): Edited | undefined {
  const character: Record<string, unknown> & Character = { ...characterOf(draft) };
  const kept: Partial<Draft> = {};
  const unread: string[] = [];
  for (;;) {
    const { value, fault } = call("edit", { rules, request: { character }, edit });
    if (value) {
      const after = draftOf(value.character);
      const { form, formPower, str, int, dex, skills, statuses, rest } = { ...after, ...kept };
      const equipment = [...after.equipment, ...unread];
      return {
        draft: { ...draft, equipment, form, formPower, str, int, dex, skills, statuses, rest },
        notes: value.notes,
      };
    }
    const [, key = "", place] = /^character\.(\w+)(?:\[(\d+)])?/.exec(fault.field ?? "") ?? [];
    if (key === "equipment") {
      const item = character.equipment?.[Number(place)];
      if (item === undefined || Object.values(edit).includes(item)) return undefined;
      unread.push(item);
      character.equipment = less(character.equipment ?? [], [item]);
    } else if (character[key] !== undefined && !(key in edit)) {
      character[key] = undefined;
      if (key in draft) Object.assign(kept, { [key]: draft[key as keyof Draft] });
    } else return undefined;
  }
}

/** The draft after an edit, unless the engine refuses it. A row that is half typed stays so. */
export function edited(rules: Rules, draft: Draft, edit: Edit): Edited | undefined {
  const counted = draft.counted ?? draft.equipment.filter(isFilled);
  const after = editedAroundFaults(rules, { ...draft, equipment: counted }, edit);
  if (!after || !draft.counted) return after;
  const now = after.draft.equipment;
  const equipment = [...less(draft.equipment, less(counted, now)), ...less(now, counted)];
  return { ...after, draft: { ...after.draft, equipment, counted: now } };
}

/** The draft with its equipment as typed. The stats follow as soon as the engine can read all of it. */
export function retyped(rules: Rules, draft: Draft, equipment: string[]): Draft {
  const counted = draft.counted ?? draft.equipment.filter(isFilled);
  const filled = equipment.filter(isFilled);
  const waiting = { ...draft, equipment, counted };
  const edits: Edit[] = [
    ...less(counted, filled).map((remove) => ({ remove })),
    ...less(filled, counted).map((wear) => ({ wear })),
  ];
  let now: Draft = { ...draft, equipment: counted };
  for (const edit of edits) {
    const after = editedAroundFaults(rules, now, edit)?.draft;
    if (after) now = after;
    // The engine cannot take off what it cannot read, and that counted for nothing.
    else if ("remove" in edit) now = { ...now, equipment: less(now.equipment, [edit.remove]) };
    else return waiting;
  }
  // Typing never takes another item off.
  return now.equipment.length === filled.length ? { ...now, equipment, counted: undefined } : waiting;
}

/** The draft with a skill as typed. If the character has trained levels, they and the skills that they cross-train follow. */
export function reskilled(rules: Rules, draft: Draft, skill: string, text: string): Draft {
  const edit = { skill: { skill, level: typed(text) ?? 0 } } as Edit;
  const after = draft.rest.trained_skills ? edited(rules, draft, edit)?.draft : undefined;
  return { ...draft, skills: { ...(after ?? draft).skills, [skill]: text }, rest: (after ?? draft).rest };
}
