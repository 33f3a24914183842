/** Changing the character. */

import type { Edit } from "../../generated/arguments.js";
import { type Page, usePage } from "../context.js";
import type { Draft, State } from "../state.js";
import { edited } from "./edit.js";

export interface Drafting extends Page {
  draft: Draft;
  set: (change: Partial<Draft>) => void;
  /** As `set`, but the browser's Back button undoes it. */
  commit: (change: Partial<Draft>) => void;
  /** Has the engine change the gear or the form. If it cannot, `plainly` is committed, and shows its fault. */
  edit: (edit: Edit, plainly: Partial<Draft>) => void;
}

export function useDraft(): Drafting {
  const page = usePage();
  const { state, update, jump, own, tell } = page;
  const draft = state.character;
  const stateWith = (change: Partial<Draft>): Partial<State> => ({
    character: { ...draft, ...change },
    origin: state.origin && { ...state.origin, isEdited: true },
  });
  function edit(edit: Edit, plainly: Partial<Draft>): void {
    const after = edited(own.rules, draft, edit);
    jump(stateWith(after?.draft ?? plainly));
    tell(after?.notes ?? []);
  }
  return {
    ...page,
    draft,
    edit,
    set: (change) => update(stateWith(change)),
    commit: (change) => jump(stateWith(change)),
  };
}

export function without<T>(record: Record<string, T>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}
