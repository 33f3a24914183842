/** The box for rules of one's own, which marks the place of a mistake. */

import { useMemo, useRef } from "preact/hooks";
import { usePage } from "../context.js";
import { AS_TYPED } from "../parts/fields.js";
import { useHeldHeight } from "../parts/held.js";
import { FaultLine } from "../parts/messages.js";
import { faultIn } from "../side.js";
import { WHAT_IF } from "../state.js";
import { Changes } from "./changes.js";

/** A line of each kind that a change can have. */
const KEYS = `armour."kite shield".encumbrance = 9
weapon.battleaxe.damage = 17
species.Minotaur.aptitudes.shields = 3
monster.yak.ac = 8
spell.Fireball.level = 4
cast.Smiting.damage = "3d6"
rules.gdr.by-total-ac.per_root = 20
remove.species = ["Felid"]`;

export function startingWhatIf(parent: string): string {
  return `extends = "${parent === WHAT_IF ? "latest" : parent}"

[[change]]
id = "lighter-plate"
summary = "Plate armour is lighter."
armour."plate armour".encumbrance = 15
`;
}

export function WhatIf() {
  const { state, update, own, sides } = usePage();
  const isCompared = sides.some((side) => side.name === WHAT_IF);
  const toml = isCompared ? state.whatIf : state.whatIf || startingWhatIf(own.name);
  const fault = useMemo(() => faultIn(toml), [toml]);
  const box = useRef<HTMLTextAreaElement>(null);
  // If the page grew shorter while the text has a mistake, it would scroll under the cursor.
  const below = useHeldHeight<HTMLDivElement>(Boolean(fault));
  const set = (whatIf: string) => update({ whatIf, ...(!isCompared && { rival: WHAT_IF, isRivalChosen: true }) });
  function compare(): void {
    box.current?.focus();
    set(toml);
  }
  return (
    <>
      <h2>
        <label for="what-if">Rules of your own</label>
      </h2>
      <p class="hint">
        Name a release to extend, then any changes to it, as in a rule set file. The link to this page carries them.
      </p>
      <div class="what-if">
        <div class="editor">
          {/* The same text lies under the box, to give it its height and to mark the faulty line. */}
          <div aria-hidden="true">
            {toml.split("\n").map((line, place) => (
              <div key={place} class={place + 1 === fault?.location?.line ? "faulty" : undefined}>
                {line}
              </div>
            ))}
          </div>
          <textarea
            {...AS_TYPED}
            id="what-if"
            ref={box}
            value={toml}
            aria-invalid={Boolean(fault)}
            aria-describedby={fault && "what-if-fault"}
            onInput={(event) => set(event.currentTarget.value)}
          />
        </div>
        <FaultLine fault={fault} id="what-if-fault" />
      </div>
      <details class="aside">
        <summary>What a change can set</summary>
        <pre class="formulas">{KEYS}</pre>
        <p class="hint">
          The other sections are skill, missile, jewellery, ego, brand, property, artefact, form, mutation, status and
          god. A key that is mistyped is answered with the nearest ones.
        </p>
      </details>
      <div class="stack" ref={below}>
        {isCompared ? (
          !fault && own.answer && <Changes isFromParent />
        ) : (
          <button type="button" class="primary" onClick={compare}>
            Compare with these rules
          </button>
        )}
      </div>
    </>
  );
}
