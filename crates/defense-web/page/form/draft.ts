/** Changing the character. */

import type { Edit } from "../../generated/arguments.js";
import { call } from "../../js/engine.js";
import { type Page, usePage } from "../context.js";
import { draftOf } from "../request.js";
import type { Draft } from "../state.js";

export interface Drafting extends Page {
  draft: Draft;
  set: (change: Partial<Draft>) => void;
  /**
   * Has the engine change the gear or the form, so that a full slot is emptied and the stats move
   * with them. If it cannot, `plainly` is set instead, and its fault shows beside its field.
   */
  edit: (edit: Edit, plainly: Partial<Draft>) => void;
}

export function useDraft(): Drafting {
  const page = usePage();
  const { state, update, own, tell } = page;
  const draft = state.character;
  const set = (change: Partial<Draft>) => update({ character: { ...draft, ...change } });
  function edit(edit: Edit, plainly: Partial<Draft>): void {
    const { value } = call("edit", { rules: own.rules, request: own.request, edit });
    if (value) {
      const { equipment, form, str, int, dex } = draftOf(value.character);
      set({ equipment, form, str, int, dex });
      tell(value.notes);
    } else set(plainly);
  }
  return { ...page, draft, set, edit };
}

export function without<T>(record: Record<string, T>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}
