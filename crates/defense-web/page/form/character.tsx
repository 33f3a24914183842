/** The character's form. On a narrow screen it folds up to a summary. */

import { useEffect, useState } from "preact/hooks";
import { NumberField, SelectField } from "../parts/fields.js";
import { Notes, Sentence } from "../parts/messages.js";
import { isIn } from "../side.js";
import { blankDraft } from "../state.js";
import { useDraft } from "./draft.js";
import { Equipment } from "./equipment.js";
import { Extras } from "./extras.js";
import { Skills } from "./skills.js";

const STATS = [
  ["str", "Str"],
  ["int", "Int"],
  ["dex", "Dex"],
  ["hp", "HP"],
] as const;

export function CharacterForm() {
  const { state, draft, set, commit, jump, names, own, sides } = useDraft();
  const [isOpen, setOpen] = useState(false);
  const { origin } = state;
  const fault = sides.flatMap((side) => side.faults).find((it) => isIn(it, "character"));
  const hasFault = Boolean(fault);
  useEffect(() => {
    if (hasFault) setOpen(true);
  }, [hasFault]);
  const isAsRead = origin && !origin.isEdited;
  const placeholders = { str: "10", int: "10", dex: "10", hp: String(own.answer?.max_hp ?? "") };
  return (
    <section class={`card character ${isOpen ? "open" : ""}`} aria-labelledby="who">
      <header>
        <div>
          <h2 id="who">{(isAsRead && origin.title) || `${draft.species}, level ${draft.xl || 1}`}</h2>
          <p class={`summary ${fault ? "worse" : ""}`}>
            {fault ? <Sentence text={fault.message} /> : draft.equipment.join(", ") || "No equipment"}
          </p>
        </div>
        <button type="button" class="fold" aria-expanded={isOpen} aria-controls="form" onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Done" : "Edit"}
        </button>
      </header>
      {isAsRead && origin.verdict && <p class="verdict">{origin.verdict}</p>}
      {origin?.isEdited && origin.title && <p class="hint">Edited from {origin.title}.</p>}
      <Notes notes={origin?.warnings} summary={isAsRead ? undefined : "Warnings about the morgue as it was read"} />
      <div class="unsaid">
        <Notes notes={origin?.assumed} summary="What the morgue does not say" />
      </div>
      <div id="form">
        <div class="row">
          <SelectField
            label="Species"
            path="character.species"
            value={draft.species}
            set={(species) => commit({ species })}
            options={names.species.map((it) => it.name)}
          />
          {/* The present hit points of one level say nothing of another. */}
          <NumberField
            label="Level"
            path="character.xl"
            placeholder="1"
            value={draft.xl}
            set={(xl) => set({ xl, hp: "" })}
          />
        </div>
        <div class="row stats">
          {STATS.map(([key, label]) => (
            <NumberField
              key={key}
              label={label}
              placeholder={placeholders[key]}
              path={`character.${key}`}
              value={draft[key]}
              set={(value) => set({ [key]: value })}
            />
          ))}
        </div>
        <p class="hint">
          Stats and skills as the game shows them, with gear and potions counted. HP is what you start each fight with.
          {own.answer && Number(draft.hp) > own.answer.max_hp && (
            <b> That is now above the maximum of {own.answer.max_hp}.</b>
          )}
        </p>
        <Skills />
        <Equipment />
        <Extras />
        <button
          type="button"
          class="quiet"
          onClick={() => jump({ character: blankDraft(), origin: undefined, against: "typical", spell: "", tries: [] })}
        >
          Start from nothing
        </button>
      </div>
    </section>
  );
}
