/** The character's form. On a narrow screen it folds up to a summary. */

import { useState } from "preact/hooks";
import { NumberField, SelectField } from "../parts/fields.js";
import { Notes } from "../parts/messages.js";
import { isIn } from "../side.js";
import { blankDraft } from "../state.js";
import { useDraft } from "./draft.js";
import { Equipment } from "./equipment.js";
import { Extras } from "./extras.js";
import { Skills } from "./skills.js";

const STATS = [
  ["str", "Str", "10"],
  ["int", "Int", "10"],
  ["dex", "Dex", "10"],
  ["hp", "HP", ""],
] as const;

export function CharacterForm() {
  const { state, draft, set, jump, names, own } = useDraft();
  const [isOpen, setOpen] = useState(false);
  const { origin } = state;
  const hasFault = own.faults.some((fault) => isIn(fault, "character") || isIn(fault, "spell"));
  return (
    <section class={`card character ${isOpen ? "open" : ""}`} aria-labelledby="who">
      <header>
        <div>
          <h2 id="who">{origin?.title || `${draft.species}, level ${draft.xl || 1}`}</h2>
          <p class="summary">
            {hasFault ? <b>Something here needs mending.</b> : draft.equipment.join(", ") || "No equipment"}
          </p>
        </div>
        <button type="button" class="fold" aria-expanded={isOpen} aria-controls="form" onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Done" : "Edit"}
        </button>
      </header>
      {origin?.verdict && <p class="verdict">{origin.verdict}</p>}
      <Notes notes={origin?.warnings} />
      <Notes notes={origin?.assumed} summary="What the morgue does not say" />
      <div id="form">
        <div class="row">
          <SelectField
            label="Species"
            path="character.species"
            value={draft.species}
            set={(species) => set({ species })}
            options={names.species.map((it) => it.name)}
          />
          <NumberField label="Level" path="character.xl" placeholder="1" value={draft.xl} set={(xl) => set({ xl })} />
        </div>
        <div class="row stats">
          {STATS.map(([key, label, placeholder]) => (
            <NumberField
              key={key}
              {...{ label, placeholder }}
              path={`character.${key}`}
              value={draft[key]}
              set={(value) => set({ [key]: value })}
            />
          ))}
        </div>
        <p class="hint">Stats and skills as the game shows them, with gear and potions counted.</p>
        <Skills />
        <Equipment />
        <Extras />
        <button
          type="button"
          class="quiet"
          onClick={() => jump({ character: blankDraft(), origin: undefined, spell: "" })}
        >
          Start from nothing
        </button>
      </div>
    </section>
  );
}
